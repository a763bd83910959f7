"""`easy` gains a piece whenever it can, without looking at the reply, and otherwise keeps its pieces sheltered.

`normal` searches two replies deep, and `hard` as deep as its effort allows; of equal moves, they take the one that
closes in. Every level passes to end a game that it leads.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import dist, inf
from random import Random

from rules.core.computer import Computer, OutOfEffort
from rules.core.names import Seat
from rules.life.bits import cells_in
from rules.life.board import Board
from rules.life.moves import Move, Pass, Step
from rules.life.search import Lives, Search, Sides
from rules.life.view import LifeView

NORMAL_REPLIES = 2
HARD_REPLIES = 12
EFFORT = 8_000
"""Counted in positions looked at."""


class LifeComputer(Computer[LifeView]):
    """This chooses moves for computer players. At a table with lives, it would rather gain a piece than lose a life."""

    def easy(self, view: LifeView, rng: Random) -> Move:
        return _choose(view, rng, 0, greedy=True)

    def normal(self, view: LifeView, rng: Random) -> Move:
        return _choose(view, rng, NORMAL_REPLIES)

    def hard(self, view: LifeView, rng: Random) -> Move:
        return _choose(view, rng, HARD_REPLIES)


def _choose(view: LifeView, rng: Random, replies: int, greedy: bool = False) -> Move:
    if not view.turn or not (seat := view.seat):
        return rng.choice(view.roomiest_tees())
    ahead = _lead(view, seat, Pass()) > 0 and view.lives.get(seat) != 1
    moves: list[Move] = [*view.places(), *view.destroys(), *view.steps()]
    if not moves or (ahead and view.pass_ends_game):
        return Pass()
    rng.shuffle(moves)
    # A pass from behind would let the others end the game.
    moves += [Pass()] if ahead else []
    moves.sort(key=lambda move: (-_lead(view, seat, move), 0 if greedy else -advance(view, seat, move)))
    moves.sort(key=view.costs_a_life)
    if greedy:
        moves = [move for move in moves if _lead(view, seat, move) == _lead(view, seat, moves[0])]
    moves_left = _replies_until(view, seat, view.options.turns)
    return _searched(view, seat, moves, min(replies, moves_left)) if moves_left else moves[0]


def _replies_until(view: LifeView, seat: Seat, turn: int) -> int:
    """How many moves follow this one before everybody has had that turn, with all the rivals counted as one."""
    return 2 * (turn - view.turn) + (view.board.next_after(seat) > seat)


def _lead(view: LifeView, seat: Seat, move: Move) -> int:
    """Over the nearest rival, after the move."""
    counts = view.board.after(seat, move).counts()
    return counts.pop(seat) - max(counts.values())


def advance(view: LifeView, seat: Seat, move: Move) -> float:
    """How much nearer a step comes to the others' pieces. Groups that never meet can only draw."""
    if not isinstance(move, Step):
        return 0
    rivals = cells_in(view.board.occupied ^ view.board.pieces[seat - 1])
    before, after = (min(dist(cell, rival) for rival in rivals) for cell in (move.cell, move.to))
    return before - after


def _sides(board: Board, seat: Seat, to_move: bool) -> Sides:
    mine = board.pieces[seat - 1]
    return (mine, board.occupied ^ mine) if to_move else (board.occupied ^ mine, mine)


def _lives(view: LifeView, seat: Seat, move: Move) -> Lives:
    """After the move, those of the rival who has most, and the mover's."""
    if not view.lives:
        return inf, inf
    rivals = view.lives.keys() - view.out - {seat}
    return max(view.lives[rival] for rival in rivals), view.lives[seat] - view.costs_a_life(move)


def _search(view: LifeView, seat: Seat, effort: int) -> Search:
    barred = {_sides(board, seat, to_move=mover == seat) for board, mover in view.barred}
    return Search(view.board.size, barred, view.options.repeats, effort)


def values_of(view: LifeView, seat: Seat, moves: Sequence[Move], effort: int) -> list[float]:
    """What each move is worth in pieces, all at the greatest depth that the effort covers."""
    starts = [(_sides(view.board.after(seat, move), seat, to_move=False), _lives(view, seat, move)) for move in moves]
    search, values = _search(view, seat, effort), [0.0] * len(moves)
    with suppress(OutOfEffort):
        for replies in range(min(HARD_REPLIES, _replies_until(view, seat, view.options.turns)) + 1):
            search.peace_above = replies - _replies_until(view, seat, view.options.peace)
            values = [-search.value(*sides, replies, lives=lives) for sides, lives in starts]
    return values


def _searched(view: LifeView, seat: Seat, moves: list[Move], most_replies: int) -> Move:
    """The move that looks best at the greatest depth that the effort covers. Of equals, the earliest."""
    sides = {move: _sides(view.board.after(seat, move), seat, to_move=False) for move in moves}
    lives = {move: _lives(view, seat, move) for move in moves}
    search, best = _search(view, seat, EFFORT), moves[0]
    with suppress(OutOfEffort):
        for replies in range(most_replies + 1):
            top, search.peace_above = -inf, replies - _replies_until(view, seat, view.options.peace)
            # The last depth's best goes first, so a depth that is cut short can only improve on it.
            for move in dict.fromkeys([best, *moves]):
                if (value := -search.value(*sides[move], replies, ceiling=-top, lives=lives[move])) > top:
                    best, top = move, value
    return best


COMPUTER = LifeComputer()
