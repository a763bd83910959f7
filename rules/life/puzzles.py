"""Puzzles from the middle of a game, which is given only a few more turns."""

from collections.abc import Iterable, Iterator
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
MOST_MOVES = 40
FEWEST_GAINS = 4
"""So that three tries cannot cover every move that gains a piece."""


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
        """On the last turn no step is better than a pass, and on the one before, none is better than a gain."""
        has_gain = False
        for gain in self.gains():
            has_gain = True
            yield gain
        rival, moves_left = opponent(self.mover), 0 if self.after_pass else self.moves_left - 1
        yield Pass(), Endgame(self.board, rival, moves_left, self.barred | {(self.board, self.mover)}, after_pass=True)
        if self.moves_left > 1 + has_gain:
            yield from self._legal(self.board.steps(self.mover))
            yield from self._legal(self._favouring(rival))

    def gains(self) -> Iterator[tuple[Move, "Endgame"]]:
        return self._legal(self._favouring(self.mover))

    def _favouring(self, seat: Seat) -> Iterator[Move]:
        theirs = self.board.pieces[opponent(seat) - 1]
        yield from (Destroy(cell) for cell in self.board.exposed() if theirs & bit(cell))
        yield from (Place(cell) for cell, owner in self.board.births().items() if owner == seat)

    def _legal(self, moves: Iterable[Move]) -> Iterator[tuple[Move, "Endgame"]]:
        barred = self.barred | {(self.board, self.mover)}
        for move in moves:
            board = self.board.after(self.mover, move)
            if (board, board.next_after(self.mover)) not in barred:
                yield move, Endgame(board, opponent(self.mover), self.moves_left - 1, barred, after_pass=False)


class LifeMiner(Miner[LifeView]):
    """This takes close positions from a game whose players gain a piece whenever they can, as the easy computer does.

    The greedy move is the gain that leaves the rival the fewest gains in reply.
    """

    depths: ClassVar = {2: 3, 6: 4}

    def candidates(self, seed: str, depth: int) -> Iterator[Candidate]:
        rng, entries = Random(seed), list[Entry]()
        position = Endgame(starting_board(OPTIONS.size, 2), 1, MOST_MOVES, frozenset(), after_pass=False)
        while position.winner() is None:
            gains = list(position.gains())
            turns, ends_mid_turn = divmod(len(entries) + depth, 2)
            if len(gains) >= FEWEST_GAINS and not ends_mid_turn and _is_close(position.board):
                replies = {str(move): len(list(after.gains())) for move, after in gains}
                greedy = [move for move, count in replies.items() if count == min(replies.values())]
                ending = position._replace(moves_left=depth)
                # A step is seldom the only answer, and there are many to search.
                if any(wins(after, ending.mover) for move, after in ending.gains() if str(move) not in greedy):
                    yield Candidate(OPTIONS.changed("turns", turns), list(entries), ending, greedy)
            move, after = rng.choice(gains or list(position.moves()))
            entries.append(Entry(position.mover, str(move)))
            position = after

    def briefing(self, view: LifeView) -> str:
        return ngettext(
            "Have more pieces after {n} move in all. No position may repeat.",
            "Have more pieces after {n} moves in all. No position may repeat.",
            2 * (view.options.turns - view.turn) + (2 if view.mover == 1 else 1),
        )


def _is_close(board: Board) -> bool:
    first, second = board.counts().values()
    return abs(first - second) <= 1


MINER = LifeMiner()
