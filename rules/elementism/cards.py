"""The five elements, and what makes a spell of them."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import product
from operator import add, sub

from rules.core.i18n import N_, ngettext, pgettext
from rules.core.words import listed

FULL_HAND = 5
# Translators: it ends sentences such as “A spell needs {recipes}.”
RECIPES = N_("four different elements, two each of two, or four of one")


class Element(IntEnum):
    """This is one of the five kinds of card. Its `str` is its stored form."""

    EARTH = 0
    FIRE = 1
    WATER = 2
    AIR = 3
    ETHER = 4

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        """The name on a card, in the current language."""
        return (
            pgettext("element", "Earth"),
            pgettext("element", "Fire"),
            pgettext("element", "Water"),
            pgettext("element", "Air"),
            pgettext("element", "Ether"),
        )[self]

    @property
    def word(self) -> str:
        """The name as it is typed in a move, in the current language."""
        return (
            pgettext("typed element", "earth"),
            pgettext("typed element", "fire"),
            pgettext("typed element", "water"),
            pgettext("typed element", "air"),
            pgettext("typed element", "ether"),
        )[self]

    @property
    def opposite(self) -> "Element":
        """The card that disrupts this one, and that this one disrupts."""
        return _OPPOSITES[self]


ELEMENTS = tuple(Element)
_OPPOSITES = (Element.AIR, Element.FIRE, Element.ETHER, Element.EARTH, Element.WATER)


class Cards(tuple[int, ...]):
    """This is a hand, spell or pile, as a count of each element. Index it as in `hand[Element.FIRE]`."""

    __slots__ = ()

    @staticmethod
    def of(elements: Iterable[Element]) -> "Cards":
        return Cards(map(list(elements).count, ELEMENTS))

    @staticmethod
    def only(element: Element, count: int = 1) -> "Cards":
        return NO_CARDS.plus_some(element, count)

    @property
    def size(self) -> int:
        return sum(self)

    @property
    def kinds(self) -> list[Element]:
        return [element for element in ELEMENTS if self[element]]

    @property
    def scarcest(self) -> Element:
        return ELEMENTS[self.index(min(self))]

    @property
    def can_be_cast(self) -> bool:
        _, fourth, _, second, first = sorted(self)
        return fourth >= 1 or second >= 2 or first >= 4

    def spread(self) -> list[Element]:
        return [element for element in ELEMENTS for _ in range(self[element])]

    def plus(self, other: "Cards") -> "Cards":
        return Cards(map(add, self, other))

    def minus(self, other: "Cards") -> "Cards":
        return Cards(map(sub, self, other))

    def beyond(self, other: "Cards") -> "Cards":
        """As `minus`, but no count falls below zero."""
        return Cards(map(max, self.minus(other), NO_CARDS))

    def plus_some(self, element: Element, count: int = 1) -> "Cards":
        counts = list(self)
        counts[element] += count
        return Cards(counts)

    def less_one(self, element: Element) -> "Cards":
        return self.plus_some(element, -1)

    def weak_points(self) -> list[Element]:
        """The elements of which one card fewer leaves a spell that cannot be cast."""
        return [element for element in self.kinds if not self.less_one(element).can_be_cast]

    def completions(self, hand: "Cards") -> list["Cards"]:
        """Each way to make this spell ready from `hand` with no card to spare, the smallest first."""
        return [way for way in _ways_to_complete(self) if min(hand.minus(way)) >= 0]

    def __str__(self) -> str:
        """
        >>> str(Cards.of([Element.AIR, Element.FIRE, Element.FIRE]))
        '2 Fire and 1 Air'
        """
        # Translators: cards of one element, as in “2 Fire”.
        kinds = (ngettext("{n} {element}", "{n} {element}", self[kind], element=kind.title) for kind in self.kinds)
        return listed(kinds) if self.size else pgettext("no cards", "nothing")


NO_CARDS = Cards([0] * len(ELEMENTS))
_RECIPES = [
    spell for spell in map(Cards, product(range(5), repeat=len(ELEMENTS))) if spell.size == 4 and spell.can_be_cast
]


@lru_cache(maxsize=1024)
def _ways_to_complete(spell: Cards) -> list[Cards]:
    needs = {recipe.beyond(spell) for recipe in _RECIPES}
    lean = [way for way in needs if way.size and set(way.kinds) <= set(spell.plus(way).weak_points())]
    return sorted(lean, key=lambda way: (way.size, way.spread()))
