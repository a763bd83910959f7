from collections.abc import Iterator

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import change, paragraph, table
from rules.core.match import Match
from rules.life.game import Life
from rules.life.moves import Destroy, Place
from rules.life.view import LifeOptions, Moved

STILL_TURNS = 10
DEFAULT = "The default"


def ending(match: Match) -> dict[str, float]:
    game = match.game
    assert isinstance(game, Life)
    wiped_out = len(game.still_in()) == 1
    last_steps = match.steps[-STILL_TURNS * len(game.still_in()) :]
    moves = [event.move for step in last_steps for event in step.events if isinstance(event, Moved)]
    return {
        "wiped_out": wiped_out,
        "deadlock": not wiped_out and not any(isinstance(move, Place | Destroy) for move in moves),
        "turns": game.turns_taken[1],
    }


def trial(levels: tuple[str, ...] = ("normal", "normal"), **options: JsonValue) -> Trial:
    return Trial("life", levels, 100, options, watch=ending)


VARIANTS = {
    DEFAULT: trial(),
    "Allowing repeats": trial(repeats=True),
    "The checkers board": trial(size=8),
    "Weaker play": trial(("easy", "easy")),
}
EXPERIMENTS = list(VARIANTS.values())


def answer(results: Results) -> Iterator[Block]:
    deadlocks = {label: results[one]["deadlock"].rate for label, one in VARIANTS.items()}
    default = results[VARIANTS[DEFAULT]]
    yield "## How often does Life, Sorta deadlock?"
    yield paragraph(
        f"**{deadlocks[DEFAULT].value:.0%} of games deadlock** with the default options, and",
        f"{default['wiped_out'].rate.value:.0%} end with a player wiped out. The rest are still being fought when the",
        f"players pass or their {LifeOptions().turns} turns run out. A game counts as deadlocked if it ends on the",
        f"count of pieces, with none placed or destroyed in each player's last {STILL_TURNS} turns.",
    )
    yield "\n".join(
        f"- {label} {change(rate, deadlocks[DEFAULT], 'deadlocks')}."
        for label, rate in deadlocks.items()
        if label != DEFAULT
    )
    yield Chart("life", "Life, Sorta: games that deadlock", deadlocks)
    yield table(
        ["Table", "Players", "Games", "Deadlocked", "Wiped out", "Drawn", "Turns each"],
        (
            [
                label,
                f"two `{one.levels[0]}`s",
                one.games,
                *(results[one][what].rate.as_percent() for what in ("deadlock", "wiped_out", "drawn")),
                results[one]["turns"].mean.as_number(),
            ]
            for label, one in VARIANTS.items()
        ),
    )
