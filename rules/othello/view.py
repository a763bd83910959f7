"""What players may know, which is everything but the order of the bags."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.grid import Cell
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.othello.board import Board, Lines, Tile
from rules.othello.moves import Placement
from rules.othello.options import CONVERTING, TILE_NAMES, OthelloOptions, Theme


@dataclass(frozen=True, slots=True)
class Placed(Event):
    tile: Tile
    cell: Cell
    converted: tuple[Cell, ...]
    theme: Theme

    def tell(self, names: Names) -> str:
        placed = f"{names[self.tile.owner]} placed {TILE_NAMES[self.theme][self.tile.number]} on {self.cell}"
        return f"{placed} and {CONVERTING[self.theme]} {listed(self.converted)}." if self.converted else f"{placed}."


class Swing(NamedTuple):
    """What a placement does to the two scores."""

    gain: int
    loss: int
    """The opponent's."""


@dataclass(frozen=True, slots=True)
class OthelloView:
    options: OthelloOptions
    board: Board
    bags: dict[Seat, tuple[int, ...]]
    """The numbers still in each bag, lowest first."""
    drawn: Tile | None
    """The mover's tile; None once the game is over."""
    seat: Seat | None
    """None unless this is the mover's own view."""
    last: Placed | None

    def scores(self) -> dict[Seat, int]:
        return {seat: self.options.score(self.board.holding(seat)) for seat in self.bags}

    def choices(self) -> list[Placement]:
        """Each empty cell, converting all that it can."""
        return [Placement(cell) for cell in self.board.empty()] if self.seat else []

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
        lone = min(self.board.empty(), key=converting.__contains__)
        moves.append(Placement(lone, frozenset(converting.get(lone, ()))))
        return {move: self.swing(tile, move) for move in moves}

    def swing(self, tile: Tile, move: Placement) -> Swing:
        before, after, rival = self.scores(), self.after(tile, move).scores(), opponent(tile.owner)
        return Swing(after[tile.owner] - before[tile.owner], before[rival] - after[rival])

    def after(self, tile: Tile, move: Placement) -> "OthelloView":
        """Before the next tile is drawn."""
        placed = Placed(tile, move.cell, self.board.converted(tile, move), self.options.theme)
        board = self.board.after(tile, move.cell, placed.converted)
        return replace(self, board=board, drawn=None, seat=None, last=placed)
