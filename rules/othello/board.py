"""The tiles, and the lines that a new one converts."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.core.grid import Cell, Direction, cells, rays
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.othello.moves import Placement

NUMBERS = range(6)
FULL_BAG = (6, 5, 4, 3, 2, 1)
"""How many tiles show each number."""

Lines: TypeAlias = dict[Direction, tuple[Cell, ...]]


class Tile(NamedTuple):
    """A tile keeps its number for ever, and changes owner when it is converted."""

    owner: Seat
    number: int


def converts(end: int, far_end: int, line: int) -> bool:
    """Whether two ends convert a line that adds up to `line`."""
    return end + far_end > line or end == far_end


@dataclass(frozen=True, slots=True)
class Board:
    """This holds the placed tiles, and finds the lines that a new one would convert."""

    size: int
    tiles: dict[Cell, Tile]

    @classmethod
    def starting(cls, size: int) -> "Board":
        low, high = size // 2, size // 2 + 1
        owners = {Cell(low, low): 1, Cell(high, high): 1, Cell(high, low): 2, Cell(low, high): 2}
        return cls(size, {cell: Tile(owner, 1) for cell, owner in owners.items()})

    def empty(self) -> list[Cell]:
        return [cell for cell in cells(self.size) if cell not in self.tiles]

    def frontier(self) -> list[Cell]:
        """The empty cells that touch a tile."""
        near = {ray[0] for cell in self.tiles for _, ray in rays(self.size, cell) if ray}
        return sorted(near - self.tiles.keys())

    def holding(self, seat: Seat) -> list[int]:
        """How many of the seat's tiles show each number."""
        counts = [0] * len(NUMBERS)
        for owner, number in self.tiles.values():
            counts[number] += owner == seat
        return counts

    def lines(self, tile: Tile, cell: Cell) -> Lines:
        """What the tile would convert from this empty cell."""
        lines: Lines = {}
        for direction, ray in rays(self.size, cell):
            total = 0
            for length, along in enumerate(ray):
                if (met := self.tiles.get(along)) is None:
                    break
                if met.owner == tile.owner:
                    if length and converts(tile.number, met.number, total):
                        lines[direction] = ray[:length]
                    break
                total += met.number
        return lines

    def converted(self, tile: Tile, move: Placement) -> tuple[Cell, ...]:
        """Raises `Illegal` unless the cell is free."""
        move.cell.check_on(self.size)
        if move.cell in self.tiles:
            raise Illegal(tr("{cell} is taken. Choose an empty cell.", cell=move.cell))
        lines = self.lines(tile, move.cell)
        return tuple([cell for direction, line in lines.items() if direction not in move.spared for cell in line])

    def after(self, tile: Tile, cell: Cell, converted: tuple[Cell, ...]) -> "Board":
        tiles = self.tiles.copy()
        tiles[cell] = tile
        for turned in converted:
            tiles[turned] = Tile(tile.owner, tiles[turned].number)
        return Board(self.size, tiles)

    def without(self, seat: Seat) -> "Board":
        return Board(self.size, {cell: tile for cell, tile in self.tiles.items() if tile.owner != seat})
