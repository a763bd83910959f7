"""Sound play by rule of thumb, with no looking ahead. It is quick enough to play out imagined games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from rules.core.names import Seat
from rules.elementism.cards import FULL_HAND, Cards, Element
from rules.elementism.move_types import Cast, Change, Disrupt, Draw, Fill, Move

REMEMBERED = 4096


class Rival(Protocol):
    """This is all that a rule of thumb needs to know of another player."""

    @property
    def seat(self) -> Seat: ...
    @property
    def spell(self) -> Cards: ...


def sound_turn(hand: Cards, spell: Cards, rivals: Sequence[Rival]) -> Move:
    """Cast, or else stop a ready spell, or else lay the whole hand if that makes one ready, or else take cards."""
    if spell.can_be_cast:
        return Cast()
    held = spell.plus(hand)
    if stops := blocks(hand, rivals):
        urgent = [stop for stop in stops if stop.target == stops[0].target]
        return max(urgent, key=lambda stop: held.less_one(stop.element.opposite).can_be_cast)
    return Change(hand) if held.can_be_cast else take_cards(hand)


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


_weak_points = lru_cache(REMEMBERED)(Cards.weak_points)
