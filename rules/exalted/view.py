"""What players may know: everything but the other's sealed move."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.names import Seat
from rules.exalted.limits import decisions, free_moves
from rules.exalted.moves import Free, Move
from rules.exalted.position import Position
from rules.exalted.sheet import ExaltedOptions


@dataclass(frozen=True, slots=True)
class ExaltedView:
    """This is what one seat, or the public, may know of a game."""

    options: ExaltedOptions
    position: Position
    asked: tuple[Seat, ...]
    """Who has a part in the decision in hand."""
    story: tuple[Event, ...]
    """What has happened since this seat last moved (for the public, since both have), and at least the last roll."""
    seat: Seat | None
    """None for the public, and once the game is over."""
    sealed: Move | None
    """This seat's own."""

    def decisions(self) -> list[Move]:
        return decisions(self.position, self.seat) if self.seat and self.seat in self.asked else []

    def free_moves(self) -> list[Free]:
        return free_moves(self.position, self.seat) if self.seat and not self.sealed else []

    def choices(self) -> list[Move]:
        return [*self.decisions(), *self.free_moves()]
