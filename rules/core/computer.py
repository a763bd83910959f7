"""Computer players. They get their own seat's view and their own randomness, so they cannot cheat."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, TypeAlias

from rules.core.game import View, ViewT
from rules.core.names import Seat

LEVELS = ("easy", "normal", "hard")
BASELINE = "random"


class OutOfEffort(Exception):
    """A search has done as much work as it may."""


def own_seat(seat: Seat | None) -> Seat:
    """Takes the `seat` of a view that a computer player was given, which is never the public's."""
    assert seat, "only a player with a decision to make is asked for a move"
    return seat


def random_choice(view: View, rng: Random) -> object:
    """Evenly among the kinds of legal move, and then within the kind."""
    kinds: dict[type, list[object]] = {}
    for move in view.choices():
        kinds.setdefault(type(move), []).append(move)
    return rng.choice(rng.choice(list(kinds.values())))


class Computer(ABC, Generic[ViewT]):
    """Each game subclasses this to choose a computer player's moves.

    Each level returns a legal move. Effort is counted in work, never in time, so that a seed repeats.
    """

    def random(self, view: ViewT, rng: Random) -> object:
        """Override where the view's choices are only a sample of the legal moves."""
        return random_choice(view, rng)

    @abstractmethod
    def easy(self, view: ViewT, rng: Random) -> object: ...

    @abstractmethod
    def normal(self, view: ViewT, rng: Random) -> object: ...

    @abstractmethod
    def hard(self, view: ViewT, rng: Random) -> object: ...

    def choose(self, level: str, view: ViewT, rng: Random) -> str:
        levels = {BASELINE: self.random, "easy": self.easy, "normal": self.normal, "hard": self.hard}
        return str(levels[level](view, rng))


AnyComputer: TypeAlias = Computer[Any]
