"""Estimates whether a player's screen fits a phone, since one language needs a third more room than another.

The unit is a line of small text.
"""

from math import ceil
from unicodedata import east_asian_width

from bot.ui.screen import Menu, Part, Parts, Picture, Row

LINES_INSIDE_THE_FRAME = 31
CHARACTERS_IN_A_LINE, CHARACTERS_IN_A_ROW = 47, 36
PADDING, EMOJI = 4, 3
"""What each adds to a button, in characters."""
USUAL_TEXT = 1.2
"""How much larger it is than small text."""


def fits_a_phone(parts: Parts) -> bool:
    return sum(_lines(part) for part in parts if part) <= LINES_INSIDE_THE_FRAME


def _lines(part: Part) -> float:
    match part:
        case str():
            return 0.5 + sum(map(_lines_of_text, part.splitlines()))
        case Row(buttons):
            width = sum(_width(each.label) + PADDING + EMOJI * bool(getattr(each, "emoji", None)) for each in buttons)
            return 2.5 * ceil(width / CHARACTERS_IN_A_ROW)
        case Menu(choices=choices):
            return 3 if choices else 0
        case Picture():
            return 5
    return 1


def _lines_of_text(line: str) -> float:
    size = 1 if line.startswith("-# ") else USUAL_TEXT
    return size * ceil(size * _width(line.removeprefix("-# ").replace("**", "")) / CHARACTERS_IN_A_LINE)


def _width(text: str) -> float:
    """In Latin letters. Cyrillic ones are a little wider, and Chinese ones twice as wide."""
    return sum(1 if each.isascii() else 2 if east_asian_width(each) == "W" else 1.2 for each in text)
