"""What happens in a game, as everybody may know it. Secrets are only ever in views."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names, Seat
from rules.core.options import option_name, value_name

ABANDONED = N_("The game was abandoned: its players stopped moving.")
_AGREEMENTS = {
    "pause": N_("The table agreed to pause the game."),
    "resume": N_("The table agreed to resume the game."),
    "clock quick": N_("The table agreed to use the quick clock."),
    "clock relaxed": N_("The table agreed to use the relaxed clock."),
    "clock daily": N_("The table agreed to use the daily clock."),
    "clock three-day": N_("The table agreed to use the three-day clock."),
}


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
        return f"{self.verdict(names)} {tr(self.reason)}"

    def verdict(self, names: Names) -> str:
        if not self.winners:
            return tr("Nobody wins.") if self.is_abandoned else tr("It is a draw.")
        others = [seat for seat in self.winners if not names.is_you(seat)]
        if len(others) < len(self.winners):
            return tr("You share the win with {names}!", names=names.join(others)) if others else tr("You win!")
        if len(others) == 1:
            return tr("{name} wins!", name=names[others[0]])
        return tr("{names} win!", names=names.join(others))


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    """This event says that a player has left the game, by choice or by the clock."""

    seat: Seat
    by_clock: bool = False

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return tr("You are out of the game.") if self.by_clock else tr("You resigned.")
        name = names[self.seat]
        return tr("{name} is out of the game.", name=name) if self.by_clock else tr("{name} resigned.", name=name)


@dataclass(frozen=True, slots=True)
class MissedClock(Event):
    """This event says that a player did not move in time."""

    seat: Seat

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return tr("You ran out of time.")
        return tr("{name} ran out of time.", name=names[self.seat])


@dataclass(frozen=True, slots=True)
class Agreed(Event):
    """This event says what the table as a whole decided."""

    deed: str
    """It is in English, as in “pause the game”."""
    entry: str = field(default="", compare=False)
    """The record's entry, as in `clock daily`, from which it is told in any language."""

    def tell(self, names: Names) -> str:
        if self.entry in _AGREEMENTS:
            return tr(_AGREEMENTS[self.entry])
        if self.entry.startswith("undo "):
            moves = int(self.entry.removeprefix("undo "))
            return ngettext("{n} move was taken back.", "{n} moves were taken back.", moves)
        if self.entry.startswith("set "):
            key, _, value = self.entry.removeprefix("set ").partition(" ")
            option, value = names.quote(option_name(key)), names.quote(value_name(value))
            return tr("The table agreed to set {option} to {value}.", option=option, value=value)
        return f"The table agreed to {names.quote(self.deed)}."
