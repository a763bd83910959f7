"""Who wins the paper-and-pencil game with perfect play: two players, shared keywords, seat 1 first."""

from dataclasses import dataclass

from rules.core.names import Seat

MOST_POSITIONS = 2_000_000
MOST_RUNS = 256
"""A game can be as long as it has runs, and the proof recurses that deep."""


class TooLarge(Exception):
    """The game cannot be solved within the limits."""


@dataclass(frozen=True, slots=True)
class Solution:
    """This says who wins with perfect play."""

    winner: Seat
    positions: int
    """How many the proof looked at."""


def solve(keywords: int, complexity: int, most_positions: int = MOST_POSITIONS) -> Solution:
    """An exact answer, or `TooLarge`.

    >>> solve(keywords=3, complexity=1).winner, solve(keywords=3, complexity=2).winner
    (1, 2)
    """
    if keywords**complexity > MOST_RUNS:
        raise TooLarge(f"{keywords} keywords at complexity {complexity} make more than {MOST_RUNS} runs.")
    proof = _Proof(keywords, complexity, most_positions)
    return Solution(1 if proof.mover_wins_opening(()) else 2, len(proof.known))


class _Proof:
    """A run is a number in base `keywords`, and a set of runs is a number with those bits set."""

    def __init__(self, keywords: int, complexity: int, most_positions: int) -> None:
        self.keywords = keywords
        self.complexity = complexity
        self.most_positions = most_positions
        self.tails: int = keywords ** (complexity - 1)
        self.known: dict[int, bool] = {}

    def mover_wins_opening(self, said: tuple[int, ...]) -> bool:
        """Until the first run is complete, nothing can be a foul."""
        introduced = len(set(said))
        if len(said) < self.complexity - 1:
            return not all(self.mover_wins_opening((*said, keyword)) for keyword in self._distinct(introduced))
        tail = sum(keyword * self.keywords**place for place, keyword in enumerate(reversed(said)))
        return self._mover_wins(tail, 0, introduced, self._homeward(said, tail))

    def _distinct(self, introduced: int) -> range:
        """Keywords that nobody has said yet are interchangeable, so one of them stands for all."""
        return range(min(introduced + 1, self.keywords))

    def _homeward(self, said: tuple[int, ...], home: int) -> list[list[int]]:
        """For each tail, its runs with the nearest to `home` first.

        Every tail has as many ways in as out, so a game can only end on the tail that it began with.
        """

        def distance(run: int) -> int:
            return next(
                steps
                for steps in range(len(said) + 1)
                if run % (self.tails // self.keywords**steps) == home // self.keywords**steps
            )

        return [
            sorted(range(tail * self.keywords, (tail + 1) * self.keywords), key=distance) for tail in range(self.tails)
        ]

    def _mover_wins(self, tail: int, used: int, introduced: int, runs_from: list[list[int]]) -> bool:
        position = used * self.tails + tail
        if position not in self.known:
            if len(self.known) >= self.most_positions:
                raise TooLarge(f"The proof needs more than {self.most_positions:,} positions.")
            self.known[position] = any(
                not self._mover_wins(run % self.tails, used | 1 << run, max(introduced, keyword + 1), runs_from)
                for run in runs_from[tail]
                if not used >> run & 1 and (keyword := run % self.keywords) <= introduced
            )
        return self.known[position]
