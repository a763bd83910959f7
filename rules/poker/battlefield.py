"""What lasts from turn to turn: life, protections and creatures. All of it is public, and none is changed in place."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from rules.core.duel import SEATS
from rules.core.i18n import N_, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.poker.cards import Suit

TURNS = 10


class Creature(NamedTuple):
    """This is a summoned creature, as it stands at one moment."""

    number: int
    owner: Seat
    strength: int
    defence: int
    suit: Suit
    flying: bool = False
    trample: bool = False
    damage: int = 0
    new: bool = True
    """Summoned or stolen this turn."""
    tapped: int = 0
    """How many turns must end before it untaps."""

    @property
    def health(self) -> int:
        """The damage that would kill it now."""
        return self.defence - self.damage

    @property
    def figures(self) -> str:
        """Its strength, and what is left of its defence."""
        return f"{self.strength}/{self.health}"

    @property
    def powers(self) -> list[str]:
        return [N_("flying")] * self.flying + [N_("trample")] * self.trample

    @property
    def description(self) -> str:
        """As in “a 26/14 of hearts, with trample”."""
        if str(self.strength)[0] == "8" or self.strength in (11, 18):
            # Translators: the same as “a {figures} of {suit}”. English needs “an” before some numbers.
            creature = tr("an {figures} of {suit}", figures=self.figures, suit=self.suit.label)
        else:
            # Translators: a creature, as in “a 26/14 of hearts”. The figures are its strength and defence.
            creature = tr("a {figures} of {suit}", figures=self.figures, suit=self.suit.label)
        if not self.powers:
            return creature
        return tr("{creature}, with {powers}", creature=creature, powers=listed(map(tr, self.powers)))

    def can_block(self, attacker: "Creature") -> bool:
        return not self.tapped and (self.flying or not attacker.flying)

    def __str__(self) -> str:
        if self.damage:
            return tr("creature {number} ({figures}, wounded)", number=self.number, figures=self.figures)
        return tr("creature {number} ({figures})", number=self.number, figures=self.figures)


class Battlefield(NamedTuple):
    """This holds both players' life, protections and creatures. Each change returns a new one."""

    life: Mapping[Seat, int]
    protections: Mapping[Seat, tuple[Suit, ...]]
    creatures: Mapping[int, Creature]
    """The living, by number, in that order."""
    summoned: int = 0

    @classmethod
    def empty(cls, life: int) -> Self:
        return cls(dict.fromkeys(SEATS, life), dict.fromkeys(SEATS, ()), {})

    def army(self, seat: Seat) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.owner == seat]

    def ready(self, seat: Seat) -> list[Creature]:
        """Those able to attack."""
        return [creature for creature in self.army(seat) if not creature.new and not creature.tapped]

    def survivors(self) -> list[Seat]:
        return [seat for seat, life in self.life.items() if life > 0]

    def shield(self, seat: Seat, *suits: Suit) -> Suit | None:
        """The protection, if any, that keeps something of these suits from hurting the player."""
        return next((suit for suit in self.protections[seat] if suit in suits), None)

    def with_life(self, seat: Seat, change: int) -> Self:
        return self._replace(life={**self.life, seat: self.life[seat] + change})

    def with_protection(self, seat: Seat, suit: Suit) -> Self:
        return self._replace(protections={**self.protections, seat: tuple(sorted({*self.protections[seat], suit}))})

    def with_creatures(self, changed: Iterable[Creature]) -> Self:
        """Any whose damage has reached its defence dies."""
        creatures = dict(self.creatures)
        for creature in changed:
            creatures[creature.number] = creature
            if creature.health <= 0:
                del creatures[creature.number]
        return self._replace(creatures=creatures)

    def without(self, dead: Iterable[Creature]) -> Self:
        return self.with_creatures(creature._replace(damage=creature.defence) for creature in dead)

    def with_attackers(self, numbers: Iterable[int]) -> Self:
        return self.with_creatures(self.creatures[number]._replace(tapped=2) for number in numbers)

    def rested(self) -> Self:
        """As the next turn finds it."""
        return self.with_creatures(
            creature._replace(damage=0, new=False, tapped=max(0, creature.tapped - 1))
            for creature in self.creatures.values()
            if creature.damage or creature.new or creature.tapped
        )
