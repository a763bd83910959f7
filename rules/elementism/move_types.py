"""The moves, and their stored forms."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.core.names import Seat
from rules.elementism.cards import NO_CARDS, Cards, Element


@dataclass(frozen=True, slots=True)
class Declare:
    weakness: Element

    def __str__(self) -> str:
        return f"weakness {self.weakness}"


@dataclass(frozen=True, slots=True)
class Give:
    receiver: Seat

    def __str__(self) -> str:
        return f"give #{self.receiver}"


@dataclass(frozen=True, slots=True)
class Discard:
    every: bool = False
    """Short for discarding one at a time until none is left."""

    def __str__(self) -> str:
        return "discard all" if self.every else "discard"


@dataclass(frozen=True, slots=True)
class Fill:
    def __str__(self) -> str:
        return "fill"


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Change:
    laid: Cards = NO_CARDS
    taken: Cards = NO_CARDS

    @staticmethod
    def between(old: Cards, new: Cards) -> "Change":
        gains = new.minus(old)
        return Change(Cards(max(0, gain) for gain in gains), Cards(max(0, -gain) for gain in gains))

    def __str__(self) -> str:
        cards = [f"+{card}" for card in self.laid.spread()] + [f"-{card}" for card in self.taken.spread()]
        return " ".join(["spell", *cards])


@dataclass(frozen=True, slots=True)
class Disrupt:
    target: Seat
    element: Element

    def __str__(self) -> str:
        return f"disrupt #{self.target} {self.element}"


@dataclass(frozen=True, slots=True)
class Cast:
    def __str__(self) -> str:
        return "cast"


Move: TypeAlias = Declare | Give | Discard | Fill | Draw | Change | Disrupt | Cast
