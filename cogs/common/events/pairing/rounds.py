"""What every format is given, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

Entrant: TypeAlias = int
"""Any number that stays with one entrant for the whole event."""


@dataclass(frozen=True, slots=True)
class Field:
    """This lists the people in an event."""

    entrants: tuple[Entrant, ...]
    """Best seed first, with those who have withdrawn. Once play begins, their order must not change."""
    available: frozenset[Entrant]
    """Those who can play the next round."""

    @classmethod
    def of(cls, entrants: Iterable[Entrant], *, away: Iterable[Entrant] = ()) -> Self:
        seeded = tuple(entrants)
        return cls(seeded, frozenset(seeded).difference(away))

    @property
    def present(self) -> list[Entrant]:
        """Those who are available, best seed first."""
        return [entrant for entrant in self.entrants if entrant in self.available]


@dataclass(frozen=True, slots=True)
class Pairing:
    """This is one table of a round, with its result."""

    seats: tuple[Entrant, ...]
    winners: frozenset[Entrant] | None = None
    """None until there is a result. Empty for a draw."""
    no_shows: frozenset[Entrant] = frozenset()
    """They lose. If that leaves one player, that player wins, though `winners` is empty."""

    def points(self, entrant: Entrant) -> float:
        """Return 1 for a win, a half for a draw, and 0 for a loss or an unfinished game."""
        if self.winners is None or entrant in self.no_shows:
            return 0
        if self.winners:
            return float(entrant in self.winners) if len(self.winners) < len(self.seats) else 0.5
        return 1 if len(self.seats) - len(self.no_shows) == 1 else 0.5


@dataclass(frozen=True, slots=True)
class Round:
    """This says who plays whom in one round, and who sits out."""

    tables: tuple[Pairing, ...]
    byes: tuple[Entrant, ...] = ()
    """Those who were available and have no table."""

    @property
    def entrants(self) -> set[Entrant]:
        return {entrant for table in self.tables for entrant in table.seats}.union(self.byes)


@dataclass(frozen=True, slots=True)
class Standing:
    """This is one entrant's place in an event, with the figures that decide it."""

    entrant: Entrant
    place: int
    """Counts from 1. Those whom nothing separates share a place."""
    points: float
    wins: int
    draws: int
    losses: int
    byes: int
    buchholz: float
    """The sum of the opponents' points."""
    sonneborn_berger: float
    """The points of the opponents beaten, and half the points of those drawn with."""


class Format(ABC):
    """This is a way to run an event. All but a game night seat two at each table."""

    takes_late_entries: ClassVar[bool] = True

    @abstractmethod
    def next_round(self, field: Field, past: Sequence[Round]) -> Round | None:
        """Return a round with at least one table, or None if the event is over. Every past table needs a result."""

    @abstractmethod
    def standings(self, field: Field, past: Sequence[Round]) -> list[Standing]:
        """Return every entrant, leader first. The last round may be unfinished."""

    @abstractmethod
    def expected_rounds(self, field: Field, past: Sequence[Round]) -> int:
        """Return how many rounds there will be in all, past ones included, as far as can be told now."""
