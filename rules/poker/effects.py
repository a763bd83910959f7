"""What hands do. Each effect changes the battlefield, and tells of itself with the sums behind its figures."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.cards import Card, Suit

TIE_LIFE = 5


class Sum(NamedTuple):
    """A card's value, perhaps times a mana, over a divisor. Halves round up."""

    value: int
    divisor: int
    mana: int = 1
    least: int = 0

    @property
    def result(self) -> int:
        return max(self.least, (2 * self.mana * self.value + self.divisor) // (2 * self.divisor))

    def __str__(self) -> str:
        product = self.value if self.mana == 1 else f"{self.mana} × {self.value}"
        sign = "=" if self.result * self.divisor == self.mana * self.value else "≈"
        return f"{product} ÷ {self.divisor} {sign} {self.result}"


@dataclass(frozen=True, slots=True)
class Effect(Event):
    seat: Seat
    """Whose doing it is."""

    @abstractmethod
    def apply(self, field: Battlefield) -> Battlefield: ...

    @abstractmethod
    def deed(self, names: Names) -> str:
        """What happened, without the sums."""

    def sums(self) -> str:
        return ""

    def tell(self, names: Names) -> str:
        return self.deed(names) + (f" ({self.sums()})" if self.sums() else "")


@dataclass(frozen=True, slots=True)
class Jabbed(Effect):
    """What each player does when both have nothing."""

    damage: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage.result)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} dealt {self.damage.result}, half their highest card."

    def sums(self) -> str:
        return str(self.damage)


@dataclass(frozen=True, slots=True)
class SettledTie(Effect):
    caster: Seat

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.caster), TIE_LIFE)

    def deed(self, names: Names) -> str:
        other = names[opponent(self.seat)]
        if self.caster == self.seat:
            return f"The hands tied. {names[self.seat]} chose the spell, so {other} gained {TIE_LIFE} life."
        return f"The hands tied. {names[self.seat]} chose {TIE_LIFE} life, and left the spell to {other}."


@dataclass(frozen=True, slots=True)
class Outranked(Effect):
    def apply(self, field: Battlefield) -> Battlefield:
        return field

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} had the weaker hand, and cast no spell."


@dataclass(frozen=True, slots=True)
class Burned(Effect):
    bets: tuple[Card, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(self.seat, -total(self.bets))

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} burned for {total(self.bets)}."

    def sums(self) -> str:
        return _addition(self.bets)


@dataclass(frozen=True, slots=True)
class Summoned(Effect):
    creature: Creature
    strength: Sum
    defence: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures([self.creature])._replace(summoned=self.creature.number)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} summoned creature {self.creature.number}, {self.creature.description}."

    def sums(self) -> str:
        return f"{self.strength} and {self.defence}"


@dataclass(frozen=True, slots=True)
class FireballedPlayer(Effect):
    bets: tuple[Card, ...]
    target: Seat
    shield: Suit | None

    def apply(self, field: Battlefield) -> Battlefield:
        return field if self.shield else field.with_life(self.target, -total(self.bets))

    def deed(self, names: Names) -> str:
        thrown = f"{names[self.seat]} threw a fireball at {names[self.target]}"
        if self.shield:
            return f"{thrown}, but protection from {self.shield} stopped it."
        return f"{thrown} for {total(self.bets)}."

    def sums(self) -> str:
        return "" if self.shield else _addition(self.bets)


@dataclass(frozen=True, slots=True)
class FireballedCreature(Effect):
    bets: tuple[Card, ...]
    target: Creature

    @property
    def kills(self) -> bool:
        return total(self.bets) >= self.target.health

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures([self.target._replace(damage=self.target.damage + total(self.bets))])

    def deed(self, names: Names) -> str:
        fate = "It died." if self.kills else "It survived."
        return f"{names[self.seat]} threw a fireball at {self.target} for {total(self.bets)}. {fate}"

    def sums(self) -> str:
        return _addition(self.bets)


@dataclass(frozen=True, slots=True)
class Protected(Effect):
    suit: Suit

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_protection(self.seat, self.suit)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} gained protection from {self.suit}."


@dataclass(frozen=True, slots=True)
class Destroyed(Effect):
    suit: Suit | None
    """None for every suit."""
    victims: tuple[Creature, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.without(self.victims)

    def deed(self, names: Names) -> str:
        deed = f"destroyed all enemy {self.suit}" if self.suit else "buried all enemy creatures"
        return f"{names[self.seat]} {deed}: {listed(self.victims) or 'there were none'}."


@dataclass(frozen=True, slots=True)
class Drained(Effect):
    damage: Sum
    gain: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage.result).with_life(self.seat, self.gain.result)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} drained {self.damage.result} life, and gained {self.gain.result}."

    def sums(self) -> str:
        return f"{self.damage} and {self.gain}"


@dataclass(frozen=True, slots=True)
class Stole(Effect):
    taken: tuple[Creature, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures(creature._replace(owner=self.seat, new=True) for creature in self.taken)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} stole all enemy creatures: {listed(self.taken) or 'there were none'}."


@dataclass(frozen=True, slots=True)
class Blasted(Effect):
    damage: int

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage)

    def deed(self, names: Names) -> str:
        return f"{names[self.seat]} blasted {names[opponent(self.seat)]} for {self.damage}."


def total(bets: tuple[Card, ...]) -> int:
    return sum(bet.value for bet in bets)


def _addition(bets: tuple[Card, ...]) -> str:
    return f"{' + '.join(str(bet.value) for bet in bets)} = {total(bets)}"
