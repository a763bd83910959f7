"""Reads `.env` as people write it, for any shell and in any editor."""

import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.files import UnreadableFile, read_text

QUOTES = "\"'“”„‘’`"
_COMMENT = r"(?:\s*#.*)?"
_COMMAND = r"(?:(?:export|set)\s+)?"
_QUOTED = re.compile(rf"[{QUOTES}](.*?)[{QUOTES}];?{_COMMENT}", re.DOTALL)
_QUOTED_LINE = re.compile(rf"{_COMMAND}[{QUOTES}](\w+\s*=.*?)[{QUOTES}],?{_COMMENT}", re.IGNORECASE)
_ASSIGNMENT = re.compile(rf"(?is){_COMMAND}(?:\$env:|\$|-\s*)?[{QUOTES}]?([\w.-]+)[{QUOTES}]?\s*=(.*)")
_ALL_ESCAPED = re.compile(r"""(?:[^\\]|\\[\\"'])*""")
_INVISIBLE = re.compile("[\ufeff\u200b\u202a\u202c]")
"""What comes along when text is copied from a web page, or a path from a dialog of Windows."""


class Variable(NamedTuple):
    """This is one variable of the environment or of the file."""

    name: str
    value: str
    literal: str
    """The value as other programs read it."""
    line: int | None = None
    """None in the environment."""


def read_env_file(path: Path) -> Iterator[Variable]:
    """Raises `UnreadableFile`, which names a line and never quotes it."""
    for binding in parse_stream(StringIO(read_text(path), newline=None)):
        text = binding.original.string
        line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        text = _INVISIBLE.sub("", text).strip()
        if binding.error and "\n" in text:
            raise UnreadableFile(f"Line {line} opens a quotation mark and does not close it.")
        if whole := _QUOTED_LINE.fullmatch(text):
            text = whole[1]
        if found := _ASSIGNMENT.fullmatch(text):
            value = _value(found[2])
            yield Variable(found[1].upper(), value, binding.value or value, line)
        elif text and (binding.error or (binding.key and binding.value is None)):
            raise UnreadableFile(f"Line {line} is not of the form NAME=value, as in DISCORD_TOKEN=your-token.")


def unquoted(value: str) -> str:
    """Quotes stay in a value of the environment after `set` on Windows, and after `docker run --env-file`."""
    value = _INVISIBLE.sub("", value).strip()
    return found[1].strip() if (found := _QUOTED.fullmatch(value)) else value


def _value(text: str) -> str:
    if not _QUOTED.fullmatch(text.strip()):
        return re.sub(r"\s#.*", "", text).strip()
    value = unquoted(text)
    # One backslash that escapes neither a backslash nor a quote shows that they are all part of a Windows path.
    return re.sub(r"\\(.)", r"\1", value) if _ALL_ESCAPED.fullmatch(value) else value
