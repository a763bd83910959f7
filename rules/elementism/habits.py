"""Sound play by rule of thumb, with no looking ahead. It is quick enough to play out imagined games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from rules.core.names import Seat
from rules.elementism.cards import ELEMENTS, FULL_HAND, Cards, Element
from rules.elementism.moves import Cast, Change, Disrupt, Draw, Fill, Move

REMEMBERED = 4096
MOST_LAID = 8
"""Of one element. More would never be missed, and a hand has no limit."""


class Rival(Protocol):
    @property
    def seat(self) -> Seat: ...
    @property
    def spell(self) -> Cards: ...
    @property
    def weakness(self) -> Element | None: ...


def sound_turn(hand: Cards, spell: Cards, rivals: Sequence[Rival]) -> Move:
    """Cast, or else stop a ready spell, or else make a sturdy one ready, or else take cards."""
    if spell.can_be_cast:
        return Cast()
    if block := next(iter(blocks(hand, rivals)), None):
        return block
    if spell.plus(hand).can_be_cast:
        return Change(sturdy_lay(hand, spell, tuple(rival.weakness for rival in rivals)))
    return take_cards(hand)


def take_cards(hand: Cards) -> Fill | Draw:
    return Fill() if hand.size < FULL_HAND else Draw()


def blocks(hand: Cards, rivals: Sequence[Rival]) -> list[Disrupt]:
    """The disruptions that undo a ready spell, the most urgent first."""
    return [
        Disrupt(rival.seat, element)
        for rival in rivals
        if rival.spell.can_be_cast
        for element in _weak_points(rival.spell)
        if hand[element.opposite]
    ]


def wants_a_card(hand: Cards, spell: Cards, weakness: Element) -> bool:
    """A gift strengthens a rival, so it is worth making only for a card that may complete the spell."""
    return not spell.plus(hand).plus_some(weakness, -hand[weakness]).can_be_cast


@lru_cache(REMEMBERED)
def sturdy_lay(hand: Cards, spell: Cards, rivals_weaknesses: tuple[Element | None, ...]) -> Cards:
    """As few cards as make the spell as hard to undo as the whole hand would."""
    # Nobody holds their own weakness, so its opposite is safe from them.
    feared = tuple(card for card in ELEMENTS if any(weakness != card.opposite for weakness in rivals_weaknesses))
    laid = Cards(min(count, MOST_LAID) for count in hand)
    least = _frailty(spell.plus(laid), feared, len(rivals_weaknesses))
    for card in laid.spread():
        if _frailty(spell.plus(laid.less_one(card)), feared, len(rivals_weaknesses)) <= least:
            laid = laid.less_one(card)
    return laid


@lru_cache(REMEMBERED)
def _frailty(spell: Cards, feared: tuple[Element, ...], rivals: int) -> float:
    """1 for a spell that cannot be cast, and less the fewer ways the rivals have to undo it."""
    if not spell.can_be_cast:
        return 1
    if not rivals:
        return 0
    threats = [card for card in feared if spell[card]]
    return sum(_frailty(spell.less_one(card), feared, rivals - 1) for card in threats) / (len(ELEMENTS) + 1)


_weak_points = lru_cache(REMEMBERED)(Cards.weak_points)
