"""The kinds of move, and how they are typed."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from rules.core.grid import CELL, Cell, Direction
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, tidied

STEMS = (Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)

_PLACE = re.compile(rf"(?:(?:place|put|add|p) (?:at |on )?)?({CELL})")
_DESTROY = re.compile(rf"(?:(?:destroy|remove|kill|d) |x ?)({CELL})")
_STEP = re.compile(rf"(?:(?:move|m) (?:from )?)?({CELL}) ?(?:to|->|[-–>→,])? ?({CELL})")
_TEE = re.compile(rf"t ({CELL}),? ([a-z-]+)")


@dataclass(frozen=True, slots=True)
class Tee:
    """A player's first four pieces."""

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
    cell: Cell

    def __str__(self) -> str:
        return f"place {self.cell}"


@dataclass(frozen=True, slots=True)
class Destroy:
    cell: Cell

    def __str__(self) -> str:
        return f"destroy {self.cell}"


@dataclass(frozen=True, slots=True)
class Step:
    """What players call a move: one piece goes to a neighbouring cell."""

    cell: Cell
    to: Cell

    @property
    def direction(self) -> Direction:
        return Direction((self.to.column - self.cell.column, self.to.row - self.cell.row))

    def __str__(self) -> str:
        return f"move {self.cell} {self.to}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move: TypeAlias = Tee | Place | Destroy | Step | Pass


@lru_cache(maxsize=4096)  # Replays then share their moves, which saves both time and memory.
def read_move(typed: str) -> Move:
    text = tidied(typed)
    if found := _STEP.fullmatch(text):
        return Step(Cell.read(found[1]), Cell.read(found[2]))
    if found := _PLACE.fullmatch(text):
        return Place(Cell.read(found[1]))
    if found := _DESTROY.fullmatch(text):
        return Destroy(Cell.read(found[1]))
    if text == "pass":
        return Pass()
    if not text.startswith("t "):
        raise Unreadable(f"I cannot read {excerpt(typed)}. Try “place d4”, “destroy d4”, “move d4 e5” or “pass”.")
    if (found := _TEE.fullmatch(text)) and (stem := Direction.read(found[2])) in STEMS:
        return Tee(Cell.read(found[1]), stem)
    raise Unreadable("A T needs the middle of its bar and the way its stem points (n, e, s or w), as in “t c3 n”.")
