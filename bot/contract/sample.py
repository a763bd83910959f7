"""The games that the contract is checked on: which tables, and how they are played."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import TypeAlias

from pydantic import JsonValue

from bot.ui.options import options_of
from rules.core.chance import Chance
from rules.core.computer import random_choice
from rules.core.game import AnyGame, Entry
from rules.core.match import RESIGN, Match, Step
from rules.core.names import Names, Seat
from rules.core.record import Record
from rules.core.refusals import Refusal
from rules.core.rulesets import ruleset_names, ruleset_options

Setup: TypeAlias = tuple[int, Mapping[str, JsonValue]]
"""A number of seats, and the options that differ from their defaults."""

AWKWARD_NAMES = ("Ann", "truce", "12", "Bob, Jr.", "@everyone", "**x**", "ann")
MOST_VALUES_TRIED = 4
RESIGNING, MISSING_A_CLOCK = 0.005, 0.045
"""The chance of each, at a move."""


class Breach(Exception):
    """A game has broken the contract. Its record is cut to `moves_shown`, if that is given."""

    def __init__(self, message: str, moves_shown: int | None = None) -> None:
        super().__init__(message)
        self.moves_shown = moves_shown


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Breach(otherwise)


class Sample:
    """This is one seeded game, which a check plays at random. It can always say how it came to where it is."""

    match: Match

    def __init__(self, rules: type[AnyGame], setup: Setup, seed: str) -> None:
        self.rules, self.seed, (self.seats, values) = rules, seed, setup
        self.options, self.rng = rules.options_model.read(values), Random(seed)
        others = (f"Player {seat}" for seat in range(len(AWKWARD_NAMES) + 1, self.seats + 1))
        self.names = Names([*AWKWARD_NAMES, *others][: self.seats])
        self.entries: list[Entry] = []
        """What has been played, and last any move that is being tried."""

    def start(self) -> "Sample":
        self.match = self.new_match()
        return self

    def new_match(self) -> Match:
        return Match(self.rules, self.options, self.seats, Chance(self.seed))

    @property
    def game(self) -> AnyGame:
        return self.match.game

    def positions(self, moves: int, *, mishaps: bool = True) -> Iterator[AnyGame]:
        """Yields the game before each random move, until it ends or has had this many."""
        while not self.game.outcome and len(self.entries) < moves:
            yield self.game
            if not self.game.outcome:
                self.step(mishaps=mishaps)

    def step(self, *, mishaps: bool = True) -> Step:
        """With `mishaps`, a player now and then resigns or misses a clock."""
        game, luck = self.game, self.rng.random() if mishaps else 1
        require(game.movers(), "The game is not over, but nobody is asked to move.")
        seat = self.rng.choice(game.movers())
        if luck < RESIGNING and game.may_resign(seat):
            return self.play(seat, RESIGN)
        if luck < RESIGNING + MISSING_A_CLOCK and not game.conversational:
            self.entries.append((step := self.match.time_out(seat)).entry)
            return step
        require((view := game.view(seat)).choices(), f"Seat {seat} must move, but its view has no choices.")
        return self.play(seat, str(random_choice(view, self.rng)))

    def play(self, seat: Seat, text: str) -> Step:
        self.entries.append(Entry(seat, text))
        step = self.match.play(seat, text, self.names)
        self.entries[-1] = step.entry
        return step

    def record(self, moves: int | None = None) -> Record:
        """Its moves are as they were played, where an exported record may hide some."""
        names = [f"P{seat}" for seat in range(1, self.seats + 1)]
        played = [(seat and names[seat - 1], text) for seat, text in self.entries[:moves]]
        start = Record.of(self.rules, self.options, self.seats, names, self.seed, [])
        return start.model_copy(update={"moves": played, "seed_hash": None})


def samples(rules: type[AnyGame], setups: Iterable[Setup], seeds: int) -> Iterator[Sample]:
    """Each has yet to `start`."""
    for number, setup in enumerate(setups):
        yield from (Sample(rules, setup, f"{number:04x}{each:04x}") for each in range(seeds))


def usual_setups(rules: type[AnyGame]) -> list[Setup]:
    """Each rule set with the fewest and the most players, and each other value of a switch or a choice by itself."""
    fewest = rules.fewest_seats
    setups: list[Setup] = [
        (seats, rules.lobby_defaults(seats) | ruleset_options(rules, name))
        for name in ruleset_names(rules)
        for seats in sorted({fewest, rules.most_seats})
    ]
    for option in options_of(rules.options_model):
        values = [not option.default] if option.is_switch else option.choices[:MOST_VALUES_TRIED]
        setups += [(fewest, {option.key: value}) for value in values if value != option.default]
    return [setup for setup in setups if _is_allowed(rules, setup)]


def _is_allowed(rules: type[AnyGame], setup: Setup) -> bool:
    with suppress(Refusal):
        rules.check_table(rules.options_model.read(setup[1]), setup[0])
        return True
    return False
