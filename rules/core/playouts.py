"""Weighs moves in a finished game that has no coach of its own, by playing them out between `easy` computers."""

from collections.abc import Sequence
from copy import deepcopy
from math import sqrt
from random import Random
from statistics import fmean, stdev

from rules.core.chance import Chance
from rules.core.computer import AnyComputer
from rules.core.game import AnyGame
from rules.core.names import Names, Seat

FEWEST_PLAYOUTS = 4
MOST_PLAYOUTS = 100
LONGEST_PLAYOUT = 200
STANDARD_ERRORS = 2
"""A smaller difference between two moves may be only the luck of the playouts."""


def share_of_win(game: AnyGame, seat: Seat) -> float:
    """Of a finished game. A draw is shared by everybody."""
    winners = game.outcome.winners if game.outcome and game.outcome.winners else game.seats
    return (seat in winners) / len(winners)


def played_out_chances(
    game: AnyGame, computer: AnyComputer, seat: Seat, moves: Sequence[str], rng: Random, effort: int
) -> list[float]:
    """Returns the seat's share of the win after each move. `effort` is counted in moves played.

    The others choose their sealed moves again, and all that is still to be drawn is drawn afresh.
    """
    shares: list[list[float]] = [[] for _ in moves]
    while len(shares[0]) < FEWEST_PLAYOUTS or (effort > 0 and len(shares[0]) < MOST_PLAYOUTS):
        seed = rng.randbytes(16).hex()
        for move, results in zip(moves, shares, strict=True):
            share, length = _play_out(game, computer, seat, move, seed)
            results.append(share)
            effort -= length
    return [fmean(results if _differ(results, shares[0]) else shares[0]) for results in shares]


def _play_out(start: AnyGame, computer: AnyComputer, seat: Seat, move: str, seed: str) -> tuple[float, int]:
    game, rng, names = deepcopy(start), Random(seed), Names.numbered(len(start.seats))
    game.chance, game.sealed = Chance(seed), {}
    game.play(seat, game.parse(seat, move, names))
    length = 1
    while not game.outcome and length < LONGEST_PLAYOUT:
        mover, length = game.movers()[0], length + 1
        game.play(mover, game.parse(mover, computer.choose("easy", game.view(mover), rng), names))
    if not game.outcome:
        game.end_as_it_stands()
    return share_of_win(game, seat), length


def _differ(some: Sequence[float], others: Sequence[float]) -> bool:
    gaps = [one - other for one, other in zip(some, others, strict=True)]
    return abs(fmean(gaps)) > STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))
