"""Attacking and blocking."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.core.duel import opponent
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.words import listed
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.cards import Suit
from rules.poker.effects import Effect
from rules.poker.move_types import Attack, Block


@dataclass(frozen=True, slots=True)
class Struck(Effect):
    """One attacker's part in combat. No creature is in two, so they can be applied in any order."""

    attacker: Creature
    blocker: Creature | None
    shield: Suit | None

    @property
    def excess(self) -> int:
        """What gets past the blocker, if there is one."""
        if not self.blocker:
            return self.attacker.strength
        return max(0, self.attacker.strength - self.blocker.health) if self.attacker.trample else 0

    @property
    def damage(self) -> int:
        return 0 if self.shield else self.excess

    @property
    def kills_blocker(self) -> bool:
        return self.blocker is not None and self.attacker.strength >= self.blocker.health

    @property
    def kills_attacker(self) -> bool:
        return self.blocker is not None and self.blocker.strength >= self.attacker.health

    def apply(self, field: Battlefield) -> Battlefield:
        if self.blocker:
            pair = (self.attacker, self.blocker), (self.blocker, self.attacker)
            field = field.with_creatures(one._replace(damage=one.damage + other.strength) for one, other in pair)
        return field.with_life(opponent(self.seat), -self.damage)

    def deed(self, names: Names) -> str:
        owner, defender = names[self.seat], names[opponent(self.seat)]
        stopped = f"but protection from {self.shield} stopped it"
        if not self.blocker:
            blow = f"attacked {defender}, {stopped}" if self.shield else f"hit {defender} for {self.damage}"
            return f"{owner}'s creature {self.attacker.number} {blow}."
        fates = {
            (True, True): "both died",
            (True, False): "the attacker died",
            (False, True): "the blocker died",
            (False, False): "both survived",
        }
        fate = fates[self.kills_attacker, self.kills_blocker]
        fight = f"{owner}'s {self.attacker} was blocked by {self.blocker}: {fate}."
        if not self.excess:
            return fight
        return f"{fight} It trampled {defender}" + (f", {stopped}." if self.shield else f" for {self.damage}.")

    def sums(self) -> str:
        if self.blocker and self.damage:
            return f"{self.attacker.strength} − {self.blocker.health} = {self.damage}"
        return ""


def strike(field: Battlefield, attacker: Creature, blocker: Creature | None = None) -> Struck:
    return Struck(attacker.owner, attacker, blocker, field.shield(opponent(attacker.owner), attacker.suit))


def fight(field: Battlefield, attackers: Iterable[int], blocks: Iterable[Block]) -> list[Struck]:
    blockers = {attacker: field.creatures[blocker] for block in blocks for attacker, blocker in block.pairs}
    return [strike(field, field.creatures[number], blockers.get(number)) for number in attackers]


def possible_blocks(field: Battlefield, attackers: Iterable[int], seat: Seat) -> dict[int, list[int]]:
    """For each creature that attacks this seat, those that could block it."""
    army, threats = field.army(seat), [field.creatures[number] for number in attackers]
    return {
        threat.number: [creature.number for creature in army if creature.can_block(threat)]
        for threat in threats
        if threat.owner != seat
    }


def check_attack(field: Battlefield, seat: Seat, attack: Attack) -> None:
    advice = f"You can attack with {listed(creature.number for creature in field.ready(seat))}."
    _check_once(attack.attackers, "Creature {} can attack only once.")
    for number in attack.attackers:
        creature = _own_creature(field, seat, number, advice)
        if creature.tapped:
            raise Illegal(f"Creature {number} is tapped, because it attacked last turn. {advice}")
        if creature.new:
            raise Illegal(f"Creature {number} is new this turn, so it can only block. {advice}")


def check_block(field: Battlefield, attackers: Iterable[int], seat: Seat, block: Block) -> None:
    possible = possible_blocks(field, attackers, seat)
    for attacker, blocker in block.pairs:
        if attacker not in possible:
            raise Illegal(
                f"Creature {attacker} is not attacking you. Name the attacker first: {listed(possible, 'or')}."
            )
        able = listed(possible[attacker], "or")
        advice = f"You can block {attacker} with {able}." if able else f"None of your creatures can block {attacker}."
        if _own_creature(field, seat, blocker, advice).tapped:
            raise Illegal(f"Creature {blocker} is tapped, so it cannot block. {advice}")
        if blocker not in possible[attacker]:
            raise Illegal(f"Creature {attacker} flies, and {blocker} does not. {advice}")
    _check_once([attacker for attacker, _ in block.pairs], "Only one creature can block creature {}.")
    _check_once([blocker for _, blocker in block.pairs], "Creature {} can block only one attacker.")


def _own_creature(field: Battlefield, seat: Seat, number: int, advice: str) -> Creature:
    if number not in field.creatures:
        raise Illegal(f"There is no creature {number}. {advice}")
    if field.creatures[number].owner != seat:
        raise Illegal(f"Creature {number} is not yours. {advice}")
    return field.creatures[number]


def _check_once(numbers: Sequence[int], complaint: str) -> None:
    for number in numbers:
        if numbers.count(number) > 1:
            raise Illegal(complaint.format(number))
