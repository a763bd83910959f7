"""Ranks hands as hold 'em does, except that a card may turn up twice, once from each deck."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from rules.core.i18n import N_, tr
from rules.poker.cards import ACE, VALUE_NAMES, Card, Suit

HAND_SIZE = 5


class Rank(IntEnum):
    """These are the kinds of hand, weakest first."""

    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


_NAMES = {
    # Translators: a poker hand. Here and in the others, {top} is like “king”, and {tops} and {seconds} like “kings”.
    Rank.NOTHING: N_("nothing ({top} high)"),
    Rank.PAIR: N_("a pair of {tops}"),
    Rank.TWO_PAIR: N_("two pair ({tops} and {seconds})"),
    Rank.THREE_OF_A_KIND: N_("three {tops}"),
    Rank.STRAIGHT: N_("a straight to the {top}"),
    Rank.FLUSH: N_("a flush in {suit}"),
    Rank.FULL_HOUSE: N_("a full house ({tops} over {seconds})"),
    Rank.FOUR_OF_A_KIND: N_("four {tops}"),
    Rank.STRAIGHT_FLUSH: N_("a straight flush to the {top}"),
    Rank.ROYAL_FLUSH: N_("a royal flush"),
}
_PLURALS = {
    2: N_("twos"),
    3: N_("threes"),
    4: N_("fours"),
    5: N_("fives"),
    6: N_("sixes"),
    7: N_("sevens"),
    8: N_("eights"),
    9: N_("nines"),
    10: N_("tens"),
    11: N_("jacks"),
    12: N_("queens"),
    13: N_("kings"),
    14: N_("aces"),
}


class Hand(NamedTuple):
    """This is a player's best five cards, as far as they matter for comparing hands and casting spells."""

    rank: Rank
    values: tuple[int, ...]
    """In the order that they are compared: each set's value once, then the kickers. A straight has only its top."""
    suit: Suit | None = None
    """Of a flush."""

    @property
    def strength(self) -> tuple[Rank, tuple[int, ...]]:
        return self.rank, self.values

    def __str__(self) -> str:
        top, second = self.values[0], self.values[:2][-1]
        return tr(
            _NAMES[self.rank],
            top=tr(VALUE_NAMES[top]),
            tops=tr(_PLURALS[top]),
            seconds=tr(_PLURALS[second]),
            suit=self.suit and self.suit.label,
        )


def best_hand(cards: Sequence[Card]) -> Hand:
    """The best five of five to seven cards."""
    values = sorted([card.value for card in cards], reverse=True)
    sets = _best_sets(values)
    suits = [card.suit for card in cards]
    if suits.count(suit := max(suits[:3], key=suits.count)) >= HAND_SIZE:
        suited = sorted([card.value for card in cards if card.suit is suit], reverse=True)
        if top := _top_of_straight(suited):
            return Hand(Rank.ROYAL_FLUSH if top == ACE else Rank.STRAIGHT_FLUSH, (top,), suit)
        if sets.rank < Rank.FLUSH:
            return Hand(Rank.FLUSH, tuple(suited[:HAND_SIZE]), suit)
    if sets.rank < Rank.STRAIGHT and (top := _top_of_straight(values)):
        return Hand(Rank.STRAIGHT, (top,))
    return sets


def _best_sets(values: list[int]) -> Hand:
    """The best hand that counts only equal values. They come highest first."""
    top = max(values, key=values.count)
    count = values.count(top)
    if count == 1:
        return Hand(Rank.NOTHING, tuple(values[:HAND_SIZE]))
    rest = [value for value in values if value != top]
    if count >= 4:
        return Hand(Rank.FOUR_OF_A_KIND, (top, max(rest + [top] * (count - 4))))
    pair = next((value for value in rest if rest.count(value) > 1), None)
    if count == 3:
        return Hand(Rank.FULL_HOUSE, (top, pair)) if pair else Hand(Rank.THREE_OF_A_KIND, (top, *rest[:2]))
    if pair:
        return Hand(Rank.TWO_PAIR, (top, pair, max(value for value in rest if value != pair)))
    return Hand(Rank.PAIR, (top, *rest[:3]))


def _top_of_straight(values: list[int]) -> int:
    """Zero if there is none."""
    held = sum({1 << value for value in values})
    held |= (held >> ACE) << 1  # The ace also plays low.
    return max(0, (held & held << 1 & held << 2 & held << 3 & held << 4).bit_length() - 1)
