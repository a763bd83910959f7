"""Playing cards, and the ways that people write them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.core.i18n import N_, tr
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed, squeezed

ACE = 14
FACES = range(11, 14)
VALUES = range(2, ACE + 1)
VALUE_NAMES = {
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
    10: N_("ten"),
    11: N_("jack"),
    12: N_("queen"),
    13: N_("king"),
    14: N_("ace"),
}
_LETTERS = dict(zip(VALUES, "23456789TJQKA", strict=True))


class Suit(StrEnum):
    """These are the four suits. A suit's value is its English name, which stored moves use."""

    CLUBS = N_("clubs")
    DIAMONDS = N_("diamonds")
    HEARTS = N_("hearts")
    SPADES = N_("spades")

    @property
    def label(self) -> str:
        """Its name in the reader's language."""
        return tr(self.value)

    @property
    def symbol(self) -> str:
        return self.symbols[0]

    @property
    def symbols(self) -> str:
        """Every symbol that people type for the suit."""
        return _SYMBOLS[self]


_SYMBOLS = {Suit.CLUBS: "♣♧", Suit.DIAMONDS: "♦♢", Suit.HEARTS: "♥♡❤", Suit.SPADES: "♠♤"}


class Card(NamedTuple):
    """This is one playing card. Its value runs from 2 to 14, which is the ace."""

    value: int
    suit: Suit

    @property
    def figure(self) -> str:
        """What is printed in the card's corner."""
        return "10" if self.value == 10 else _LETTERS[self.value]

    @property
    def label(self) -> str:
        return self.figure + self.suit.symbol

    @property
    def name(self) -> str:
        # Translators: a playing card, such as the king of hearts.
        return tr("{value} of {suit}", value=tr(VALUE_NAMES[self.value]), suit=self.suit.label)

    def __str__(self) -> str:
        return _LETTERS[self.value] + self.suit[0]


DECK = tuple(Card(value, suit) for value in VALUES for suit in Suit)
"""In the order that chance draws from: 2c, 2d, 2h, 2s, 3c, and so on up to As."""

_VALUE_SPELLINGS = {
    spelling: value
    for value in VALUES
    for spelling in (VALUE_NAMES[value], _LETTERS[value].lower(), *([str(value)] if value <= 10 else []))
}
_SUIT_SPELLINGS = {spelling: suit for suit in Suit for spelling in (str(suit), suit[:-1], suit[0], *_SYMBOLS[suit])}
SUIT_PATTERN = f"(?:{'|'.join(_SUIT_SPELLINGS)})"
_VALUE_PATTERN = f"(?:{'|'.join(_VALUE_SPELLINGS)})"
CARD_PATTERN = f"(?:the )?{_VALUE_PATTERN}(?: of | )?{SUIT_PATTERN}"
_CARD = re.compile(f"(?:the )?({_VALUE_PATTERN})(?: of | )?({SUIT_PATTERN})")


def plain(text: str) -> str:
    """In lower case, without extra spaces or the invisible marks that turn a suit into an emoji."""
    return squeezed(re.sub("[\ufe0e\ufe0f]", "", text)).casefold()


def read_card(text: str) -> Card:
    """
    >>> [str(read_card(text)) for text in ("KH", "k♥", "10d", "king of hearts")]
    ['Kh', 'Kh', 'Td', 'Kh']
    """
    if found := _CARD.fullmatch(plain(text)):
        return Card(_VALUE_SPELLINGS[found[1]], _SUIT_SPELLINGS[found[2]])
    raise not_a_card(text)


def not_a_card(text: str) -> Unreadable:
    return Unreadable(tr("{text} is not a card. Write one like “Kh”, “10♦” or “king of hearts”.", text=excerpt(text)))


def read_suit(text: str) -> Suit:
    if suit := _SUIT_SPELLINGS.get(plain(text)):
        return suit
    raise Unreadable(tr("{text} is not a suit. The suits are clubs, diamonds, hearts and spades.", text=excerpt(text)))


def total(bets: Iterable[Card]) -> int:
    return sum(bet.value for bet in bets)


def spread(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def suit_list(suits: Iterable[Suit], conjunction: str = "and") -> str:
    return listed((suit.label for suit in suits), conjunction)
