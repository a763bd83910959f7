"""Advice on moves. A coach gets one seat's view and its own randomness, as a computer player does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from math import tanh
from random import Random
from typing import Any, Generic, TypeAlias

from rules.core.catalog import find_computer
from rules.core.game import MoveT, View, ViewT
from rules.core.names import Names, Seat


class Coach(ABC, Generic[ViewT, MoveT]):
    """A game subclasses this to weigh and explain moves, and exports one as `COACH` from a module called `coach`."""

    @abstractmethod
    def chances(self, view: ViewT, seat: Seat, moves: Sequence[MoveT], rng: Random) -> list[float]:
        """Returns the seat's likely share of the win, from 0 to 1, after each of these legal moves.

        Every move should meet the same luck. Effort is counted in work, never in time, so that a seed repeats.
        """

    @abstractmethod
    def reasons(self, view: ViewT, seat: Seat, move: MoveT, names: Names) -> list[str]:
        """Returns a few true sentences about what the move does here, addressed to its player."""


AnyCoach: TypeAlias = Coach[Any, Any]


@cache
def find_coach(key: str) -> AnyCoach | None:
    """Returns the coach from the package of the game's computer player, if it has one."""
    package = type(find_computer(key)).__module__.rpartition(".")[0]
    return import_module(f"{package}.coach").COACH if package and find_spec(f"{package}.coach") else None


def good_move(key: str, view: View, seed: str) -> str:
    """Returns what the `hard` computer would play. A hint and a review with the same seed agree."""
    computer = find_computer(key)
    assert computer, "only a game with a computer player is coached"
    return computer.choose("hard", view, Random(seed))


def chance_from_lead(lead: float, players: int = 2) -> float:
    """Turns a lead over the nearest rival into a share of the win. A lead of 1 is a clear one.

    >>> chance_from_lead(0), chance_from_lead(0, players=4), round(chance_from_lead(1), 2)
    (0.5, 0.25, 0.73)
    """
    in_a_duel = (1 + tanh(lead / 2)) / 2
    return in_a_duel / (in_a_duel + (players - 1) * (1 - in_a_duel))


def percent(chance: float) -> int:
    """Rounds a chance, but never to a certainty that it is not.

    >>> percent(0.999), percent(0.001), percent(1)
    (99, 1, 100)
    """
    return round(100 * chance) if round(chance, 9) in (0, 1) else max(1, min(99, round(100 * chance)))
