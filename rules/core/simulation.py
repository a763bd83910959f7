"""Plays a whole game between computer players."""

from collections.abc import Sequence
from random import Random

from rules.core.chance import Chance
from rules.core.computer import AnyComputer
from rules.core.game import AnyGame
from rules.core.match import Match
from rules.core.names import Names
from rules.core.options import Options


def play_out(rules: type[AnyGame], computer: AnyComputer, options: Options, levels: Sequence[str], seed: str) -> Match:
    """`levels` is in seat order. The same hexadecimal seed gives the same game."""
    match = Match(rules, options, len(levels), Chance(seed))
    names, rng = Names.numbered(len(levels)), Random(f"players {seed}")
    while not match.game.outcome:
        seat = rng.choice(match.game.movers())
        match.play(seat, computer.choose(levels[seat - 1], match.game.view(seat), rng), names)
    return match
