"""The tiles, and the lines that a new one converts."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.core.grid import Area, Cell, Direction, cells
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.othello.flocks import STARTING_FLOCKS, Flock
from rules.othello.moves import Placement

NUMBERS = range(6)
FULL_BAG = (6, 5, 4, 3, 2, 1)
"""How many tiles show each number."""
FIRST_AREA = Area(Cell(11, 48), Cell(16, 53))
"""Where a board with no edge begins: in the middle of the alphabet, and too high for any game to reach row 0."""
_DIRECTIONS = tuple(Direction)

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

    has_edge: bool = True
    """Without one, `size` means nothing."""
    flocks: dict[Cell, Flock] = field(default_factory=dict)
    """What each tile shows, in a game with sets."""

    @classmethod
    def starting(cls, size: int, *, has_edge: bool = True, with_flocks: bool = False) -> "Board":
        west, south = (size // 2, size // 2) if has_edge else FIRST_AREA.first.towards(Direction.NORTH_EAST, 2)
        east, north = west + 1, south + 1
        owners = {Cell(west, south): 1, Cell(east, north): 1, Cell(east, south): 2, Cell(west, north): 2}
        flocks = dict(zip(owners, STARTING_FLOCKS * 2, strict=True)) if with_flocks else {}
        return cls(size, {cell: Tile(owner, 1) for cell, owner in owners.items()}, has_edge, flocks)

    def area(self) -> Area:
        """Returns the cells in play. With no edge, they always reach past every tile."""
        if self.has_edge:
            return Area(Cell(1, 1), Cell(self.size, self.size))
        first, last = Area.around(self.tiles)
        return Area.around([*FIRST_AREA, first.towards(Direction.SOUTH_WEST), last.towards(Direction.NORTH_EAST)])

    def empty(self) -> list[Cell]:
        every = cells(self.size) if self.has_edge else self.area().cells()
        return [cell for cell in every if cell not in self.tiles]

    def frontier(self) -> list[Cell]:
        """The empty cells that touch a tile."""
        near = {beside for cell in self.tiles for beside in _neighbours(cell)} - self.tiles.keys()
        return sorted(cell for cell in near if not self.has_edge or cell.is_on(self.size))

    def inner(self, among: list[Cell]) -> list[Cell]:
        """Returns those of the cells that would not make the board grow, or all of them if each would."""
        if self.has_edge:
            return among
        first, last = self.area()
        inside = Area(first.towards(Direction.NORTH_EAST), last.towards(Direction.SOUTH_WEST))
        return list(filter(inside.holds, among)) or among

    def flocks_of(self, seat: Seat) -> list[Flock]:
        return [self.flocks[cell] for cell, tile in self.tiles.items() if tile.owner == seat]

    def holding(self, seat: Seat) -> list[int]:
        """How many of the seat's tiles show each number."""
        counts = [0] * len(NUMBERS)
        for owner, number in self.tiles.values():
            counts[number] += owner == seat
        return counts

    def lines(self, tile: Tile, cell: Cell) -> Lines:
        """What the tile would convert from this empty cell."""
        lines: Lines = {}
        for way, along in enumerate(_neighbours(cell)):
            if along not in self.tiles:
                continue
            line, total, end = list[Cell](), 0, along
            while (met := self.tiles.get(end)) and met.owner != tile.owner:
                line.append(end)
                total += met.number
                end = _neighbours(end)[way]
            if met and line and converts(tile.number, met.number, total):
                lines[_DIRECTIONS[way]] = tuple(line)
        return lines

    def converted(self, tile: Tile, move: Placement) -> tuple[Cell, ...]:
        """Raises `Illegal` unless the cell is free."""
        if self.has_edge:
            move.cell.check_on(self.size)
        elif not (area := self.area()).holds(move.cell):
            raise Illegal(
                tr(
                    "{cell} is too far away. For now, the board runs from {first} to {last}.",
                    cell=move.cell,
                    first=area.first,
                    last=area.last,
                )
            )
        if move.cell in self.tiles:
            raise Illegal(tr("{cell} is taken. Choose an empty cell.", cell=move.cell))
        lines = self.lines(tile, move.cell)
        return tuple([cell for direction, line in lines.items() if direction not in move.spared for cell in line])

    def after(self, tile: Tile, cell: Cell, converted: tuple[Cell, ...], flock: Flock | None = None) -> "Board":
        tiles = self.tiles.copy()
        tiles[cell] = tile
        for turned in converted:
            tiles[turned] = Tile(tile.owner, tiles[turned].number)
        return Board(self.size, tiles, self.has_edge, self.flocks | {cell: flock} if flock else self.flocks)

    def copy(self) -> "Board":
        return Board(self.size, self.tiles.copy(), self.has_edge, self.flocks.copy())

    def without(self, seat: Seat) -> "Board":
        return replace(self, tiles={cell: tile for cell, tile in self.tiles.items() if tile.owner != seat})


@lru_cache(maxsize=1024)
def _neighbours(cell: Cell) -> tuple[Cell, ...]:
    return tuple(map(cell.towards, _DIRECTIONS))
