"""The vocabulary of a square board: columns are letters from `a`, rows count from 1 at the bottom, north is up."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal, Unreadable
from rules.core.tokens import Token
from rules.core.words import excerpt

CELL = r"(?:[a-z][ ,-]?[0-9]{1,3}|[0-9]{1,3}[ ,-]?[a-z])"
"""Matches `g5`, `g 5` and `5g` in tidied text."""

_DIGITS = re.compile(r"[0-9]+")


class Direction(Enum):
    """This is one of the eight directions on a board, as a step in columns and rows."""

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

    @property
    def label(self) -> str:
        """Returns the `word` in the reader's language."""
        return tr(_LABELS[self])

    @staticmethod
    def read(text: str) -> "Direction":
        """From `ne`, `northeast` or `north-east`."""
        if text not in _DIRECTIONS:
            raise Unreadable(
                # Translators: the letters are typed, so keep them in English.
                tr("{text} is not a direction. They are n, ne, e, se, s, sw, w and nw.", text=excerpt(text))
            )
        return _DIRECTIONS[text]


_LABELS = {
    # Translators: the eight directions go into sentences such as “To the {direction}”.
    Direction.NORTH: N_("north"),
    Direction.NORTH_EAST: N_("north-east"),
    Direction.EAST: N_("east"),
    Direction.SOUTH_EAST: N_("south-east"),
    Direction.SOUTH: N_("south"),
    Direction.SOUTH_WEST: N_("south-west"),
    Direction.WEST: N_("west"),
    Direction.NORTH_WEST: N_("north-west"),
}
_DIRECTIONS = {spelling: way for way in Direction for spelling in (str(way), way.word, way.word.replace("-", ""))}


class Cell(NamedTuple):
    """This is one square of a board. The cell a1 is (1, 1)."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{letter(self.column)}{self.row}"

    @staticmethod
    def read(text: str) -> "Cell":
        """From text that matched `CELL`, or from the name of a cell."""
        return Cell(_column(text.strip("0123456789 ,-")), int(_DIGITS.findall(text)[0]))

    def towards(self, direction: Direction, steps: int = 1) -> "Cell":
        east, north = direction.value
        return Cell(self.column + east * steps, self.row + north * steps)

    def touches(self, other: "Cell") -> bool:
        return max(abs(self.column - other.column), abs(self.row - other.row)) == 1

    def direction_to(self, other: "Cell") -> Direction | None:
        """None unless the other cell is along a row, a column or a diagonal from this one."""
        steps = max(abs(self.column - other.column), abs(self.row - other.row))
        return next((way for way in Direction if steps and self.towards(way, steps) == other), None)

    def is_on(self, size: int) -> bool:
        return 1 <= self.column <= size and 1 <= self.row <= size

    def check_on(self, size: int) -> None:
        if not self.is_on(size):
            raise Illegal(
                tr("{cell} is off the board, which runs from a1 to {last}.", cell=self, last=Cell(size, size))
            )


class Area(NamedTuple):
    """This is a rectangle of cells, from its bottom left corner to its top right."""

    first: Cell
    last: Cell

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"

    @staticmethod
    def around(cells: Iterable[Cell]) -> "Area":
        columns, rows = zip(*cells, strict=True)
        return Area(Cell(min(columns), min(rows)), Cell(max(columns), max(rows)))

    @property
    def width(self) -> int:
        return self.last.column - self.first.column + 1

    @property
    def height(self) -> int:
        return self.last.row - self.first.row + 1

    def holds(self, cell: Cell) -> bool:
        return self.first.column <= cell.column <= self.last.column and self.first.row <= cell.row <= self.last.row

    def cells(self) -> list[Cell]:
        columns, rows = (range(low, high + 1) for low, high in zip(self.first, self.last, strict=True))
        return [Cell(column, row) for column in columns for row in rows]


def _grid_words() -> dict[str, str]:
    words = dict.fromkeys(ascii_lowercase, "")
    for way, arrows in zip(Direction, ("⬆|↑", "↗", "➡", "↘", "⬇|↓", "↙", "⬅|←", "↖"), strict=True):
        spellings = [arrows, way.word, way.word.replace("-", " ")]
        if len(short := str(way)) == 2:
            spellings += [short, "-".join(short), ".".join(short)]
            first, second = way.word.split("-")
            # “North e” may be one direction or two, so it stays one word, which no grammar accepts.
            words |= {f"{first}-{second[0]}": f"{first} {second[0]}", f"{first[0]}-{second}": f"{first[0]} {second}"}
        words[way.word.replace("-", "")] = "|".join(spellings)
    return words | {"": "cell|square|column|row"}


GRID_WORDS = _grid_words()
"""The part of a vocabulary that `with_cells` needs."""


def with_cells(tokens: Sequence[Token]) -> list[Token | Cell]:
    """The tokens with each letter and the number beside it joined. An “a” or an “I” with no number is left out."""
    joined: list[Token | Cell] = []
    for token in tokens:
        match [*joined[-1:], token]:
            case [str(column), int(row)] | [int(row), str(column)] if len(column) == 1 and column in ascii_lowercase:
                joined[-1] = Cell(ascii_lowercase.index(column) + 1, row)
            case _:
                joined.append(token)
    return [token for token in joined if token not in ("a", "i")]


def letter(column: int) -> str:
    """Returns a column's name. On a board with no edge, letters are doubled after z, and tripled before a.

    >>> [letter(column) for column in (-1, 0, 1, 26, 27, 28)]
    ['yyy', 'zzz', 'a', 'z', 'aa', 'bb']
    """
    alphabet, index = divmod(column - 1, len(ascii_lowercase))
    return ascii_lowercase[index] * (2 * alphabet if alphabet > 0 else 1 - 2 * alphabet)


def _column(letters: str) -> int:
    alphabet = -(len(letters) // 2) if len(letters) % 2 else len(letters) // 2
    return alphabet * len(ascii_lowercase) + ascii_lowercase.index(letters[0]) + 1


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
