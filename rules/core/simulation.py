"""Plays whole games between computer players."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeAlias, TypeVar

from rules.core.catalog import find_computer, find_game, game_keys, outside_games
from rules.core.chance import Chance
from rules.core.computer import BASELINE, LEVELS, AnyComputer
from rules.core.game import AnyGame, View
from rules.core.match import Match
from rules.core.names import Names
from rules.core.options import Options
from rules.core.record import Record
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed

ItemT = TypeVar("ItemT")
Player: TypeAlias = Callable[[View, Random], object]
"""Gives a move, or its typed form."""


def play_out(rules: type[AnyGame], computer: AnyComputer, options: Options, levels: Sequence[str], seed: str) -> Match:
    """`levels` is in seat order. The same hexadecimal seed gives the same game."""
    return _play(rules, options, [partial(computer.choose, level) for level in levels], seed)


def _play(rules: type[AnyGame], options: Options, seated: Sequence[Player], seed: str) -> Match:
    match = Match(rules, options, len(seated), Chance(seed))
    names, rng = Names.numbered(len(seated)), Random(f"players {seed}")
    while not match.game.outcome:
        seat = rng.choice(match.game.movers())
        match.play(seat, str(seated[seat - 1](match.game.view(seat), rng)), names)
    return match


def rotated(players: Sequence[ItemT], number: int) -> list[ItemT]:
    """The players of a series, or anything of theirs, in the seat order of game `number`, counted from 0."""
    first = number % len(players)
    return [*players[first:], *players[:first]]


def computer_for(key: str) -> AnyComputer:
    if key in game_keys() and (computer := find_computer(key)):
        return computer
    if why := dict(outside_games().skipped).get(key):
        raise Unreadable(why)
    playable = listed(other for other in game_keys() if find_computer(other))
    raise Unreadable(f"Computers play no game called {excerpt(key)}. They play {playable}.")


@dataclass(frozen=True, slots=True)
class Series:
    """This plays games between the same computer players, who move round a seat each time.

    Game n depends only on these fields and n.
    """

    game: str
    options: Options
    levels: tuple[str, ...]
    seed: str

    def __post_init__(self) -> None:
        computer_for(self.game)
        for level in self.levels:
            if level not in (BASELINE, *LEVELS):
                raise Unreadable(f"There is no level {excerpt(level)}. The levels are {listed((BASELINE, *LEVELS))}.")
        if len(self.levels) < 2:
            raise Unreadable("Give a level for each of at least two players, as in hard,random.")
        find_game(self.game).check_table(self.options, len(self.levels))

    def player_names(self) -> list[str]:
        return [f"{level} {n}" if self.levels.count(level) > 1 else level for n, level in enumerate(self.levels, 1)]

    def players(self) -> list[Player]:
        return [partial(computer_for(self.game).choose, level) for level in self.levels]

    def play(self, number: int, stand_ins: Sequence[Player] = ()) -> Match:
        """An experiment may give players of its own, in the order of `levels`."""
        seated = rotated(stand_ins or self.players(), number)
        return _play(find_game(self.game), self.options, seated, self._table_seed(number))

    def record(self, number: int, match: Match) -> Record:
        seated = rotated(self.player_names(), number)
        return Record.of(type(match.game), self.options, len(seated), seated, self._table_seed(number), match.entries)

    def _table_seed(self, number: int) -> str:
        return hashlib.sha256(f"{self.seed!a}:{number}".encode()).hexdigest()
