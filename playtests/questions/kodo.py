import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from playtests.pages import Block
from playtests.results import Figures, Results, Sample
from playtests.wording import bullets, paragraph, table
from rules.core.words import listed
from rules.kodo.options import KodoOptions
from rules.kodo.solver import MOST_POSITIONS, TooLarge, solve

KEYWORDS, COMPLEXITIES = range(2, 7), range(1, 7)
MOST_RUNS_TRIED = 64


@dataclass(frozen=True)
class Proof:
    keywords: int
    complexity: int
    game: str = "kodo"

    @property
    def name(self) -> str:
        return f"solve keywords={self.keywords} complexity={self.complexity}"

    def measure(self, jobs: int) -> Figures:
        started, figures = time.process_time(), {}
        with suppress(TooLarge):
            figures["winner"] = Sample.of([solve(self.keywords, self.complexity).winner])
        return {**figures, "seconds": Sample.of([time.process_time() - started])}


EXPERIMENTS = [Proof(k, c) for k in KEYWORDS for c in COMPLEXITIES if k**c <= MOST_RUNS_TRIED]


def answer(results: Results) -> Iterator[Block]:
    winners = {
        (proof.keywords, proof.complexity): "first" if winner.total == 1 else "second"
        for proof in EXPERIMENTS
        if (winner := results[proof].get("winner"))
    }

    def summary(complexity: int) -> str:
        solved = {keywords: winner for (keywords, level), winner in winners.items() if level == complexity}
        wins = [
            f"the {player} player wins with {listed(counts, 'or')} keywords"
            for player in ("first", "second")
            if (counts := [keywords for keywords, winner in solved.items() if winner == player])
        ]
        return f"At complexity {complexity}, {', and '.join(wins)}."

    default = KodoOptions()
    known = winners.get((len(default.keywords), default.complexity))
    firsts = list(winners.values()).count("first")
    yield "## Who wins small Kodo with perfect play?"
    yield paragraph(
        "These answers are exact, from a search of the whole game for two players who share their keywords.",
        f"**The second player wins {len(winners) - firsts} of the {len(winners)} sizes solved.**",
    )
    yield bullets(map(summary, sorted({complexity for _, complexity in winners})))
    yield table(
        ["Keywords", *(f"Complexity {complexity}" for complexity in COMPLEXITIES)],
        ([k, *(winners.get((k, c), "?") for c in COMPLEXITIES)] for k in KEYWORDS),
    )
    yield paragraph(
        f"A question mark is a game with more than {MOST_RUNS_TRIED} possible runs, or whose proof needs more than",
        f"{MOST_POSITIONS:,} positions. The default, {len(default.keywords)} keywords at complexity",
        f"{default.complexity}, is {f'won by the {known} player' if known else 'not solved'}.",
    )
