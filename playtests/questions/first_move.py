from collections.abc import Iterator

from playtests.charts import Chart
from playtests.pages import Block
from playtests.questions import life
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import bullets, by_side, paragraph, table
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
    trials = {find_game(trial.game).title: trial for trial in EXPERIMENTS}
    shares = {title: results[trial]["first_seat"].rate for title, trial in trials.items()}
    groups: dict[str, list[str]] = {}
    for title, share in shares.items():
        edge = f"{title} ({max(share.value, 1 - share.value):.0%})"
        side = by_side(share, 1 / 2, "**Seat 1 has the edge**", "**Seat 2 has the edge**", "")
        groups.setdefault(side or "Neither seat has a clear edge", []).append(edge if side else title)
    yield "## How large is the first move's edge?"
    yield bullets(f"{side} in {listed(titles)}." for side, titles in sorted(groups.items()))
    yield Chart("first-move", "The first player's share of points", shares, par=1 / 2)
    yield table(
        ["Game", "Games", "Seat 1's share", "Draws"],
        (
            [title, f"{trial.games:,}", shares[title].as_percent(), results[trial]["drawn"].rate.as_percent()]
            for title, trial in trials.items()
        ),
    )
    yield paragraph(
        "Two `normal`s play with the default options. In Battle Poker and Exalted Go both open together, and seat 1",
        "only breaks ties. Psychological War has no first move, and computers do not play I Never.",
    )
