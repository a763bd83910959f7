"""The options, and what players may know, which is everything."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rules.core.grid import Cell, cells
from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.life.bits import around, bits_of
from rules.life.board import Board
from rules.life.events import Moved as Moved
from rules.life.events import WipedOut as WipedOut  # Both were released from here.
from rules.life.moves import STEMS, Destroy, Move, Pass, Place, Step, Tee

CHECKERS = 8

Position: TypeAlias = tuple[Board, Seat]
"""The pieces, and whose turn it is."""


class LifeOptions(Options):
    """These are the options of Life, Sorta. With 0 `lives`, no lives are counted."""

    size: Annotated[Literal[8, 9, 13, 19], Trait.FIXED] = Field(
        default=9, description="Cells along each side; 8 is a checkers board, for two players"
    )
    setup: Annotated[Literal["auto", "free"], Trait.FIXED] = Field(
        default="auto", description="With free, players place their own starting T"
    )
    repeats: bool = Field(default=False, description="An earlier position may come again")
    grace: bool = Field(default=True, description="No destroying on a first turn: seat 1's with two players, else all")
    turns: int = Field(default=100, ge=1, le=1000, description="Turns for each player")
    peace: int = Field(default=0, ge=0, le=20, description="Turns at the start in which nobody may destroy")
    lives: Annotated[int, Trait.FIXED] = Field(
        default=0,
        ge=0,
        le=20,
        description="Lose one each turn unless you place your own piece or destroy a rival's; lose all and you are out",
    )

    def forbid_destroying(self, seat: Seat, seats: int, turn: int) -> bool:
        """Returns whether this seat may not yet destroy on its own turn of this number, counted from 1."""
        return turn <= self.peace or (self.grace and turn == 1 and (seat == 1 or seats > 2))


@dataclass(frozen=True, slots=True)
class LifeView:
    """This is the whole position, with the moves that it allows."""

    options: LifeOptions
    board: Board
    out: frozenset[Seat]
    mover: Seat | None
    """None once the game is over."""
    seat: Seat | None
    """None unless this is the mover's own view."""
    turn: int
    """Which of the mover's own turns this is, or 0 while Ts are being placed."""
    in_grace: bool
    """Whether the mover may not destroy yet."""
    passed: frozenset[Seat]
    """Who has passed since the last other move."""
    barred: frozenset[Position]
    """What no move but a pass may produce."""
    last: Moved | None
    lives: Mapping[Seat, int] = field(default_factory=dict)
    """Empty unless the table plays with lives."""

    @property
    def pass_ends_game(self) -> bool:
        return self.board.counts().keys() - self.out - self.passed == {self.mover}

    def tees(self) -> list[Tee]:
        if not self.mover or self.turn:
            return []
        return _tees_clear_of(self.board.occupied, self.board.size, margin=0)

    def roomiest_tees(self) -> list[Tee]:
        """The free Ts away from the edge, those that touch no other piece if there are any."""
        if not self.mover or self.turn:
            return []
        size, occupied = self.board.size, self.board.occupied
        return _tees_clear_of(occupied | around(occupied), size, margin=1) or _tees_clear_of(occupied, size, margin=1)

    def places(self) -> list[Place]:
        return [move for move in map(Place, sorted(self.board.births())) if self._allows(move)]

    def destroys(self) -> list[Destroy]:
        return [] if self.in_grace else [move for move in map(Destroy, self.board.exposed()) if self._allows(move)]

    def steps(self) -> list[Step]:
        return [move for move in self.board.steps(self.mover) if self._allows(move)] if self.mover else []

    def choices(self) -> list[Move]:
        if not self.seat:
            return []
        return [*self.places(), *self.destroys(), *self.steps(), Pass()] if self.turn else [*self.tees()]

    def after(self, move: Move) -> "LifeView":
        """Returns the public view that would follow the mover's legal move, for a preview."""
        assert self.mover
        board = self.board.after(self.mover, move)
        following, counts = board.next_after(self.mover), board.counts()
        standing = {seat for seat, count in counts.items() if count}
        last = Moved.between(self.board, board, self.mover, move)
        if not self.turn and (bare := counts.keys() - self.out - standing):
            return replace(self, board=board, mover=min(bare), seat=None, last=last)
        lives = dict(self.lives)
        if self.costs_a_life(move):
            lives[self.mover] -= 1
            if not lives[self.mover]:
                standing.discard(self.mover)
                board = board.without(self.mover) if len(standing) > 1 else board
        turn = self.turn + (following <= self.mover)
        passed = self.passed | {self.mover} if isinstance(move, Pass) else frozenset()
        goes_on = len(standing) > 1 and not passed >= standing and turn <= self.options.turns
        return replace(
            self,
            board=board,
            out=frozenset(counts.keys() - standing),
            mover=following if goes_on else None,
            seat=None,
            turn=turn if goes_on else 0,
            in_grace=goes_on and self.options.forbid_destroying(following, len(counts), turn),
            passed=passed,
            last=last,
            lives=lives,
        )

    def costs_a_life(self, move: Move) -> bool:
        """Returns whether the mover would lose a life by this legal move."""
        if not (self.lives and self.mover and self.turn):
            return False
        return not Moved.between(self.board, self.board.after(self.mover, move), self.mover, move).gains

    def at_risk(self, seat: Seat) -> list[Cell]:
        """Returns the seat's pieces that any rival could destroy, as the board stands, before its next turn."""
        view, victims = replace(self, lives={}), set[Cell]()
        while view.turn and view.mover != seat:
            victims.update(move.cell for move in view.destroys() if view.board.owner(move.cell) == seat)
            view = view.after(Pass())
        return sorted(victims)

    def _allows(self, move: Move) -> bool:
        if not self.mover or not self.turn:
            return False
        board = self.board.after(self.mover, move)
        return (board, board.next_after(self.mover)) not in self.barred


def _tees_clear_of(bits: int, size: int, margin: int) -> list[Tee]:
    return [tee for tee, covered in _every_tee(size, margin) if not bits & covered]


@cache
def _every_tee(size: int, margin: int) -> list[tuple[Tee, int]]:
    tees = (Tee(cell, stem) for cell in cells(size) for stem in STEMS)
    return [(tee, bits_of(tee.cells)) for tee in tees if tee.fits(size, margin)]
