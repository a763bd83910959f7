"""Rules of thumb: quick enough to play imagined turns with, and good enough to be the `normal` player."""

from collections.abc import Iterable
from math import tanh

from rules.core.duel import opponent
from rules.core.names import Seat
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.combat import Struck, strike
from rules.poker.move_types import Attack, Block, Move
from rules.poker.options import PokerOptions
from rules.poker.spells import SUMMONING, Spell

CREATURE_SPAN = 3
"""A creature with this many turns left has its full worth."""


def worth(field: Battlefield, creature: Creature, turns_left: int) -> float:
    """In points of life."""
    enemy = opponent(creature.owner)
    threat = min(creature.strength, field.life[enemy]) * (0.7 + 0.3 * creature.flying + 0.15 * creature.trample)
    if creature.suit in field.protections[enemy]:
        threat *= 0.3
    body = 8 + 0.2 * min(creature.defence, 60)
    return (threat + body) * min(1, turns_left / CREATURE_SPAN)


def prospects(field: Battlefield, seat: Seat, turns_left: int) -> float:
    """From -1 for a certain loss to 1 for a certain win."""
    mine, theirs = field.life[seat], field.life[opponent(seat)]
    if min(mine, theirs) <= 0:
        return (mine > 0) - (theirs > 0)
    if not turns_left:
        return (mine > theirs) - (mine < theirs)
    lead: float = mine - theirs
    for creature in field.creatures.values():
        lead += worth(field, creature, turns_left) * (1 if creature.owner == seat else -1)
    return tanh(lead / (20 + (mine + theirs) / 2))


def choose_spell(field: Battlefield, spell: Spell, turns_left: int, options: PokerOptions) -> Move | None:
    """None where there is nothing to choose."""

    def result(move: Move) -> float:
        return prospects(spell.effect(move, field, options).apply(field), spell.seat, turns_left)

    choices = spell.choices(field)
    if spell.hand.rank in SUMMONING and not field.protections[opponent(spell.seat)]:
        return choices[0]
    return max(choices, key=result, default=None)


def choose_attack(field: Battlefield, seat: Seat, turns_left: int) -> Attack:
    """Send each creature that no blocker would beat, unless it is needed at home."""
    enemy, ready = opponent(seat), field.ready(seat)
    enemies = field.army(enemy)
    attackers = [
        creature
        for creature in ready
        if not field.shield(enemy, creature.suit)
        and all(
            _gain(field, strike(field, creature, each), turns_left) >= 0 for each in enemies if each.can_block(creature)
        )
    ]
    danger = sum(strike(field, each).damage for each in enemies)
    wins = sum(each.strength for each in attackers) >= field.life[enemy] and all(each.tapped for each in enemies)
    if danger >= field.life[seat] and not wins:
        spare = len(field.army(seat)) - len(enemies)
        attackers = sorted(attackers, key=lambda each: -each.strength)[: max(0, spare)]
    return Attack(tuple(sorted(creature.number for creature in attackers)))


def choose_block(field: Battlefield, attackers: Iterable[int], seat: Seat, turns_left: int) -> Block:
    """Meet the hardest hitters first, each with the blocker that gains most, if any does."""
    hits = [strike(field, field.creatures[number]) for number in attackers if field.creatures[number].owner != seat]
    incoming, free, pairs = sum(hit.damage for hit in hits), field.army(seat), []
    for hit in sorted(hits, key=lambda hit: -hit.damage):
        life_price = 10 if incoming >= field.life[seat] else 1
        fights = [hit, *(strike(field, hit.attacker, each) for each in free if each.can_block(hit.attacker))]
        best = min(fights, key=lambda fight: _gain(field, fight, turns_left, life_price))
        if best.blocker:
            incoming -= hit.damage - best.damage
            free.remove(best.blocker)
            pairs.append((hit.attacker.number, best.blocker.number))
    return Block(tuple(sorted(pairs)))


def _gain(field: Battlefield, fight: Struck, turns_left: int, life_price: float = 1) -> float:
    """For the attacker."""
    gain = fight.damage * life_price
    if fight.blocker and fight.kills_blocker:
        gain += worth(field, fight.blocker, turns_left)
    if fight.kills_attacker:
        gain -= worth(field, fight.attacker, turns_left)
    return gain
