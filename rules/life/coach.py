"""Weighs a move by the computer's search, and explains it by the pieces that it gains, saves or threatens."""

from collections.abc import Sequence
from random import Random

from rules.core.coach import Coach, chance_from_lead
from rules.core.grid import Cell
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.life.bits import around, bit, bits_of
from rules.life.board import Board
from rules.life.computer import advance, values_of
from rules.life.moves import Destroy, Move, Pass, Place, Step, Tee
from rules.life.view import LifeView

EFFORT = 2_500
"""Counted in positions looked at."""
CLEAR_LEAD = 2.5
LIFE = 1
"""These two are in pieces."""


class LifeCoach(Coach[LifeView, Move]):
    """This weighs and explains the moves of Life, Sorta."""

    def chances(self, view: LifeView, seat: Seat, moves: Sequence[Move], rng: Random) -> list[float]:
        if not view.turn:
            return [1 / (len(view.board.pieces) - len(view.out))] * len(moves)
        values = values_of(view, seat, moves, EFFORT)
        return [_chance(view.after(move), seat, value) for move, value in zip(moves, values, strict=True)]

    def reasons(self, view: LifeView, seat: Seat, move: Move, names: Names) -> list[str]:
        after = view.after(move)
        if isinstance(move, Tee):
            if around(view.board.occupied) & bits_of(move.cells):
                return [tr("This T is away from the edge, so it has room to grow.")]
            return [tr("This T is away from the edge and touches no other piece, so it has room to grow.")]
        if not after.mover and _leaders(after) == [seat]:
            return [tr("It ends the game, and you win.")]
        said = [_deed(view, after, seat, move, names)]
        if view.costs_a_life(move):
            left = after.lives[seat]
            said.append(ngettext("It costs a life, which leaves {n}.", "It costs a life, which leaves {n}.", left))
        return [*said, _safety(view, after, seat)] if after.mover and seat not in after.out else said


def _standing(view: LifeView) -> dict[Seat, int]:
    """The pieces of those who are still in."""
    return {seat: count for seat, count in view.board.counts().items() if seat not in view.out}


def _leaders(view: LifeView) -> list[Seat]:
    counts = _standing(view)
    return [seat for seat, count in counts.items() if count == max(counts.values())]


def _chance(after: LifeView, seat: Seat, value: float) -> float:
    leaders, rivals = _leaders(after), _standing(after)
    rival_can_end = after.pass_ends_game and leaders == [after.mover] and after.lives.get(leaders[0]) != 1
    if not after.mover or seat in after.out or rival_can_end:
        return (seat in leaders) / len(leaders)
    del rivals[seat]
    if after.lives:
        value += LIFE * (after.lives[seat] - max(after.lives[rival] for rival in rivals))
    # The search counts all the rivals' pieces together, but only the best of them must be beaten.
    return chance_from_lead((value + sum(rivals.values()) - max(rivals.values())) / CLEAR_LEAD, len(rivals) + 1)


def _deed(view: LifeView, after: LifeView, seat: Seat, move: Move, names: Names) -> str:
    assert after.last
    owner = after.last.owner
    count = after.board.counts()[owner]
    match move:
        case Place() if owner == seat:
            return ngettext("It brings you to {n} piece.", "It brings you to {n} pieces.", count)
        case Place():
            return tr("The new piece is {name}'s, but it changes its neighbours' counts.", name=names[owner])
        case Destroy() if owner == seat:
            return tr("It gives up a piece of your own, which changes its neighbours' counts.")
        case Destroy():
            return ngettext(
                "It leaves {name} with {n} piece.", "It leaves {name} with {n} pieces.", count, name=names[owner]
            )
        case Step():
            return _purpose(view, after, seat, move)
    return tr("It keeps your pieces where they are.")


def _purpose(view: LifeView, after: LifeView, seat: Seat, step: Step) -> str:
    if births := sorted(_births(after.board, seat) - _births(view.board, seat)):
        return tr("It makes room for a new piece of yours on {cells}.", cells=listed(births, "or"))
    if victims := sorted(_victims(after.board, seat) - _victims(view.board, seat)):
        return tr("It threatens to destroy {cells}.", cells=listed(victims, "or"))
    if advance(view, seat, step) > 0:
        return tr("It brings a piece closer to your rivals, where pieces can be won.")
    neighbours = (around(bit(step.to)) & after.board.occupied).bit_count()
    return ngettext(
        "On {cell} the piece has {n} neighbour.", "On {cell} the piece has {n} neighbours.", neighbours, cell=step.to
    )


def _births(board: Board, seat: Seat) -> set[Cell]:
    return {cell for cell, owner in board.births().items() if owner == seat}


def _victims(board: Board, seat: Seat) -> set[Cell]:
    return {cell for cell in board.exposed() if board.owner(cell) != seat}


def _safety(view: LifeView, after: LifeView, seat: Seat) -> str:
    if at_risk := after.at_risk(seat):
        return tr("You could then lose {cells}.", cells=listed(at_risk, "or"))
    if saved := view.after(Pass()).at_risk(seat):
        return tr("You could have lost {cells}, and now all your pieces are safe.", cells=listed(saved, "or"))
    return tr("After this move, none of your pieces can be destroyed.")


COACH = LifeCoach()
