from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Habit, Trial
from playtests.wording import by_side, difference, paragraph, percent, table
from rules.core.game import View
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


def among_equals(seats: int, games: int, options: dict[str, JsonValue], habits: tuple[Habit, ...] = ()) -> Trial:
    return Trial("psywar", ("normal",) * seats, games, options, habits=habits)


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
    6: (among_equals(6, 200, {}), among_equals(6, 200, {"carryover": True})),
}
EXPERIMENTS = [*EQUALS.values(), *SKILL.values(), LONE_GIVER, *(trial for two in BY_SIZE.values() for trial in two)]


def answer(results: Results) -> Iterator[Block]:
    draws = {label: results[trial]["drawn"].rate for label, trial in EQUALS.items()}
    skill = {label: results[trial]["share"].rate for label, trial in SKILL.items()}

    def verdict(label: str) -> str:
        gains = difference(draws[DEFAULT], draws[label]), difference(skill[label], skill[DEFAULT])
        better, worse = any(gain.low > 0 for gain in gains), any(gain.high < 0 for gain in gains)
        return ("mixed" if worse else "**better**") if better else ("worse" if worse else "no clear change")

    def carryover(seats: int, without: Trial, given: Trial) -> str:
        before, after = (percent(results[trial]["drawn"].rate) for trial in (without, given))
        return f"With {seats} players, carryover takes draws from {before} to {after}, in {given.games} games."

    giver = results[LONE_GIVER]["share"].rate
    pays = by_side(giver, 1 / SEATS, "giving pays", "giving does not pay", "giving makes no clear difference")
    yield "## Do low points, carryover or gifts improve Psychological War?"
    yield f"Better means fewer draws, or more reward for skill. Each row is {LONE_GIVER.games} games."
    yield table(
        ["Options", "Draws among three `normal`s", "`hard` against two `easy`s", "Verdict"],
        (
            [label, percent(draws[label]), percent(skill[label]), verdict(label) if label != DEFAULT else ""]
            for label in VARIANTS
        ),
    )
    yield Chart("psywar", "Psychological War: draws among three equals", draws)
    yield paragraph(
        *(carryover(seats, *trials) for seats, trials in BY_SIZE.items()),
        f"Computers never choose to give, so we forced each to give away {Gives().percent}% of its points every round.",
        f"A lone giver among three takes {percent(giver)}, so {pays}. Gifts that buy an alliance are not tested.",
    )
