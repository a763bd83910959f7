"""Puzzles from the middle of a game, which is given only a few more turns."""

from collections.abc import Iterator
from itertools import islice, takewhile
from random import Random
from typing import ClassVar, NamedTuple

from rules.core.duel import opponent
from rules.core.game import Entry
from rules.core.i18n import ngettext
from rules.core.names import Seat
from rules.core.puzzle import NOBODY, Candidate, Miner, wins
from rules.life.bits import bit
from rules.life.board import Board, starting_board
from rules.life.moves import Destroy, Move, Pass, Place
from rules.life.view import LifeOptions, LifeView, Position

OPTIONS = LifeOptions(size=8, grace=False)
FEWEST_MOVES_PLAYED, MOST_MOVES = 8, 40
FEWEST_GAINS = 4
"""So that the three tries cannot cover every move that gains a piece."""


class Endgame(NamedTuple):
    """This is a board for two players, with the number of moves that are left."""

    board: Board
    mover: Seat
    moves_left: int
    barred: frozenset[Position]
    after_pass: bool

    def winner(self) -> Seat | None:
        first, second = (pieces.bit_count() for pieces in self.board.pieces)
        if self.moves_left and first and second:
            return None
        return 1 if first > second else 2 if second > first else NOBODY

    def moves(self) -> Iterator[tuple[Move, "Endgame"]]:
        rival, barred = opponent(self.mover), self.barred | {(self.board, self.mover)}
        for move in self._unchecked():
            board = self.board.after(self.mover, move)
            if isinstance(move, Pass):
                yield move, Endgame(board, rival, 0 if self.after_pass else self.moves_left - 1, barred, True)
            elif (board, board.next_after(self.mover)) not in barred:
                yield move, Endgame(board, rival, self.moves_left - 1, barred, False)

    def gains(self) -> list[Move]:
        """Returns the rival's pieces to destroy, and then the mover's own to place. Some may be barred."""
        theirs = self.board.pieces[opponent(self.mover) - 1]
        return [
            *(Destroy(cell) for cell in self.board.exposed() if theirs & bit(cell)),
            *(Place(cell) for cell, owner in self.board.births().items() if owner == self.mover),
        ]

    def _unchecked(self) -> Iterator[Move]:
        """On the last turn, no move but a gain is better than a pass."""
        yield from (gains := self.gains())
        yield Pass()
        if self.moves_left > 1:
            yield from self.board.steps(self.mover)
            others = (*map(Destroy, self.board.exposed()), *map(Place, self.board.births()))
            yield from (move for move in others if move not in gains)


class LifeMiner(Miner[LifeView]):
    """This takes close positions from a game whose players gain a piece whenever they can, as the easy computer does.

    The greedy move is to destroy a rival's piece.
    """

    depths: ClassVar = {2: 3, 4: 4, 6: 5}

    def candidates(self, seed: str, depth: int) -> Iterator[Candidate]:
        rng, entries = Random(seed), list[Entry]()
        position = Endgame(starting_board(OPTIONS.size, 2), 1, MOST_MOVES, frozenset(), after_pass=False)
        while position.winner() is None:
            moves = list(takewhile(lambda pair: isinstance(pair[0], Destroy | Place), position.moves()))
            turns, is_half_a_turn = divmod(len(entries) + depth, 2)
            if len(entries) >= FEWEST_MOVES_PLAYED and not is_half_a_turn and len(moves) >= FEWEST_GAINS:
                greedy = [str(move) for move, _ in moves if isinstance(move, Destroy)]
                ending = position._replace(moves_left=depth)
                if greedy and _only_one_gain_wins(ending, len(moves)):
                    yield Candidate(OPTIONS.changed("turns", turns), list(entries), ending, greedy)
            move, after = rng.choice(moves or list(position.moves()))
            entries.append(Entry(position.mover, str(move)))
            position = after

    def briefing(self, view: LifeView) -> str:
        return ngettext(
            "The game ends after {n} move, and the most pieces win. No position may come twice.",
            "The game ends after {n} moves, counting both players', and the most pieces win. "
            "No position may come twice.",
            2 * (view.options.turns - view.turn) + (2 if view.mover == 1 else 1),
        )


def _only_one_gain_wins(position: Endgame, gains: int) -> bool:
    """This rules most positions out before their many steps are searched."""
    first, second = position.board.counts().values()
    if abs(first - second) > 1:
        return False
    winning = (move for move, after in islice(position.moves(), gains) if wins(after, position.mover))
    return isinstance(next(winning, None), Place) and next(winning, None) is None


MINER = LifeMiner()
