"""Attacking and blocking."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.core.duel import opponent
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.words import listed
from rules.poker.base_effect import Effect, stopped_by
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.cards import Suit
from rules.poker.move_types import Attack, Block


@dataclass(frozen=True, slots=True)
class Struck(Effect):
    """This is one attacker's part in combat. No creature is in two, so they can be applied in any order."""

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
        sentences = [self._duel(names, self.blocker) if self.blocker else self._blow(names)]
        if self.blocker and self.excess:
            # Translators: “it” is the attacking creature.
            usual = N_("It trampled {other} for {damage}.")
            sentences.append(self._say(names, usual, usual, N_("It trampled you for {damage}."), damage=self.excess))
        if self.shield and self.excess:
            sentences.append(stopped_by(self.shield))
        return " ".join(sentences)

    def _blow(self, names: Names) -> str:
        if self.shield:
            return self._say(
                names,
                N_("{name}'s creature {number} attacked {other}."),
                N_("Your creature {number} attacked {other}."),
                N_("{name}'s creature {number} attacked you."),
                number=self.attacker.number,
            )
        return self._say(
            names,
            N_("{name}'s creature {number} hit {other} for {damage}."),
            N_("Your creature {number} hit {other} for {damage}."),
            N_("{name}'s creature {number} hit you for {damage}."),
            number=self.attacker.number,
            damage=self.damage,
        )

    def _duel(self, names: Names, blocker: Creature) -> str:
        fates = {
            (True, True): N_("Both died."),
            (True, False): N_("The attacker died."),
            (False, True): N_("The blocker died."),
            (False, False): N_("Both survived."),
        }
        blocked = self._say(
            names,
            N_("{name} attacked with {attacker}, and {blocker} blocked it."),
            N_("You attacked with {attacker}, and {blocker} blocked it."),
            attacker=self.attacker,
            blocker=blocker,
        )
        return f"{blocked} {tr(fates[self.kills_attacker, self.kills_blocker])}"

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
    advice = tr("You can attack with {numbers}.", numbers=listed(creature.number for creature in field.ready(seat)))
    _check_once(attack.attackers, N_("Creature {number} can attack only once."))
    for number in attack.attackers:
        creature = _own_creature(field, seat, number, advice)
        if creature.tapped:
            raise _refusal(N_("Creature {number} is tapped, because it attacked last turn."), number, advice)
        if creature.new:
            raise _refusal(N_("Creature {number} is new this turn, so it can only block."), number, advice)


def check_block(field: Battlefield, attackers: Iterable[int], seat: Seat, block: Block) -> None:
    possible = possible_blocks(field, attackers, seat)
    for attacker, blocker in block.pairs:
        if attacker not in possible:
            advice = tr("Name the attacker first: {numbers}.", numbers=listed(possible, "or"))
            raise _refusal(N_("Creature {number} is not attacking you."), attacker, advice)
        if able := listed(possible[attacker], "or"):
            advice = tr("You can block {attacker} with {numbers}.", attacker=attacker, numbers=able)
        else:
            advice = tr("None of your creatures can block {attacker}.", attacker=attacker)
        if _own_creature(field, seat, blocker, advice).tapped:
            raise _refusal(N_("Creature {number} is tapped, so it cannot block."), blocker, advice)
        if blocker not in possible[attacker]:
            fault = tr("Creature {attacker} flies, and {blocker} does not.", attacker=attacker, blocker=blocker)
            raise Illegal(f"{fault} {advice}")
    _check_once([attacker for attacker, _ in block.pairs], N_("Only one creature can block creature {number}."))
    _check_once([blocker for _, blocker in block.pairs], N_("Creature {number} can block only one attacker."))


def _own_creature(field: Battlefield, seat: Seat, number: int, advice: str) -> Creature:
    if number not in field.creatures:
        raise _refusal(N_("There is no creature {number}."), number, advice)
    if field.creatures[number].owner != seat:
        raise _refusal(N_("Creature {number} is not yours."), number, advice)
    return field.creatures[number]


def _check_once(numbers: Sequence[int], complaint: str) -> None:
    for number in numbers:
        if numbers.count(number) > 1:
            raise _refusal(complaint, number)


def _refusal(complaint: str, number: int, advice: str = "") -> Illegal:
    return Illegal(f"{tr(complaint, number=str(number))} {advice}".rstrip())
