"""Puzzles from games for two with six numbers, in which no run of two may come twice."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random
from typing import ClassVar, NamedTuple

from rules.core.duel import opponent
from rules.core.game import Entry
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.puzzle import Candidate, Miner
from rules.kodo.options import KodoOptions
from rules.kodo.view import KodoView

NUMBERS = ("1", "2", "3", "4", "5", "6")
OPTIONS = KodoOptions(keywords=NUMBERS, complexity=2, bystanders=False)
RUNS = frozenset(product(NUMBERS, NUMBERS))
GAMES_FOR_A_SEED = 100
RARELY = 0.02
"""The simulated players save one number for their last move, so that it still has many replies."""


class Endgame(NamedTuple):
    """This holds the last number that was said, and the runs that are still free."""

    last: str
    free: frozenset[tuple[str, str]]
    mover: Seat

    def legal(self) -> list[str]:
        return [number for number in NUMBERS if (self.last, number) in self.free]

    def after(self, number: str) -> "Endgame":
        return Endgame(number, self.free - {(self.last, number)}, opponent(self.mover))

    def winner(self) -> Seat | None:
        return None if self.legal() else opponent(self.mover)

    def moves(self) -> Iterator[tuple[str, "Endgame"]]:
        return iter(sorted(((number, self.after(number)) for number in self.legal()), key=_replies))


class KodoMiner(Miner[KodoView]):
    """This takes a position from simulated play. The greedy move is the one that leaves the fewest replies."""

    depths: ClassVar = {3: 13, 5: 15, 7: 17}

    def candidates(self, seed: str, depth: int) -> Iterator[Candidate]:
        rng = Random(seed)
        for _ in range(GAMES_FOR_A_SEED):
            first, rare = rng.sample(NUMBERS, 2)
            entries, position = [Entry(1, first)], Endgame(first, RUNS, 2)
            while len(position.free) > depth and (legal := position.legal()):
                liking = 1 / RARELY if len(position.free) == depth + 1 else RARELY
                (number,) = rng.choices(legal, [liking if each == rare else 1 for each in legal])
                entries.append(Entry(position.mover, number))
                position = position.after(number)
            moves = list(position.moves())
            greedy = [move[0] for move in moves if _replies(move) == _replies(moves[0])]
            yield Candidate(OPTIONS, entries, position, greedy)

    def briefing(self, view: KodoView) -> str:
        free = RUNS - set(pairwise(view.recent))
        following = {number: Endgame(number, free, 1).legal() for number in NUMBERS}
        rule = tr(
            "Here no run of **two** may come twice, and whoever has no number to say loses. "
            "Go on from **{number}**. These may still follow each number:",
            number=view.recent[-1],
        )
        return "\n".join([rule, *(f"**{number}** → {' '.join(rest) or '✖️'}" for number, rest in following.items())])


def _replies(move: tuple[str, Endgame]) -> int:
    return len(move[1].legal())


MINER = KodoMiner()
