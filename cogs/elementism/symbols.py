"""Cards as they are shown: always by name as well as by symbol."""

from rules.api import separated, tr
from rules.elementism.cards import ELEMENTS, RECIPES, Cards, Element

SYMBOLS = {Element.EARTH: "⛰️", Element.FIRE: "🔥", Element.WATER: "💧", Element.AIR: "💨", Element.ETHER: "✨"}
_UNBROKEN = "\u00a0"


def named(element: Element) -> str:
    return f"{SYMBOLS[element]}{_UNBROKEN}{element.title}"


def shown(cards: Cards) -> str:
    return separated(
        named(element) + (f"{_UNBROKEN}×{cards[element]}" if cards[element] > 1 else "") for element in cards.kinds
    )


def recipes() -> str:
    return tr("**A spell** needs {recipes}.", recipes=tr(RECIPES))


def opposites() -> str:
    return separated(
        _UNBROKEN.join([named(element), "⇄", named(element.opposite)])
        for element in ELEMENTS
        if element <= element.opposite
    )
