from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Habit, Trial
from playtests.wording import bullets, by_side, change, difference, paragraph, table
from rules.core.game import View
from rules.core.match import Match
from rules.core.names import Names
from rules.core.simulation import Player
from rules.psywar.moves import Plan, read_plan
from rules.psywar.view import PsywarView

SEATS = 3
DEFAULT = "The default"


@dataclass(frozen=True)
class Gives:
    """The computers see no gain in a gift, so this one is made to give one rival a part of its points."""

    percent: int = 20

    def __call__(self, usual: Player, view: View, rng: Random) -> Plan:
        assert isinstance(view, PsywarView)
        assert view.seat
        gift = view.budget * self.percent // 100
        poorer = replace(view, budgets={**view.budgets, view.seat: view.budget - gift})
        plan = read_plan(str(usual(poorer, rng)), Names.numbered(SEATS))
        return replace(plan, gifts=((rng.choice(view.targets), gift),))


def rounds(match: Match) -> dict[str, float]:
    return {"rounds": match.game.view(None).round}


def among_equals(seats: int, games: int, options: dict[str, JsonValue], habits: tuple[Habit, ...] = ()) -> Trial:
    return Trial("psywar", ("normal",) * seats, games, options, habits=habits, watch=rounds)


VARIANTS: dict[str, tuple[dict[str, JsonValue], tuple[Habit, ...]]] = {
    DEFAULT: ({}, ()),
    "10 points": ({"points": 10}, ()),
    "3 points": ({"points": 3}, ()),
    "Carryover": ({"carryover": True}, ()),
    "Forced gifts": ({"gifts": True}, (Gives(),) * SEATS),
}
EQUALS = {label: among_equals(SEATS, 600, *variant) for label, variant in VARIANTS.items()}
SKILL = {
    label: Trial("psywar", ("hard", "easy", "easy"), 600, options, habits=habits)
    for label, (options, habits) in VARIANTS.items()
}
LONE_GIVER = among_equals(SEATS, 600, {"gifts": True}, (Gives(),))
BY_SIZE = {
    2: (among_equals(2, 600, {}), among_equals(2, 600, {"carryover": True})),
    SEATS: (EQUALS[DEFAULT], EQUALS["Carryover"]),
    6: (among_equals(6, 200, {}), among_equals(6, 200, {"carryover": True})),
}
EXPERIMENTS = [*EQUALS.values(), *SKILL.values(), LONE_GIVER, *(trial for two in BY_SIZE.values() for trial in two)]


def answer(results: Results) -> Iterator[Block]:
    draws = {label: results[trial]["drawn"].rate for label, trial in EQUALS.items()}
    skill = {label: results[trial]["share"].rate for label, trial in SKILL.items()}

    def verdict(label: str) -> str:
        gains = difference(draws[DEFAULT], draws[label]), difference(skill[label], skill[DEFAULT])
        better, worse = any(gain.low > 0 for gain in gains), any(gain.high < 0 for gain in gains)
        word = ("mixed" if worse else "better") if better else ("worse" if worse else "no clear change")
        effects = change({"draws": (draws[label], draws[DEFAULT]), "`hard`'s share": (skill[label], skill[DEFAULT])})
        return f"**{label}: {word}.** This {effects}."

    yield "## Do low points, carryover or gifts improve Psychological War?"
    yield paragraph(
        "Here a change is for the better if fewer games are drawn, or if skill counts for more.",
        f"With the default options, {draws[DEFAULT].value:.0%} of games between three equals are drawn.",
    )
    yield bullets(verdict(label) for label in VARIANTS if label != DEFAULT)
    yield Chart("psywar", "Psychological War: draws among three equals", draws)
    yield table(
        ["Options", "Draws among three `normal`s", "Rounds", "Share of one `hard` among two `easy`s"],
        (
            [label, draws[label].as_percent(), results[trial]["rounds"].mean.as_number(), skill[label].as_percent()]
            for label, trial in EQUALS.items()
        ),
    )
    giver = results[LONE_GIVER]["share"].rate
    pays = by_side(
        giver, 1 / SEATS, "giving pays", "giving does not pay", "giving makes no clear difference to the giver"
    )
    yield paragraph(
        f"Each figure is from {LONE_GIVER.games} games. The computers never choose to give, so to force gifts each is",
        f"made to hand {Gives().percent}% of its points to a rival every round. When only one of three does so, it",
        f"takes {giver.as_percent()} of the points, so {pays}. Gifts as the price of an alliance are not tested.",
    )
    yield table(
        ["Players", "Games", "Draws by default", "Draws with carryover"],
        (
            [seats, trials[0].games, *(results[trial]["drawn"].rate.as_percent() for trial in trials)]
            for seats, trials in BY_SIZE.items()
        ),
    )
