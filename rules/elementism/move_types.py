"""The moves, and their stored forms."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.core.names import Seat
from rules.elementism.cards import NO_CARDS, Cards, Element


@dataclass(frozen=True, slots=True)
class Declare:
    """This move chooses a weakness."""

    weakness: Element

    def __str__(self) -> str:
        return f"weakness {self.weakness}"


@dataclass(frozen=True, slots=True)
class Give:
    """This move sheds a card to another player, and draws a new one."""

    receiver: Seat

    def __str__(self) -> str:
        return f"give #{self.receiver}"


@dataclass(frozen=True, slots=True)
class Discard:
    """This move sheds a card to the discards."""

    every: bool = False
    """Short for discarding one at a time until none is left."""

    def __str__(self) -> str:
        return "discard all" if self.every else "discard"


@dataclass(frozen=True, slots=True)
class Fill:
    """This move draws until the hand is full."""

    def __str__(self) -> str:
        return "fill"


@dataclass(frozen=True, slots=True)
class Draw:
    """This move draws one card."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Change:
    """This move lays cards in the spell, takes cards back, or does both."""

    laid: Cards = NO_CARDS
    taken: Cards = NO_CARDS

    @staticmethod
    def between(old: Cards, new: Cards) -> "Change":
        return Change(new.beyond(old), old.beyond(new))

    def __str__(self) -> str:
        cards = [f"+{card}" for card in self.laid.spread()] + [f"-{card}" for card in self.taken.spread()]
        return " ".join(["spell", *cards])


@dataclass(frozen=True, slots=True)
class Disrupt:
    """This move destroys one card of `element` in a rival's spell."""

    target: Seat
    element: Element

    def __str__(self) -> str:
        return f"disrupt #{self.target} {self.element}"


@dataclass(frozen=True, slots=True)
class Cast:
    """This move wins with a ready spell."""

    def __str__(self) -> str:
        return "cast"


Move: TypeAlias = Declare | Give | Discard | Fill | Draw | Change | Disrupt | Cast
