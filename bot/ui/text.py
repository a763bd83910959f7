"""Discord's markup, and keeping what people type out of it."""

import re

from rules.core.names import Names, Seat

_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^[#>\-+]")
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= |$)")
_LINKING = re.compile(r"@(?=everyone|here)|:(?=//)|(?<=discord)\.(?=gg|com)", re.IGNORECASE)
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@＝＋－＠])')
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def one_line(typed: str) -> str:
    """Returns it without line breaks or control characters, so that it is safe to store and to print."""
    return _UNPRINTABLE.sub("", " ".join(typed.split())).strip()


def spreadsheet_text(typed: str) -> str:
    """A spreadsheet would take `=A1` for a formula and `1/2` for a date. An apostrophe keeps them as text.

    In some countries a spreadsheet starts a new cell at each semicolon.

    >>> print(spreadsheet_text("=A1;=B1"), spreadsheet_text("Fun; long"))
    '=A1;'=B1 Fun; long
    """
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", one_line(typed))
    return text if not text or text[0].isalpha() else f"'{text}"


def escaped(typed: str) -> str:
    r"""One line that shows as it was typed: no markup, mention or link.

    >>> print(escaped("**x** <@1> [a](b)"))
    \*\*x\*\* \<@1> \[a\](b)
    """
    if typed.isalnum():  # As most names are, and a screen has dozens.
        return typed
    line = _MARKUP.sub(r"\\\g<0>", one_line(typed))
    return _LINKING.sub(rf"\g<0>{_BREAK}", _LIST_NUMBER.sub(r"\1\\.", line))


def without_markup(text: str) -> str:
    r"""Our own markup is dropped, and what was `escaped` is as it was typed.

    >>> without_markup(r"**Attack** Ann\_1")
    'Attack Ann_1'
    """
    return re.sub(rf"\\(.)|{_BREAK}|\*\*|`", r"\1", text)


class ShownNames(Names):
    """This gives the players' names in a form that is safe to show.

    `names[seat]` and `quote` are safe among markup. Use `plain` for labels, where no markup is read.
    """

    def __init__(self, names: Names, reader: Seat | None = None) -> None:
        self._reader = reader
        self.names, self.seats_by_name = names.names, names.seats_by_name

    def is_you(self, seat: Seat) -> bool:
        return seat == self._reader

    def quote(self, typed: str) -> str:
        return escaped(typed)


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways that Discord might count."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def clipped(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "surrogatepass")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())


def mentions(user_ids: list[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def countdown(moment: float) -> str:
    """Shows as “in 2 minutes”, and keeps itself up to date."""
    return f"<t:{int(moment)}:R>"


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")
