"""What is played to measure a game, and the figures that come of it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from math import inf
from typing import NamedTuple

from pydantic import JsonValue

from bot.simulation.estimates import Estimate, median, proportion
from bot.simulation.parallel import play_all
from bot.simulation.tally import points_of
from playtests.trials import Habit, Trial
from playtests.wording import percent
from rules.core.catalog import game_keys
from rules.core.match import Match

SEAT_ROWS = {"normal": ("normal",) * 2, "hard": ("hard",) * 2, "three": ("normal",) * 3, "four": ("normal",) * 4}


@dataclass(frozen=True)
class Plan:
    """A fixed way to play, which is tried against `hard`."""

    games: int
    habit: Habit | None = None
    level: str = "normal"
    """Makes the moves that the habit leaves to the usual player."""
    by_player: Mapping[str, tuple[JsonValue, JsonValue]] = field(default_factory=dict)
    """Options that hold a value for each seat: the plan's value, and then its rival's."""
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    """Any that the plan needs beyond the rule set's."""


@dataclass(frozen=True)
class Balance:
    """How many games each row of one game takes, and its rote plans. A row of no games is left out."""

    normal: int
    hard: int
    skill: int
    three: int = 0
    four: int = 0
    rote: Mapping[str, Plan] = field(default_factory=dict)
    """None should take over half."""
    alone: Mapping[str, Plan] = field(default_factory=dict)
    """Single powers, such as Charms, against a rival with none. None should take over three quarters."""
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    """What both rule sets are measured with, such as keywords."""

    def trials(self, game: str, options: Mapping[str, JsonValue], seed: str) -> dict[str, Trial]:
        """Returns each row's trial, by the row's name."""
        trial = partial(Trial, game, options={**self.options, **options}, seed=seed)
        counts = self.normal, self.hard, self.three, self.four
        rows = {
            row: trial(levels, games, watch=by_seat)
            for (row, levels), games in zip(SEAT_ROWS.items(), counts, strict=True)
        }
        rows["skill"] = trial(("hard", "easy"), self.skill)
        for kind, plans in ("rote", self.rote), ("alone", self.alone):
            for name, plan in plans.items():
                habits = (plan.habit,) if plan.habit else ()
                one = trial((plan.level, "hard"), plan.games, by_player=plan.by_player, habits=habits)
                rows[f"{kind}:{name}"] = replace(one, options={**one.options, **plan.options})
        return {row: one for row, one in rows.items() if one.games}


def balances() -> dict[str, Balance]:
    modules = {game: f"playtests.balance.{game}" for game in game_keys()}
    return {game: import_module(module).BALANCE for game, module in modules.items() if find_spec(module)}


def by_seat(match: Match) -> dict[str, float]:
    game, moves = match.game, Counter(seat for seat, _ in match.entries)
    assert game.outcome
    winners = game.outcome.winners
    beaten = set(game.seats) - set(winners) if winners else game.out
    return {
        **{f"seat {seat}": points_of(seat, game.outcome, len(game.seats)) for seat in game.seats},
        **{f"moves {seat}": moves[seat] for seat in game.seats},
        "out": sum(moves[seat] <= 1 for seat in beaten) / len(game.seats),
    }


def measure(trial: Trial, jobs: int) -> dict[str, Estimate]:
    """Games between equals give each seat's share, draws, length and early exits. Others give the subject's share."""
    games = [dict(seen) for seen in play_all(trial.observe, trial.games, jobs)]

    def rate(what: str) -> Estimate:
        return proportion(sum(game[what] for game in games), len(games))

    if not trial.watch:
        return {"share": rate("share")}
    seats = range(1, len(trial.levels) + 1)
    return {
        **{f"seat {seat}": rate(f"seat {seat}") for seat in seats},
        "draws": rate("drawn"),
        "moves": median([game[f"moves {seat}"] for game in games for seat in seats], len(games)),
        "out": rate("out"),
    }


class Target(NamedTuple):
    """What a column of the table shows, with the least and the most that it should be."""

    heading: str
    in_words: str
    least: float = -inf
    most: float = inf


TARGETS = {
    "normal": Target("Seat 1 of two `normal`s", "45–55%", 0.45, 0.55),
    "hard": Target("Seat 1 of two `hard`s", "45–55%", 0.45, 0.55),
    "three": Target("Least even seat of three", "26–40%", 1 / 3 - 0.07, 1 / 3 + 0.07),
    "four": Target("Least even seat of four", "18–32%", 0.18, 0.32),
    "draws": Target("Draws", "10% at most", most=0.1),
    "moves": Target("Moves each", "4–30", 4, 30),
    "skill": Target("`hard` against `easy`", "65% at least", least=0.65),
    "rote": Target("Best fixed plan against `hard`", "50% at most", most=0.5),
    "out": Target("Players who are out after one move", "under 10%", most=0.0999),
    "alone": Target("The best Charm alone", "75% at most", most=0.75),
}


class Finding(NamedTuple):
    """One figure of a row."""

    row: str
    what: str
    estimate: Estimate

    @property
    def column(self) -> str:
        """Its key in `TARGETS`."""
        return self.what if self.what in TARGETS else self.row.partition(":")[0]

    @property
    def margin(self) -> float:
        """How far the figure is inside its target. A miss is negative."""
        value, target = self.estimate.value, TARGETS[self.column]
        return round(min(value - target.least, target.most - value), 6)

    def __str__(self) -> str:
        value, low, high = self.estimate
        return f"{value:g} ({low:g}–{high:g})" if self.what == "moves" else percent(self.estimate)


def findings(row: str, figures: Mapping[str, Estimate]) -> Iterator[Finding]:
    return (Finding(row, what, estimate) for what, estimate in figures.items())
