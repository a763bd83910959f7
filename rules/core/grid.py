"""The vocabulary of a square board: columns are letters from `a`, rows count from 1 at the bottom, north is up."""

import re
from enum import Enum
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from rules.core.refusals import Illegal, Unreadable
from rules.core.words import excerpt

CELL = r"(?:[a-z][ ,-]?[0-9]{1,3}|[0-9]{1,3}[ ,-]?[a-z])"
"""Matches `g5`, `g 5` and `5g` in tidied text."""

_DIGITS = re.compile(r"[0-9]+")


class Direction(Enum):
    NORTH = (0, 1)
    NORTH_EAST = (1, 1)
    EAST = (1, 0)
    SOUTH_EAST = (1, -1)
    SOUTH = (0, -1)
    SOUTH_WEST = (-1, -1)
    WEST = (-1, 0)
    NORTH_WEST = (-1, 1)

    def __str__(self) -> str:
        return "".join(part[0] for part in self.word.split("-"))

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", "-")

    @staticmethod
    def read(text: str) -> "Direction":
        """From `ne`, `northeast` or `north-east`."""
        if text not in _DIRECTIONS:
            raise Unreadable(f"{excerpt(text)} is not a direction. They are n, ne, e, se, s, sw, w and nw.")
        return _DIRECTIONS[text]


_DIRECTIONS = {spelling: way for way in Direction for spelling in (str(way), way.word, way.word.replace("-", ""))}


class Cell(NamedTuple):
    """a1 is (1, 1)."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{letter(self.column)}{self.row}"

    @staticmethod
    def read(text: str) -> "Cell":
        """From text that matched `CELL`."""
        return Cell(ascii_lowercase.index(text.strip("0123456789 ,-")) + 1, int(_DIGITS.findall(text)[0]))

    def towards(self, direction: Direction, steps: int = 1) -> "Cell":
        east, north = direction.value
        return Cell(self.column + east * steps, self.row + north * steps)

    def touches(self, other: "Cell") -> bool:
        return max(abs(self.column - other.column), abs(self.row - other.row)) == 1

    def is_on(self, size: int) -> bool:
        return 1 <= self.column <= size and 1 <= self.row <= size

    def check_on(self, size: int) -> None:
        if not self.is_on(size):
            raise Illegal(f"{self} is off the board, which runs from a1 to {Cell(size, size)}.")


def letter(column: int) -> str:
    return ascii_lowercase[column - 1]


@cache
def cells(size: int) -> tuple[Cell, ...]:
    """Every cell: a1, a2 and so on."""
    return tuple(Cell(column, row) for column in range(1, size + 1) for row in range(1, size + 1))


@cache
def rays(size: int, start: Cell) -> tuple[tuple[Direction, tuple[Cell, ...]], ...]:
    """The cells in each direction from `start`, nearest first, as far as the edge."""
    return tuple(
        (way, tuple(cell for steps in range(1, size) if (cell := start.towards(way, steps)).is_on(size)))
        for way in Direction
    )
