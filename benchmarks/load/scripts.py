"""Games that are worked out beforehand, so that making a move costs the benchmark itself next to nothing."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from pydantic import JsonValue

from rules.core.catalog import find_computer, find_game
from rules.core.chance import Chance
from rules.core.computer import random_choice
from rules.core.match import Match
from rules.core.names import Names, Seat
from rules.core.options import Options

PLAYERS = {"elementism": 4, "never": 4, "psywar": 3}
"""The other games are played by two."""
PLAYINGS, POSITIONS = 4, 5
MOVES_IN_HAND = 6


class Move(NamedTuple):
    seat: Seat
    decision: int
    text: str
    number: int


class Script(NamedTuple):
    game: str
    options: Options
    seats: int
    seed: str
    past: list[Move]
    future: list[Move]


def under_way(game: str) -> list[Script]:
    """Positions from all stages of some games between easy computers, at the standard options."""
    playings = (playing for playing in _playings(game, {}) if len(playing.future) > MOVES_IN_HAND)
    return [
        _after(playing, (len(playing.future) - MOVES_IN_HAND) * stage // (POSITIONS - 1))
        for playing in islice(playings, PLAYINGS)
        for stage in range(POSITIONS)
    ]


def stand_off(moves: int) -> list[Script]:
    """Psychological War in which everybody defends, so that a late move does just what an early one does."""
    playing = next(_playings("psywar", {"stalemate": 100}, by_default=True))
    return [_after(playing, moves + later) for later in range(playing.seats)]


def _after(playing: Script, moves: int) -> Script:
    return playing._replace(past=playing.future[:moves], future=playing.future[moves:])


def _playings(key: str, values: dict[str, JsonValue], *, by_default: bool = False) -> Iterator[Script]:
    rules, computer, seats = find_game(key), find_computer(key), PLAYERS.get(key, 2)
    options, names = rules.options_model.read(values), Names.numbered(seats)
    for number in count():
        seed, rng, moves = f"{number:064x}", Random(number), []
        match = Match(rules, options, seats, Chance(seed))
        while not (game := match.game).outcome:
            seat, decision = rng.choice(game.movers()), game.decision
            if by_default:
                move = game.default_move(seat)
            else:
                move = computer.easy(game.view(seat), rng) if computer else random_choice(game.view(seat), rng)
            moves.append(Move(seat, decision, match.play(seat, str(move), names).entry.text, len(moves) + 1))
        yield Script(key, options, seats, seed, [], moves)
