"""The kinds of move, and how they are typed."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from rules.core.grid import GRID_WORDS, Cell, Direction, with_cells
from rules.core.i18n import tr
from rules.core.names import Names
from rules.core.reader import Reader
from rules.core.refusals import Unreadable
from rules.core.tokens import Name, Token
from rules.core.translated_vocabulary import Typing, current_typing
from rules.core.vocabulary import Vocabulary
from rules.core.words import excerpt

STEMS = (Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)

_WORDS = Vocabulary(
    GRID_WORDS
    | {f"destroy {column}": f"x{column}" for column in ascii_lowercase}
    | {
        "": f"{GRID_WORDS['']}|piece|stone|new|own|your|their|turn|pointing|facing|stem|centred|centered|set up|setup",
        "place": "put|add|play|create",
        "destroy": "x|×|❌|remove|kill|delete",
        "move": "step|slide",
        "pass": "skip",
        "tee": "t",
        "from": "",
        "'s": "",
    }
)
_SHORT_VERBS: dict[Token | Cell, str] = {"p": "place", "d": "destroy", "m": "move"}


@dataclass(frozen=True, slots=True)
class Tee:
    """This sets up a player's first four pieces."""

    cell: Cell
    """The middle of the bar."""
    stem: Direction

    @property
    def cells(self) -> tuple[Cell, ...]:
        bar = STEMS[STEMS.index(self.stem) - 1]
        return self.cell, self.cell.towards(bar), self.cell.towards(bar, -1), self.cell.towards(self.stem)

    def fits(self, size: int, margin: int = 0) -> bool:
        return all(margin < along <= size - margin for cell in self.cells for along in cell)

    def __str__(self) -> str:
        return f"t {self.cell} {self.stem}"


@dataclass(frozen=True, slots=True)
class Place:
    """This adds a piece, for whoever owns most of the cell's three neighbours."""

    cell: Cell

    def __str__(self) -> str:
        return f"place {self.cell}"


@dataclass(frozen=True, slots=True)
class Destroy:
    """This removes a lonely or crowded piece."""

    cell: Cell

    def __str__(self) -> str:
        return f"destroy {self.cell}"


@dataclass(frozen=True, slots=True)
class Step:
    """This is what players call a move: one piece goes to a neighbouring cell."""

    cell: Cell
    to: Cell

    @property
    def direction(self) -> Direction:
        return Direction((self.to.column - self.cell.column, self.to.row - self.cell.row))

    def __str__(self) -> str:
        return f"move {self.cell} {self.to}"


@dataclass(frozen=True, slots=True)
class Pass:
    """This leaves the board as it is."""

    def __str__(self) -> str:
        return "pass"


Move: TypeAlias = Tee | Place | Destroy | Step | Pass


def read_move(typed: str, names: Names | None = None) -> Move:
    with suppress(Unreadable):
        return _read_without_names(typed, current_typing())
    return Reader(_WORDS, _move, _refusal, names).read(typed)


@lru_cache(maxsize=4096)  # Replays then share their moves, which saves both time and memory.
def _read_without_names(typed: str, _languages: Typing) -> Move:
    return Reader(_WORDS, _move, _refusal).read(typed)


def _refusal(typed: str) -> str:
    return tr("I cannot read {text}. Try “place d4”, “destroy d4”, “move d4 e5” or “pass”.", text=excerpt(typed))


def _move(tokens: list[Token]) -> Move | None:
    words = with_cells(tokens)
    match [_SHORT_VERBS.get(word, word) for word in words[:1]] + words[1:]:
        case ["pass"]:
            return Pass()
        case ["place", Cell() as cell] | [Cell() as cell]:
            return Place(cell)
        case ["destroy", Cell() as cell] | ["destroy", "from" | Name(), Cell() as cell]:
            return Destroy(cell)
        case ["destroy", Name(), "'s", Cell() as cell]:
            return Destroy(cell)
        case ["tee", *rest] | ["place", "tee", *rest]:
            return _tee(rest)
        case ["move", Cell() as cell, str(way)] | ["move", "from", Cell() as cell, str(way)] if way != "from":
            return _step_towards(cell, Direction.read(way))
        case ["move", *rest] | [*rest]:
            return _step(rest)


def _tee(words: list[Token | Cell]) -> Tee:
    match words:
        case [Cell() as cell, str(way)] | [str(way), Cell() as cell] if (stem := Direction.read(way)) in STEMS:
            return Tee(cell, stem)
    raise Unreadable(tr("A T needs the middle of its bar and the way its stem points (n, e, s or w), as in “t c3 n”."))


def _step(words: list[Token | Cell]) -> Step | None:
    match words:
        case [Cell() as cell, Cell() as to] | ["from", Cell() as cell, Cell() as to]:
            return Step(cell, to)
        case [Cell() as to, "from", Cell() as cell]:
            return Step(cell, to)
    return None


def _step_towards(cell: Cell, way: Direction) -> Step:
    if not (to := cell.towards(way)).is_on(len(ascii_lowercase)):
        raise Unreadable(tr("There is no cell to the {direction} of {cell}.", direction=way.label, cell=cell))
    return Step(cell, to)
