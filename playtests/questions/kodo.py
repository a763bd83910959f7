import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from playtests.pages import Block
from playtests.results import Figures, Results, Sample
from playtests.wording import paragraph, table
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
    default = KodoOptions()
    known = winners.get((len(default.keywords), default.complexity))
    seconds = list(winners.values()).count("second")
    yield "## Who wins small Kodo with perfect play?"
    yield paragraph(
        f"**The second of two players wins {seconds} of the {len(winners)} sizes solved** by a complete search.",
        f"A `?` has over {MOST_RUNS_TRIED} possible runs, or needs over {MOST_POSITIONS:,} positions.",
        f"The default size is {f'won by the {known} player' if known else 'not solved'}.",
    )
    yield table(
        ["Complexity", *(f"{keywords} keywords" for keywords in KEYWORDS)],
        ([c, *(winners.get((k, c), "?") for k in KEYWORDS)] for c in COMPLEXITIES),
    )
