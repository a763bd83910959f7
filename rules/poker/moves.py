"""The moves, and how they are typed."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from rules.core.names import Names, Seat
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, squeezed, tidied, whole_number
from rules.poker.battlefield import Battlefield
from rules.poker.cards import CARD_PATTERN, SUIT_PATTERN, Card, Suit, plain, read_card, read_suit

_SUMMON = re.compile(rf"({CARD_PATTERN})(?: ?[,/] ?| and | )({CARD_PATTERN})(?:,? (?:of |as |in )?({SUIT_PATTERN}))?")
_GAP = re.compile(r"(?:[ ,;&+]|\band\b)+")
_BLOCK = r"(\d+) ?(?:with|by) ?(\d+)"


class Word(StrEnum):
    """The moves that are a single word."""

    KEEP = "keep"
    MULLIGAN = "mulligan"
    SPELL = "spell"
    LIFE = "life"
    PROTECT = "protect"
    STEAL = "steal"
    BLAST = "blast"


@dataclass(frozen=True, slots=True)
class Bet:
    mana: Card

    def __str__(self) -> str:
        return f"bet {self.mana}"


@dataclass(frozen=True, slots=True)
class Summon:
    strength: Card
    defence: Card
    suit: Suit

    def __str__(self) -> str:
        return f"summon {self.strength} {self.defence} {self.suit}"


@dataclass(frozen=True, slots=True)
class Fireball:
    """Aimed at either a player or a creature."""

    player: Seat = 0
    creature: int = 0

    def __str__(self) -> str:
        return f"fireball #{self.player}" if self.player else f"fireball {self.creature}"


@dataclass(frozen=True, slots=True)
class Destroy:
    suit: Suit

    def __str__(self) -> str:
        return f"destroy {self.suit}"


@dataclass(frozen=True, slots=True)
class Attack:
    attackers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"attack {' '.join(map(str, self.attackers)) or 'none'}"


@dataclass(frozen=True, slots=True)
class Block:
    pairs: tuple[tuple[int, int], ...] = ()
    """Attacker, then blocker."""

    def __str__(self) -> str:
        return f"block {', '.join(f'{attacker} with {blocker}' for attacker, blocker in self.pairs) or 'none'}"


Move: TypeAlias = Word | Bet | Summon | Fireball | Destroy | Attack | Block


def read_move(text: str, seat: Seat, field: Battlefield, names: Names) -> Move | None:
    """None if the text does not even begin like a move."""
    words = tidied(plain(text))
    verb, _, rest = words.partition(" ")
    match verb:
        case "bet":
            return Bet(read_card(rest)) if rest else None
        case "summon":
            return _read_summon(rest)
        case "fireball":
            return _read_fireball(squeezed(text).partition(" ")[2], field, names)
        case "destroy":
            return Destroy(read_suit(rest)) if rest else None
        case "attack":
            return _read_attack(rest.removeprefix("with "), seat, field)
        case "block":
            return _read_block(rest)
    if re.fullmatch(CARD_PATTERN, words):
        return Bet(read_card(words))
    return next((word for word in Word if word == words), None)


def _read_summon(text: str) -> Summon:
    if not (found := _SUMMON.fullmatch(text)):
        raise Unreadable("Name your bet for strength, your bet for defence and a suit, as in “summon Kh 7d hearts”.")
    strength, defence = read_card(found[1]), read_card(found[2])
    if not found[3] and strength.suit != defence.suit:
        raise Unreadable(f"End with the creature's suit: {strength.suit} or {defence.suit}.")
    return Summon(strength, defence, read_suit(found[3] or strength.suit))


def _read_fireball(target: str, field: Battlefield, names: Names) -> Fireball:
    if not target:
        raise Unreadable("Name a player or a creature's number, as in “fireball #2” or “fireball 3”.")
    numbered = re.fullmatch(r"(?:creature )?(\d+)", target.casefold())
    # A player may be called “3”, but a living creature's number comes first.
    if numbered and (target in map(str, field.creatures) or target.casefold() not in names.seats_by_name):
        return Fireball(creature=whole_number(numbered[1]))
    return Fireball(player=names.find(target))


def _read_attack(text: str, seat: Seat, field: Battlefield) -> Attack:
    if text == "none":
        return Attack()
    if text == "all":
        return Attack(tuple(creature.number for creature in field.ready(seat)))
    if not (numbers := _GAP.sub(" ", text).split()) or not all(map(str.isdecimal, numbers)):
        raise Unreadable("Name your attackers by number, as in “attack 1 3”, or say “attack all” or “attack none”.")
    return Attack(tuple(sorted(map(whole_number, numbers))))


def _read_block(text: str) -> Block:
    if text == "none":
        return Block()
    words = _GAP.sub(" ", text).strip()
    if not re.fullmatch(f"{_BLOCK}(?: {_BLOCK})*", words):
        raise Unreadable(
            f"I cannot read {excerpt(f'block {text}')}. Name each attacker and then its blocker, "
            "as in “block 1 with 2, 3 with 4”, or say “block none”."
        )
    return Block(tuple(sorted((whole_number(one), whole_number(other)) for one, other in re.findall(_BLOCK, words))))
