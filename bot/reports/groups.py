"""Sorts finished games by the rules that they were played with, and works out each group's figures."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pydantic import JsonValue, TypeAdapter, ValidationError

from bot.reports.computers import Row, measured
from bot.simulation.estimates import Estimate, median, proportion
from data.played import Played
from rules.core.catalog import find_game
from rules.core.game import AnyGame
from rules.core.options import Trait
from rules.core.refusals import Refusal
from rules.core.rulesets import ruleset_options, variant_of
from rules.core.variants import Variants, variant_name

ENOUGH = 20
"""Games or answers. With fewer, the interval of an even share is over 40 points wide."""
FUN, FAIR, DRAWS, QUIT, MOVES = "fun", "fair", "draws", "quit", "moves"
_OPTIONS = TypeAdapter(dict[str, JsonValue])


class Setup(NamedTuple):
    """This is what the games of one group have in common."""

    game: str
    rules_version: int
    ruleset: str
    changes: str
    """JSON: the rules that differ from the rule set."""
    players: int
    """0 for a whole channel."""
    is_unequal: bool
    """The players' own options differed."""
    was_voted_on: bool = False
    """An option was changed during play."""

    @property
    def rules(self) -> type[AnyGame]:
        return find_game(self.game, self.rules_version)

    @property
    def options(self) -> dict[str, JsonValue]:
        return ruleset_options(self.rules, self.ruleset) | _OPTIONS.validate_json(self.changes)

    @property
    def is_current(self) -> bool:
        return self.rules is find_game(self.game)

    @property
    def is_plain(self) -> bool:
        """Whether it is the rule set as it stands, which is what the computers played."""
        return self.is_current and self.changes == "{}" and not (self.is_unequal or self.was_voted_on)


class Figure(NamedTuple):
    """This is one thing that was measured, such as `draws` or `seat 2`."""

    name: str
    sample: int
    """How many games or answers `people` is from."""
    people: Estimate | None
    computers: Estimate | None

    @property
    def is_too_few(self) -> bool:
        return self.sample < ENOUGH

    @property
    def seat(self) -> int:
        """It is 0 unless this is a seat's share."""
        return int(self.name.partition(" ")[2] or 0)


@dataclass(frozen=True, slots=True)
class Group:
    """This holds the figures of all the games that had one set-up."""

    setup: Setup
    variants: list[str]
    """What servers call it."""
    games: int
    figures: list[Figure]
    computers: Row | None
    """They played the rule set, without any changes."""
    comments: list[str]


def groups_of(game: str, games: Iterable[Played], variants: Mapping[int, Variants], *, pooled: bool) -> list[Group]:
    """Returns the largest group first. A table whose rules cannot be read is left out.

    `variants` are by server. If `pooled`, games with the same rules are one group whatever their servers call them.
    """

    @cache
    def read(guild_id: int, version: int, options: str, players: int) -> tuple[Setup, str]:
        rules, values = find_game(game, version), _OPTIONS.validate_json(options)
        ruleset, changes = variant_of(rules, values)
        setup = Setup(game, version, ruleset, json.dumps(changes), players, _is_unequal(rules, values))
        return setup, variant_name(rules, variants.get(guild_id, {}), values)

    found = defaultdict[tuple[Setup, str], list[tuple[str, Played]]](list)
    for played in games:
        try:
            setup, name = read(played.guild_id, played.rules_version, played.options, played.named)
        except (Refusal, ValidationError):
            continue
        found[setup._replace(was_voted_on=played.options_voted > 0), "" if pooled else name].append((name, played))
    groups = [_group(setup, named) for (setup, _), named in found.items()]
    return sorted(groups, key=lambda group: (-group.games, group.setup, group.variants))


def _is_unequal(rules: type[AnyGame], values: Mapping[str, JsonValue]) -> bool:
    model = rules.options_model
    by_seat = (values.get(key) for key in model.marked(Trait.BY_SEAT) if key not in model.marked(Trait.COSMETIC))
    return any(len(set(map(repr, own.values()))) > 1 for own in by_seat if isinstance(own, dict))


def _group(setup: Setup, named: Sequence[tuple[str, Played]]) -> Group:
    games = [played for _, played in named]
    computers = measured(find_game(setup.game), setup.ruleset, setup.players) if setup.is_current else None
    figures = [
        Figure(name, len(sample), _estimate(name, sample), computers.figures.get(name) if computers else None)
        for name, sample in _samples(games, setup.players)
    ]
    comments = sorted(given.comment for played in games for given in played.feedback if given.comment)
    return Group(setup, sorted({name for name, _ in named if name}), len(games), figures, computers, comments)


def _samples(games: Sequence[Played], players: int) -> Iterator[tuple[str, Sequence[float]]]:
    feedback = [given for played in games for given in played.feedback]
    decided = [played for played in games if "abandoned" not in played.finishes.values()]
    yield FUN, [given.fun for given in feedback if given.fun is not None]
    yield FAIR, [given.fair for given in feedback if given.fair is not None]
    yield DRAWS, ["won" not in played.finishes.values() for played in decided]
    yield QUIT, [_was_quit(played) for played in games]
    for seat in range(1, players + 1):
        yield f"seat {seat}", [_points(played, seat) for played in decided]
    yield MOVES, [played.moves / len(played.finishes) for played in games if played.finishes and not _was_quit(played)]


def _estimate(name: str, sample: Sequence[float]) -> Estimate | None:
    if not sample:
        return None
    return median(sample, len(sample)) if name == MOVES else proportion(sum(sample), len(sample))


def _was_quit(played: Played) -> bool:
    return played.resignations > 0 or "abandoned" in played.finishes.values()


def _points(played: Played, seat: int) -> float:
    """As for the computers, a game is worth one point, split among its winners, or among everybody in a draw."""
    winners = [each for each, finish in played.finishes.items() if finish == "won"]
    return (seat in winners) / len(winners) if winners else 1 / played.named
