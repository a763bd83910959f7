from collections.abc import Iterator
from itertools import accumulate

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import bullets, change, paragraph, table
from rules.core.match import Match
from rules.life.game import Life
from rules.life.moves import Destroy, Place
from rules.life.view import LifeOptions, Moved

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
    default = figures[DEFAULT]

    def effects(label: str) -> str:
        rates = {"deadlocks": "deadlock", "draws": "drawn"}
        return change({word: (figures[label][what].rate, default[what].rate) for word, what in rates.items()})

    yield "## How often does Life, Sorta deadlock?"
    yield paragraph(
        f"**{default['deadlock'].rate.value:.0%} of games deadlock** with the default options, which ban repeated",
        f"positions and stop after {LifeOptions().turns} turns each, and {default['wiped_out'].rate.value:.0%} end",
        "with a player wiped out. A game counts as deadlocked if nobody is wiped out, and the lead sways by at most",
        f"{SWAY} pieces over each player's last {LAST_TURNS} turns.",
    )
    yield bullets(f"{label} {effects(label)}." for label in figures if label != DEFAULT)
    yield Chart("life", "Life, Sorta: games that deadlock", {k: one["deadlock"].rate for k, one in figures.items()})
    yield table(
        ["Options", "Deadlocked", "Wiped out", "Drawn", "Seat 1's share", "Turns each"],
        (
            [
                label,
                *(one[what].rate.as_percent() for what in ("deadlock", "wiped_out", "drawn", "first_seat")),
                one["turns"].mean.as_number(),
            ]
            for label, one in figures.items()
        ),
    )
    yield paragraph(
        f"Each row is {VARIANTS[DEFAULT].games} games between two `normal`s. Life has no luck, and the computers vary",
        "only between moves that look equal, so from a fixed start they try few openings. The free set-up, with Ts",
        "placed at random, is the broader sample.",
    )
