"""The moves, and their stored forms."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from rules.core.names import Seat
from rules.poker.cards import Card, Suit


class Word(StrEnum):
    """These are the moves that are a single word."""

    KEEP = "keep"
    MULLIGAN = "mulligan"
    SPELL = "spell"
    LIFE = "life"
    PROTECT = "protect"
    STEAL = "steal"
    BLAST = "blast"


@dataclass(frozen=True, slots=True)
class Bet:
    """This move bets one of the player's mana."""

    mana: Card

    def __str__(self) -> str:
        return f"bet {self.mana}"


@dataclass(frozen=True, slots=True)
class Summon:
    """This move says which bet gives a new creature its strength, which its defence, and what suit it has."""

    strength: Card
    defence: Card
    suit: Suit

    def __str__(self) -> str:
        return f"summon {self.strength} {self.defence} {self.suit}"


@dataclass(frozen=True, slots=True)
class Fireball:
    """This move aims a fireball at either a player or a creature."""

    player: Seat = 0
    creature: int = 0

    def __str__(self) -> str:
        return f"fireball #{self.player}" if self.player else f"fireball {self.creature}"


@dataclass(frozen=True, slots=True)
class Destroy:
    """This move uses a flush to destroy the enemy creatures of one suit."""

    suit: Suit

    def __str__(self) -> str:
        return f"destroy {self.suit}"


@dataclass(frozen=True, slots=True)
class Attack:
    """This move names the creatures that attack, if any do."""

    attackers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"attack {' '.join(map(str, self.attackers)) or 'none'}"


@dataclass(frozen=True, slots=True)
class Block:
    """This move says which creature blocks each attacker, if any does."""

    pairs: tuple[tuple[int, int], ...] = ()
    """Attacker, then blocker."""

    def __str__(self) -> str:
        return f"block {', '.join(f'{attacker} with {blocker}' for attacker, blocker in self.pairs) or 'none'}"


Move: TypeAlias = Word | Bet | Summon | Fireball | Destroy | Attack | Block
