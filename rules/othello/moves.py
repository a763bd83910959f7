"""The one kind of move, and how it is typed."""

import re
from dataclasses import dataclass

from rules.core.grid import CELL, Cell, Direction
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, tidied

_PLACEMENT = re.compile(rf"(?:(?:place|put|play) (?:at |on )?)?({CELL})(?:,? except (.+))?")


@dataclass(frozen=True, slots=True)
class Placement:
    cell: Cell
    spared: frozenset[Direction] = frozenset()
    """The directions to leave unconverted."""

    def __str__(self) -> str:
        if not self.spared:
            return str(self.cell)
        return f"{self.cell} except {' '.join(str(way) for way in Direction if way in self.spared)}"


def read_placement(typed: str) -> Placement:
    if found := _PLACEMENT.fullmatch(tidied(typed)):
        if not found[2]:
            return Placement(Cell.read(found[1]))
        if words := [word for word in found[2].replace(",", " ").split() if word != "and"]:
            return Placement(Cell.read(found[1]), frozenset(map(Direction.read, words)))
    raise Unreadable(f"I cannot read {excerpt(typed)}. Try a cell, as in “g5”, or “g5 except w ne”.")
