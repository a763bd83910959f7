from collections.abc import Iterator
from itertools import accumulate

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import paragraph, percent, table
from rules.core.match import Match
from rules.life.game import Life
from rules.life.moves import Destroy, Place
from rules.life.view import Moved

LAST_TURNS = 20
SWAY = 2
DEFAULT = "The default"


def ending(match: Match) -> dict[str, float]:
    game = match.game
    assert isinstance(game, Life)
    wiped_out = len(game.still_in()) == 1
    moves = (event for step in match.steps[-2 * LAST_TURNS :] for event in step.events if isinstance(event, Moved))
    leads = list(accumulate(map(gain_for_seat_one, moves), initial=0))
    stuck = not wiped_out and max(leads) - min(leads) <= SWAY
    return {"wiped_out": wiped_out, "deadlock": stuck, "turns": game.turns_taken[1]}


def gain_for_seat_one(moved: Moved) -> int:
    pieces = isinstance(moved.move, Place) - isinstance(moved.move, Destroy)
    return pieces if moved.owner == 1 else -pieces


def trial(**options: JsonValue) -> Trial:
    return Trial("life", ("normal", "normal"), 100, options, watch=ending)


VARIANTS = {
    DEFAULT: trial(),
    "Allowing repeats": trial(repeats=True),
    "A free set-up": trial(setup="free"),
    "The checkers board": trial(size=8),
}
EXPERIMENTS = list(VARIANTS.values())


def answer(results: Results) -> Iterator[Block]:
    figures = {label: results[one] for label, one in VARIANTS.items()}
    yield "## How often does Life, Sorta deadlock?"
    yield paragraph(
        f"**By default, {figures[DEFAULT]['deadlock'].rate.value:.0%} of games do:** nobody is wiped out, and the lead",
        f"changes by at most {SWAY} pieces in the last {LAST_TURNS} turns of each player.",
        f"Each row is {VARIANTS[DEFAULT].games} games. From a fixed start the computers try few openings,",
        "so the free set-up is the broader sample.",
    )
    yield table(
        ["Options", "Deadlocked", "Wiped out", "Drawn", "Seat 1", "Mean turns each"],
        (
            [
                label,
                *(percent(one[what].rate) for what in ("deadlock", "wiped_out", "drawn", "first_seat")),
                f"{one['turns'].mean.value:.0f}",
            ]
            for label, one in figures.items()
        ),
    )
    yield Chart("life", "Life, Sorta: games that deadlock", {k: one["deadlock"].rate for k, one in figures.items()})
