"""The moves, and how they are typed."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from rules.core.names import Names, Seat, folded
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed, tidied
from rules.elementism.cards import ELEMENTS, NO_CARDS, Cards, Element

_ELEMENTS = {str(element): element for element in ELEMENTS} | {"aether": Element.ETHER}
_CARDS = re.compile(r"[ ,]*(?:and )?(?P<sign>[-−–+]?) ?(?P<count>[0-9]{1,3})? ?(?P<element>[^\W\d]+)[ ,]*")
_SPELL_EXAMPLE = "Try “spell +fire +fire -air”: + lays a card, and - takes one back."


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

_PHRASES: dict[str, Move] = {
    "discard": Discard(),
    "discard all": Discard(every=True),
    "discard them all": Discard(every=True),
    "fill": Fill(),
    "draw": Draw(),
    "cast": Cast(),
    **{word: Declare(element) for word, element in _ELEMENTS.items()},
}


def read_move(text: str, names: Names) -> Move:
    text = folded(text)
    if phrase := _PHRASES.get(tidied(text)):
        return phrase
    verb, _, rest = text.partition(" ")
    if verb == "weakness" and rest:
        return Declare(_read_element(rest))
    if verb == "give" and rest:
        return Give(names.find(rest if rest in names.seats_by_name else rest.removeprefix("to ")))
    if verb == "disrupt" and " " in rest:
        target, _, element = rest.rpartition(" ")
        seat = names.find(target if target in names.seats_by_name else re.sub(r"['’]s$", "", target))
        return Disrupt(seat, _read_element(element))
    if verb == "spell" or text.startswith(("+", "-")):
        return _read_change(tidied(text.removeprefix("spell")))
    raise Unreadable(
        f"I cannot read {excerpt(text)} as a move. They are “weakness fire”, “give #2”, “discard”, “fill”, “draw”, "
        "“spell +fire -air”, “disrupt #2 air” and “cast”."
    )


def _read_element(word: str) -> Element:
    if (element := _ELEMENTS.get(tidied(word))) is None:
        raise Unreadable(f"{excerpt(word)} is not an element. They are {listed(ELEMENTS)}.")
    return element


def _read_change(text: str) -> Change:
    laid = taken = NO_CARDS
    position, laying = 0, True
    while found := _CARDS.match(text, position):
        cards = Cards.only(_read_element(found["element"]), int(found["count"] or 1))
        if found["sign"]:
            laying = found["sign"] == "+"
        laid, taken = (laid.plus(cards), taken) if laying else (laid, taken.plus(cards))
        position = found.end()
    if position < len(text):
        raise Unreadable(f"I cannot read {excerpt(text[position:])} as cards. {_SPELL_EXAMPLE}")
    if not laid.size + taken.size:
        raise Unreadable(f"Move at least one card. {_SPELL_EXAMPLE}")
    return Change(laid, taken)
