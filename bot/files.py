"""Text files as people's editors save them."""

import codecs
from pathlib import Path

MEGABYTE = 1_000_000
MOST_MEGABYTES = 5


class UnreadableFile(Exception):
    """A file cannot be read, or its text is not in the right form. The message says why."""


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_MEGABYTES * MEGABYTE + 1)
    except OSError as error:
        raise UnreadableFile(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        raise UnreadableFile(f"The file is larger than the limit of {MOST_MEGABYTES} MB.")
    encoding = _encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "ignore").count("\n") + 1
        raise UnreadableFile(f"Line {line} is not Unicode text. Save the file as UTF-8.") from None


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if content[:1] == b"\0" else "utf-8-sig"
