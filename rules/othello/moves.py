"""The one kind of move, and how it is typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from rules.core.grid import GRID_WORDS, Cell, Direction, with_cells
from rules.core.i18n import tr
from rules.core.reader import Reader
from rules.core.refusals import Unreadable
from rules.core.tokens import Token, Unknown, text_of
from rules.core.translated_vocabulary import Typing, current_typing
from rules.core.vocabulary import Vocabulary
from rules.core.words import excerpt
from rules.othello.flocks import BAG_OF_FLOCKS
from rules.othello.options import TILE_NAMES

_FAR_CELL = re.compile(r"([a-z])\1{1,4}[0-9]{2}")
"""Only a board with no edge has these, such as `aa50`."""

_WORDS = Vocabulary(
    GRID_WORDS
    | {
        "": f"{GRID_WORDS['']}|place|put|play|move|go|tile|line|lines|direction|alone|as it is|as they are|"
        "3 cop-zombies|" + "|".join(chain(*TILE_NAMES.values(), (flock.name for flock in BAG_OF_FLOCKS))),
        "except": "but|but not|without|excluding|leave|leaving|spare|sparing|skip|keep|don't convert|don't flip"
        "|do not convert|without converting|without flipping",
        "except all": "convert nothing|convert none",
        "except none": "convert all|convert everything",
        "all": "everything",
        "none": "nothing",
        "on": "at",
        "you": "",
        "they": "",
        "-": "",
    }
)


@dataclass(frozen=True, slots=True)
class Placement:
    """This puts the drawn tile on a cell, and converts every line that is not spared."""

    cell: Cell
    spared: frozenset[Direction] = frozenset()
    """The directions to leave unconverted."""

    def __str__(self) -> str:
        if not self.spared:
            return str(self.cell)
        return f"{self.cell} except {' '.join(str(way) for way in Direction if way in self.spared)}"


def read_placement(typed: str) -> Placement:
    return _read(typed, current_typing())


@lru_cache(maxsize=1024)  # Replays then share their moves, which saves both time and memory.
def _read(typed: str, _languages: Typing) -> Placement:
    return Reader(_WORDS, _placement, _refusal).read(typed)


def _refusal(typed: str) -> str:
    return tr("I cannot read {text}. Try a cell, as in “g5”, or “g5 except w ne”.", text=excerpt(typed))


def _placement(tokens: list[Token]) -> Placement | None:
    match list(_with_far_cells([token for token in _without_extras(tokens) if token not in ("on", "-")])):
        case [Cell() as cell] | [Cell() as cell, "except", "none"]:
            return Placement(cell)
        case [Cell() as cell, "except", "all"]:
            return Placement(cell, frozenset(Direction))
        case [Cell() as cell, "except", *rest] if spared := [each for each in rest if each != "except"]:
            return Placement(cell, frozenset(_direction(cell, each) for each in spared))
    return None


def _with_far_cells(tokens: list[Token]) -> Iterator[Token | Cell]:
    for token in with_cells(tokens):
        words = token.text.lower().split() if isinstance(token, Unknown) else []
        if words and all(map(_FAR_CELL.fullmatch, words)):
            yield from map(Cell.read, words)
        else:
            yield token


def _without_extras(tokens: list[Token]) -> list[Token]:
    """Screens show the tile's number before the cell, and the change in the scores after it."""
    match tokens:
        case ["i", "a", int(), "on", *rest] | ["a", int(), "on", *rest] | [int(), "on", *rest] if rest:
            return rest
        case [*rest, "you", int(), "they", int()] | [*rest, "you", int(), "they", "-", int()]:
            return rest
        case [*rest, "you", "-", int(), "they", int()] | [*rest, "you", "-", int(), "they", "-", int()]:
            return rest
    return tokens


def _direction(cell: Cell, spared: Token | Cell) -> Direction:
    """A line is named by its direction, or by any cell in it."""
    if not isinstance(spared, Cell):
        return Direction.read(text_of(spared))
    if way := cell.direction_to(spared):
        return way
    raise Unreadable(
        tr(
            "{other} is not in a straight line from {cell}. After “except”, name a direction or a cell in the line.",
            other=spared,
            cell=cell,
        )
    )
