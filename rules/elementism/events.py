"""What the whole table sees happen. A drawn card is never named."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.names import Names, Seat
from rules.core.words import counted
from rules.elementism.cards import Cards, Element


@dataclass(frozen=True, slots=True)
class Deed(Event):
    """Something that one player did."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Declared(Deed):
    weakness: Element

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} chose {self.weakness.title} as a weakness."


@dataclass(frozen=True, slots=True)
class Drew(Deed):
    count: int

    def tell(self, names: Names) -> str:
        if not self.count:
            return f"{names[self.seat]} found no card left to draw."
        return f"{names[self.seat]} drew {counted(self.count, 'card')}."


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    def tell(self, names: Names) -> str:
        return "The discards became the deck."


@dataclass(frozen=True, slots=True)
class Gave(Deed):
    receiver: Seat
    element: Element
    drew: bool

    def tell(self, names: Names) -> str:
        reward = " and drew a card" if self.drew else ", with no card left to draw"
        return f"{names[self.seat]} gave 1 {self.element.title} to {names[self.receiver]}{reward}."


@dataclass(frozen=True, slots=True)
class Discarded(Deed):
    cards: Cards

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} discarded {self.cards}."


@dataclass(frozen=True, slots=True)
class Changed(Deed):
    laid: Cards
    taken: Cards
    ready: bool

    def tell(self, names: Names) -> str:
        deeds = [f"{verb} {cards}" for verb, cards in (("laid", self.laid), ("took back", self.taken)) if cards.size]
        return f"{names[self.seat]} {', and '.join(deeds)}." + (" The spell is ready." if self.ready else "")


@dataclass(frozen=True, slots=True)
class Disrupted(Deed):
    target: Seat
    element: Element
    ready: bool

    def tell(self, names: Names) -> str:
        return (
            f"{names[self.seat]} spent 1 {self.element.opposite.title} to disrupt "
            f"{names[self.target]}’s {self.element.title}." + (" The spell is still ready." if self.ready else "")
        )


@dataclass(frozen=True, slots=True)
class SpellCast(Deed):
    spell: Cards

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} cast a spell of {self.spell}."
