"""What is played to measure a game, and the figures that come of it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from pydantic import JsonValue

from bot.simulation.estimates import Estimate, median, proportion
from bot.simulation.parallel import play_all
from bot.simulation.tally import points_of
from playtests.trials import Habit, Trial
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


class Finding(NamedTuple):
    """One figure of a row, with the least and the most that its target allows."""

    row: str
    what: str
    estimate: Estimate
    least: float
    most: float

    @property
    def margin(self) -> float:
        """How far the figure is inside its target. A miss is negative."""
        value = self.estimate.value
        return round(min(value - self.least, self.most - value), 6)

    def __str__(self) -> str:
        value, low, high = self.estimate
        if self.what == "moves":
            return f"{value:g} ({low:g}–{high:g})"
        return f"{value:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def findings(row: str, figures: Mapping[str, Estimate]) -> Iterator[Finding]:
    no_limit = float("inf")
    targets = {
        "draws": (-no_limit, 0.1),
        "moves": (4, 30),
        "out": (-no_limit, 0.0999),
        "skill": (0.65, no_limit),
        "rote": (-no_limit, 0.5),
        "alone": (-no_limit, 0.75),
    }
    for what, estimate in figures.items():
        if what.startswith("seat"):
            seats = len(SEAT_ROWS[row])
            reach = 0.05 if seats == 2 else 0.07
            yield Finding(row, what, estimate, 1 / seats - reach, 1 / seats + reach)
        else:
            yield Finding(row, what, estimate, *targets[row.partition(":")[0] if what == "share" else what])
