"""What happens in a game, as everybody may know it. Secrets are only ever in views."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rules.core.names import Names, Seat

ABANDONED = "The game was abandoned: its players stopped moving."


class Event(ABC):
    """This is something that happened in a game. Everybody may know it, so it holds no secret."""

    __slots__ = ()

    @abstractmethod
    def tell(self, names: Names) -> str:
        """The event in whole sentences, with no markup of its own."""


@dataclass(frozen=True, slots=True)
class Outcome(Event):
    """This event ends a game, and says who won and why."""

    winners: tuple[Seat, ...]
    """Empty for a draw, and for an abandoned game."""
    reason: str
    """Why it ended, as a sentence that names nobody and holds no figure, so that endings can be counted."""

    @property
    def is_abandoned(self) -> bool:
        return self.reason == ABANDONED

    def tell(self, names: Names) -> str:
        return f"{self.verdict(names)} {self.reason}"

    def verdict(self, names: Names) -> str:
        if not self.winners:
            return "Nobody wins." if self.is_abandoned else "It is a draw."
        return f"{names.join(self.winners)} {'wins' if len(self.winners) == 1 else 'win'}!"


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    """This event says that a player has left the game, by choice or by the clock."""

    seat: Seat
    by_clock: bool = False

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is out of the game." if self.by_clock else f"{names[self.seat]} resigned."


@dataclass(frozen=True, slots=True)
class MissedClock(Event):
    """This event says that a player did not move in time."""

    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} ran out of time."


@dataclass(frozen=True, slots=True)
class Agreed(Event):
    """This event says what the table as a whole decided."""

    deed: str

    def tell(self, names: Names) -> str:
        return f"The table agreed to {names.quote(self.deed)}."
