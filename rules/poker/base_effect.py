"""What the effects of spells and of fights have in common."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.i18n import tr
from rules.core.names import Names, Seat
from rules.poker.battlefield import Battlefield
from rules.poker.cards import Suit


class Sum(NamedTuple):
    """This is a card's value, perhaps times a mana, over a divisor. Halves round up."""

    value: int
    divisor: int
    mana: int = 1
    least: int = 0

    @property
    def result(self) -> int:
        return max(self.least, (2 * self.mana * self.value + self.divisor) // (2 * self.divisor))

    def __str__(self) -> str:
        product = self.value if self.mana == 1 else f"{self.mana} × {self.value}"
        sign = "=" if self.result * self.divisor == self.mana * self.value else "≈"
        return f"{product} ÷ {self.divisor} {sign} {self.result}"


@dataclass(frozen=True, slots=True)
class Effect(Event):
    """This is one thing that a spell or a fight does to the battlefield."""

    seat: Seat
    """Whose doing it is."""

    @abstractmethod
    def apply(self, field: Battlefield) -> Battlefield: ...

    @abstractmethod
    def deed(self, names: Names) -> str:
        """What happened, without the sums."""

    def sums(self) -> str:
        return ""

    def tell(self, names: Names) -> str:
        return self.deed(names) + (f" ({self.sums()})" if self.sums() else "")

    def _say(self, names: Names, usual: str, by_you: str, to_you: str = "", **values: object) -> str:
        """Picks the sentence that suits the reader. `{name}` is whose doing it is, and `{other}` their opponent."""
        other = opponent(self.seat)
        message = by_you if names.is_you(self.seat) else to_you if to_you and names.is_you(other) else usual
        return tr(message, name=names[self.seat], other=names[other], **values)


def stopped_by(shield: Suit) -> str:
    # Translators: follows a sentence about a fireball or an attack.
    return tr("Protection from {suit} stopped it.", suit=shield.label)
