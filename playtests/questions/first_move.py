from collections.abc import Iterator

from playtests.charts import Chart
from playtests.pages import Block
from playtests.questions import life
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import by_side, paragraph
from rules.core.catalog import find_game
from rules.core.words import listed

EQUALS = ("normal", "normal")
EXPERIMENTS = [
    life.VARIANTS[life.DEFAULT],
    Trial("othello", EQUALS, 400),
    Trial("kodo", EQUALS, 600),
    Trial("elementism", EQUALS, 4000),
    Trial("poker", EQUALS, 2000),
    Trial("exalted", EQUALS, 400),
]


def answer(results: Results) -> Iterator[Block]:
    shares = {find_game(trial.game).title: results[trial]["first_seat"].rate for trial in EXPERIMENTS}
    groups: dict[str, list[str]] = {}
    for title, share in shares.items():
        side = by_side(share, 1 / 2, "**Seat 1 has the edge**", "**Seat 2 has the edge**", "No edge is clear")
        groups.setdefault(side, []).append(title)
    counts = [trial.games for trial in EXPERIMENTS]
    yield "## How large is the first move's edge?"
    yield paragraph(
        *(f"{side} in {listed(titles)}." for side, titles in sorted(groups.items())),
        f"Each bar is {min(counts):,} to {max(counts):,} games.",
        "In Battle Poker and Exalted Go, seat 1 only breaks ties.",
    )
    yield Chart("first-move", "The first player's share of points", shares, par=1 / 2)
