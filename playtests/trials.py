"""An experiment that plays many games, and watches its first player: the subject."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Protocol, TypeAlias

from pydantic import JsonValue

from bot.simulation.parallel import play_all
from bot.simulation.tally import points_of
from playtests.results import Figures, Sample
from rules.core.catalog import find_game
from rules.core.game import View
from rules.core.match import Match
from rules.core.simulation import Player, Series, rotated

SEED = "1"

Watch: TypeAlias = Callable[[Match], Mapping[str, float]]
"""Takes further figures from a finished game."""


class Habit(Protocol):
    """Overrules a computer, to try what it would not try itself. Its `repr` names it."""

    def __call__(self, usual: Player, view: View, rng: Random) -> object: ...


@dataclass(frozen=True, eq=False)
class Trial:
    """Each game gives the subject's `share` of its point and `lead` in score, and `first_seat`, `drawn` and `moves`."""

    game: str
    levels: tuple[str, ...]
    games: int
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    by_player: Mapping[str, tuple[JsonValue, ...]] = field(default_factory=dict)
    """Options that hold a value for each seat, here in the order of `levels`."""
    habits: tuple[Habit, ...] = ()
    """Of the first few players."""
    watch: Watch | None = None
    seed: str = SEED

    @property
    def name(self) -> str:
        settings = [f"{key}={json.dumps(value)}" for key, value in {**self.options, **self.by_player}.items()]
        parts = [",".join(self.levels), f"x{self.games}", *settings, *map(repr, self.habits)]
        return " ".join(parts).replace('"', "")

    def measure(self, jobs: int) -> Figures:
        seen: defaultdict[str, list[float]] = defaultdict(list)
        for observations in play_all(self.observe, self.games, jobs):
            for what, value in observations:
                seen[what].append(value)
        return {what: Sample.of(values) for what, values in seen.items()}

    def observe(self, number: int) -> list[tuple[str, float]]:
        started, series = time.process_time(), self._series(number)
        players = series.players()
        for player, habit in enumerate(self.habits):
            players[player] = partial(habit, players[player])
        players[0] = stopwatch = Stopwatch(players[0])
        match = series.play(number, players)

        outcome, scores, seats = match.game.outcome, match.game.scores(), len(players)
        assert outcome
        subject = rotated(players, number).index(stopwatch) + 1
        figures = {
            "share": points_of(subject, outcome, seats),
            "lead": scores.pop(subject) - max(scores.values()),
            "first_seat": points_of(1, outcome, seats),
            "drawn": not outcome.winners,
            "moves": len(match.entries),
            **(self.watch(match) if self.watch else {}),
            "seconds": time.process_time() - started,
        }
        return [*figures.items(), *(("thought_ms", thought) for thought in stopwatch.milliseconds)]

    def _series(self, number: int) -> Series:
        options = dict(self.options)
        for key, values in self.by_player.items():
            options[key] = {str(seat): value for seat, value in enumerate(rotated(values, number), 1)}
        return Series(self.game, find_game(self.game).options_model.read(options), self.levels, self.seed)


class Stopwatch:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.milliseconds: list[float] = []

    def __call__(self, view: View, rng: Random) -> object:
        started = time.process_time()
        move = self.player(view, rng)
        self.milliseconds.append(1000 * (time.process_time() - started))
        return move
