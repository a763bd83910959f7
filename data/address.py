"""Tells a PostgreSQL address from a file's path, and keeps its password out of every message."""

import re

from data.database import Unavailable

EXAMPLE = "postgresql://user:password@host:5432/database"
MALFORMED = (
    f"The PostgreSQL address cannot be read. Its form is {EXAMPLE}. In the password, write / as %2F, # as %23, "
    "? as %3F, @ as %40, & as %26, [ as %5B, ] as %5D and a space as %20. Or leave it out, and set PGPASSWORD."
)

_HOST = r"(?:\[[^\]/?#@]*\]|[^\[\]/?#@:,]*)(?::[0-9]{0,5})?"
_ADDRESS = re.compile(
    rf"""(?P<scheme>postgres(?:ql)?://)
    (?:(?P<user>[^/?#@:]*)(?P<password>:[^/?#@]*)?@)?
    (?P<place>{_HOST}(?:,{_HOST})*(?:/[^?#@]*)?)
    (?P<query>\?[^#]*)?(?:\#[^@]*)?""",
    re.VERBOSE,
)
_LIKE_AN_ADDRESS = re.compile(
    r"""://
    | ^postgres(?:ql)?(?::|//)
    | ^[^/\\:]{2,}:.*@
    | (?:^|[\s;?&])(?:host|server|dbname|user|password|pwd)\s*=""",
    re.VERBOSE | re.IGNORECASE,
)


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def is_file(location: str) -> bool:
    """False for any kind of address, since a file of that name would show the password in it."""
    return not _LIKE_AN_ADDRESS.search(location)


def check_location(location: str) -> None:
    """Raises `Unavailable`, without quoting it, unless it is a file's path or an address with only one meaning."""
    if is_postgres(location):
        if not _ADDRESS.fullmatch(location):
            raise Unavailable(MALFORMED)
    elif not is_file(location):
        raise Unavailable(f"The database must be a file's path, or an address of the form {EXAMPLE}.")


def without_password(location: str) -> str:
    """Shows only the parts that are known to be no secret."""
    if is_file(location):
        return location
    parts = _ADDRESS.fullmatch(location)
    if not parts or "@" in (parts["query"] or ""):
        return "the address that you gave"
    user = f"{parts['user']}{':***' if parts['password'] else ''}@" if parts["user"] else ""
    return f"{parts['scheme']}{user}{parts['place']}"
