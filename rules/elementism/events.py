"""What the whole table sees happen. A drawn card is never named."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names, Seat
from rules.elementism.cards import Cards, Element


@dataclass(frozen=True, slots=True)
class Deed(Event):
    """This is the base of the events that one player causes."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Declared(Deed):
    """A player chose their weakness."""

    weakness: Element

    def tell(self, names: Names) -> str:
        return tr("{name} chose {element} as a weakness.", name=names[self.seat], element=self.weakness.title)


@dataclass(frozen=True, slots=True)
class Drew(Deed):
    """A player drew cards, or found none to draw."""

    count: int

    def tell(self, names: Names) -> str:
        if not self.count:
            return tr("{name} found no card left to draw.", name=names[self.seat])
        return ngettext("{name} drew {n} card.", "{name} drew {n} cards.", self.count, name=names[self.seat])


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The deck ran out, and the discards took its place."""

    def tell(self, names: Names) -> str:
        return tr("The discards became the deck.")


@dataclass(frozen=True, slots=True)
class Gave(Deed):
    """A player gave a card of their weakness to another."""

    receiver: Seat
    element: Element
    drew: bool

    def tell(self, names: Names) -> str:
        match names.is_you(self.receiver), self.drew:
            case True, True:
                message = N_("{name} gave you 1 {element} and drew a card.")
            case True, False:
                message = N_("{name} gave you 1 {element}, with no card left to draw.")
            case False, True:
                message = N_("{name} gave 1 {element} to {receiver} and drew a card.")
            case _:
                message = N_("{name} gave 1 {element} to {receiver}, with no card left to draw.")
        return tr(message, name=names[self.seat], element=self.element.title, receiver=names[self.receiver])


@dataclass(frozen=True, slots=True)
class Discarded(Deed):
    """A player discarded cards of their weakness."""

    cards: Cards

    def tell(self, names: Names) -> str:
        return tr("{name} discarded {cards}.", name=names[self.seat], cards=self.cards)


@dataclass(frozen=True, slots=True)
class Changed(Deed):
    """A player moved cards between their hand and their spell."""

    laid: Cards
    taken: Cards
    ready: bool

    def tell(self, names: Names) -> str:
        if self.laid.size and self.taken.size:
            message = N_("{name} laid {laid}, and took back {taken}.")
        else:
            message = N_("{name} laid {laid}.") if self.laid.size else N_("{name} took back {taken}.")
        deed = tr(message, name=names[self.seat], laid=self.laid, taken=self.taken)
        return f"{deed} {tr('The spell is ready.')}" if self.ready else deed


@dataclass(frozen=True, slots=True)
class Disrupted(Deed):
    """A player destroyed a card in a rival's spell."""

    target: Seat
    element: Element
    ready: bool

    def tell(self, names: Names) -> str:
        if names.is_you(self.target):
            message = N_("{name} spent 1 {spent} to disrupt your {element}.")
        else:
            message = N_("{name} spent 1 {spent} to disrupt {target}’s {element}.")
        deed = tr(
            message,
            name=names[self.seat],
            spent=self.element.opposite.title,
            target=names[self.target],
            element=self.element.title,
        )
        return f"{deed} {tr('The spell is still ready.')}" if self.ready else deed


@dataclass(frozen=True, slots=True)
class SpellCast(Deed):
    """A player cast their spell, and so won."""

    spell: Cards

    def tell(self, names: Names) -> str:
        return tr("{name} cast a spell of {cards}.", name=names[self.seat], cards=self.spell)
