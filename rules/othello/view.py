"""What players may know, which is everything but the order of the bags."""

from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.grid import Cell
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.othello.board import Board, Lines, Tile
from rules.othello.flocks import Flock, points_for
from rules.othello.moves import Placement
from rules.othello.options import TILE_NAMES, OthelloOptions, Theme

_PLACED = N_("{name} placed {tile} on {cell}."), N_("You placed {tile} on {cell}.")
_CONVERTED: dict[Theme, tuple[str, str]] = {
    "stars": (
        N_("{name} placed {tile} on {cell} and converted {cells}."),
        N_("You placed {tile} on {cell} and converted {cells}."),
    ),
    "undead": (
        N_("{name} placed {tile} on {cell} and turned {cells}."),
        N_("You placed {tile} on {cell} and turned {cells}."),
    ),
    "sheep": (
        N_("{name} placed {tile} on {cell} and lured {cells}."),
        N_("You placed {tile} on {cell} and lured {cells}."),
    ),
}


def tile_name(theme: Theme, tile: Tile, flock: Flock | None) -> str:
    return tr(flock.name) if flock else tr(TILE_NAMES[theme][tile.number])


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """A player has placed a tile."""

    tile: Tile
    cell: Cell
    converted: tuple[Cell, ...]
    theme: Theme
    flock: Flock | None = None

    def tell(self, names: Names) -> str:
        seat, tile = self.tile.owner, tile_name(self.theme, self.tile, self.flock)
        to_others, to_mover = _CONVERTED[self.theme] if self.converted else _PLACED
        message = to_mover if names.is_you(seat) else to_others
        return tr(message, name=names[seat], tile=tile, cell=self.cell, cells=listed(self.converted))


class Swing(NamedTuple):
    """This is what a placement does to the two scores."""

    gain: int
    loss: int
    """The opponent's."""


@dataclass(frozen=True, slots=True)
class OthelloView:
    """This is the position, with the placements that it allows."""

    options: OthelloOptions
    board: Board
    bags: dict[Seat, tuple[int, ...]]
    """The numbers still in each bag, lowest first."""
    drawn: Tile | None
    """The mover's tile; None once the game is over."""
    seat: Seat | None
    """None unless this is the mover's own view."""
    last: Placed | None
    flock: Flock | None = None
    """What the drawn tile shows, in a game with sets."""
    flock_bags: dict[Seat, tuple[Flock, ...]] = field(default_factory=dict)
    """What the tiles in `bags` show, in a game with sets."""

    def scores(self) -> dict[Seat, int]:
        """A player with no tiles on the board has no score, not even a head start."""
        holdings = {seat: self.board.holding(seat) for seat in self.bags}
        return {
            seat: (sum(points_for(self.board.flocks_of(seat))) if self.options.sets else self.options.score(held))
            + (self.options.head_start if seat == 1 and any(held) else 0)
            for seat, held in holdings.items()
        }

    def having_drawn(self, seat: Seat, number: int) -> "OthelloView":
        """Returns this position as if the seat had drawn the first tile in its bag with this number."""
        flock = next((each for each in self.flock_bags.get(seat, ()) if each.number == number), None)
        return replace(self, drawn=Tile(seat, number), flock=flock)

    def open_cells(self) -> list[Cell]:
        """Returns the cells where a tile may be placed."""
        return self.board.frontier() if self.options.touching else self.board.empty()

    def choices(self) -> list[Placement]:
        """Each open cell, converting all that it can."""
        return [Placement(cell) for cell in self.open_cells()] if self.seat else []

    def converting(self) -> dict[Cell, Lines]:
        """The cells from which the drawn tile converts something."""
        if not self.drawn:
            return {}
        return {cell: lines for cell in self.board.frontier() if (lines := self.board.lines(self.drawn, cell))}

    def swings(self) -> dict[Placement, Swing]:
        """Every placement that converts something, with each choice of lines, and one that converts nothing."""
        if not (tile := self.drawn):
            return {}
        converting = self.converting()
        moves = [
            Placement(cell, frozenset(spared))
            for cell, lines in converting.items()
            for count in range(len(lines))
            for spared in combinations(lines, count)
        ]
        lone = min(self.board.inner(self.open_cells()), key=converting.__contains__)
        moves.append(Placement(lone, frozenset(converting.get(lone, ()))))
        return {move: self.swing(tile, move) for move in moves}

    def swing(self, tile: Tile, move: Placement) -> Swing:
        before, after, rival = self.scores(), self.after(tile, move).scores(), opponent(tile.owner)
        return Swing(after[tile.owner] - before[tile.owner], before[rival] - after[rival])

    def after(self, tile: Tile, move: Placement) -> "OthelloView":
        """Before the next tile is drawn."""
        placed = Placed(tile, move.cell, self.board.converted(tile, move), self.options.theme, self.flock)
        board = self.board.after(tile, move.cell, placed.converted, self.flock)
        return replace(self, board=board, drawn=None, seat=None, last=placed, flock=None)
