"""What hands do. Each effect changes the battlefield, and tells of itself with the sums behind its figures."""

from dataclasses import dataclass

from rules.core.duel import opponent
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker.base_effect import Effect, Sum, stopped_by
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.cards import Card, Suit, total

TIE_LIFE = 5


@dataclass(frozen=True, slots=True)
class Jabbed(Effect):
    """A player deals half their highest card, because both have nothing."""

    damage: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage.result)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} dealt {damage}, half their highest card."),
            N_("You dealt {damage}, half your highest card."),
            damage=self.damage.result,
        )

    def sums(self) -> str:
        return str(self.damage)


@dataclass(frozen=True, slots=True)
class SettledTie(Effect):
    """A player settles a tie: one of the two casts, and the other gains life."""

    caster: Seat

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.caster), TIE_LIFE)

    def deed(self, names: Names) -> str:
        if self.caster == self.seat:
            return self._say(
                names,
                N_("The hands tied. {name} chose the spell, so {other} gained {life} life."),
                N_("The hands tied. You chose the spell, so {other} gained {life} life."),
                N_("The hands tied. {name} chose the spell, so you gained {life} life."),
                life=TIE_LIFE,
            )
        return self._say(
            names,
            N_("The hands tied. {name} chose {life} life, and left the spell to {other}."),
            N_("The hands tied. You chose {life} life, and left the spell to {other}."),
            N_("The hands tied. {name} chose {life} life, and left the spell to you."),
            life=TIE_LIFE,
        )


@dataclass(frozen=True, slots=True)
class Outranked(Effect):
    """The weaker hand casts nothing, at a table where only the winner casts."""

    def apply(self, field: Battlefield) -> Battlefield:
        return field

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} had the weaker hand, and cast no spell."),
            N_("You had the weaker hand, and cast no spell."),
        )


@dataclass(frozen=True, slots=True)
class Burned(Effect):
    """A player who has nothing loses life equal to their bets."""

    bets: tuple[Card, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(self.seat, -total(self.bets))

    def deed(self, names: Names) -> str:
        return self._say(
            names, N_("{name} burned for {damage}."), N_("You burned for {damage}."), damage=total(self.bets)
        )

    def sums(self) -> str:
        return _addition(self.bets)


@dataclass(frozen=True, slots=True)
class Summoned(Effect):
    """A pair, two pair or three of a kind summons a creature."""

    creature: Creature
    strength: Sum
    defence: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures([self.creature])._replace(summoned=self.creature.number)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} summoned creature {number}, {creature}."),
            N_("You summoned creature {number}, {creature}."),
            number=self.creature.number,
            creature=self.creature.description,
        )

    def sums(self) -> str:
        return listed([self.strength, self.defence])


@dataclass(frozen=True, slots=True)
class FireballedPlayer(Effect):
    """A straight's fireball hits a player, unless they are protected from it."""

    bets: tuple[Card, ...]
    target: Seat
    shield: Suit | None

    def apply(self, field: Battlefield) -> Battlefield:
        return field if self.shield else field.with_life(self.target, -total(self.bets))

    def deed(self, names: Names) -> str:
        if self.target == self.seat:
            thrown = (
                N_("{name} threw a fireball at themselves for {damage}."),
                N_("You threw a fireball at yourself for {damage}."),
                "",
            )
        else:
            thrown = (
                N_("{name} threw a fireball at {other} for {damage}."),
                N_("You threw a fireball at {other} for {damage}."),
                N_("{name} threw a fireball at you for {damage}."),
            )
        deed = self._say(names, *thrown, damage=total(self.bets))
        return f"{deed} {stopped_by(self.shield)}" if self.shield else deed

    def sums(self) -> str:
        return "" if self.shield else _addition(self.bets)


@dataclass(frozen=True, slots=True)
class FireballedCreature(Effect):
    """A straight's fireball wounds or kills a creature."""

    bets: tuple[Card, ...]
    target: Creature

    @property
    def kills(self) -> bool:
        return total(self.bets) >= self.target.health

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures([self.target._replace(damage=self.target.damage + total(self.bets))])

    def deed(self, names: Names) -> str:
        deed = self._say(
            names,
            N_("{name} threw a fireball at {creature} for {damage}."),
            N_("You threw a fireball at {creature} for {damage}."),
            creature=self.target,
            damage=total(self.bets),
        )
        # Translators: “it” is a creature.
        fate = tr("It died.") if self.kills else tr("It survived.")
        return f"{deed} {fate}"

    def sums(self) -> str:
        return _addition(self.bets)


@dataclass(frozen=True, slots=True)
class Protected(Effect):
    """A flush protects its player from its suit for the rest of the game."""

    suit: Suit

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_protection(self.seat, self.suit)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} gained protection from {suit}."),
            N_("You gained protection from {suit}."),
            suit=self.suit.label,
        )


@dataclass(frozen=True, slots=True)
class Destroyed(Effect):
    """A flush destroys the enemy creatures of one suit, or four of a kind destroys them all."""

    suit: Suit | None
    """None for every suit."""
    victims: tuple[Creature, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.without(self.victims)

    def deed(self, names: Names) -> str:
        victims = _creature_list(self.victims)
        if self.suit:
            return self._say(
                names,
                N_("{name} destroyed all enemy {suit}: {creatures}."),
                N_("You destroyed all enemy {suit}: {creatures}."),
                suit=self.suit.label,
                creatures=victims,
            )
        return self._say(
            names,
            N_("{name} buried all enemy creatures: {creatures}."),
            N_("You buried all enemy creatures: {creatures}."),
            creatures=victims,
        )


@dataclass(frozen=True, slots=True)
class Drained(Effect):
    """A full house deals damage to the opponent, and gives life to its player."""

    damage: Sum
    gain: Sum

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage.result).with_life(self.seat, self.gain.result)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} drained {damage} life, and gained {gain}."),
            N_("You drained {damage} life, and gained {gain}."),
            damage=self.damage.result,
            gain=self.gain.result,
        )

    def sums(self) -> str:
        return listed([self.damage, self.gain])


@dataclass(frozen=True, slots=True)
class Stole(Effect):
    """A straight flush takes every enemy creature."""

    taken: tuple[Creature, ...]

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_creatures(creature._replace(owner=self.seat, new=True) for creature in self.taken)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} stole all enemy creatures: {creatures}."),
            N_("You stole all enemy creatures: {creatures}."),
            creatures=_creature_list(self.taken),
        )


@dataclass(frozen=True, slots=True)
class Blasted(Effect):
    """A straight flush or a royal flush deals damage that no protection stops."""

    damage: int

    def apply(self, field: Battlefield) -> Battlefield:
        return field.with_life(opponent(self.seat), -self.damage)

    def deed(self, names: Names) -> str:
        return self._say(
            names,
            N_("{name} blasted {other} for {damage}."),
            N_("You blasted {other} for {damage}."),
            N_("{name} blasted you for {damage}."),
            damage=self.damage,
        )


def _creature_list(creatures: tuple[Creature, ...]) -> str:
    # Translators: stands in place of an empty list of creatures, after a colon.
    return listed(creatures) or tr("there were none")


def _addition(bets: tuple[Card, ...]) -> str:
    return f"{' + '.join(str(bet.value) for bet in bets)} = {total(bets)}"
