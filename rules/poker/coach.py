"""Weighs a move by dealing the unseen cards many times, and explains it by the life and creatures at stake."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from rules.core.coach import Coach, chance_from_lead, percent
from rules.core.duel import opponent
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker.cards import DECK, Card, total
from rules.poker.combat import fight, strike
from rules.poker.computer import AVERAGE_MANA, TURNS_AHEAD
from rules.poker.effects import TIE_LIFE, Summoned
from rules.poker.forecast import Future
from rules.poker.hands import HAND_SIZE, Rank, best_hand
from rules.poker.move_types import Attack, Bet, Block, Move, Word
from rules.poker.spells import SUMMONING, Spell
from rules.poker.view import Phase, PokerView

WORK = 400
"""For each move weighed: futures × creatures, counting each player as one."""
CLEAR_MANA_LEAD = 14
DEALS = 400


class PokerCoach(Coach[PokerView, Move]):
    """This weighs and explains the moves of Battle Poker."""

    def chances(self, view: PokerView, seat: Seat, moves: Sequence[Move], rng: Random) -> list[float]:
        seed = rng.random()
        return [_chance(view, seat, move, seed) for move in moves]

    def reasons(self, view: PokerView, seat: Seat, move: Move, names: Names) -> list[str]:
        rival = names[opponent(seat)]
        match move:
            case Word.KEEP | Word.MULLIGAN:
                said = tr(
                    "Your two highest mana add up to {sum}. After a mulligan they add up to {usual} on average.",
                    sum=total(view.mana[seat][:2]),
                    usual=AVERAGE_MANA,
                )
            case Bet(mana):
                return _betting(view, seat, mana)
            case Attack():
                return _attacking(view, seat, move, rival)
            case Block():
                return _blocking(view, seat, move)
            case Word.SPELL:
                said = tr("You cast your spell, and {name} only gains {life} life.", name=rival, life=TIE_LIFE)
            case Word.LIFE:
                life = view.field.life[seat] + TIE_LIFE
                said = tr("Your life rises to {life}, and {name} casts a spell.", name=rival, life=life)
            case _:
                effect = view.to_cast[0].effect(move, view.field, view.options)
                said = tr("The result would be: {result}", result=effect.deed(names))
        return [said]


def _chance(view: PokerView, seat: Seat, move: Move, seed: float) -> float:
    if view.phase is Phase.MULLIGAN:
        mine = AVERAGE_MANA if move is Word.MULLIGAN else total(view.mana[seat][:2])
        return chance_from_lead((mine - max(AVERAGE_MANA, total(view.mana[opponent(seat)][:2]))) / CLEAR_MANA_LEAD)
    if isinstance(move, Bet) and not view.bets[seat]:
        later = replace(view, bets={**view.bets, seat: (move.mana,)})
        return max(_chance(later, seat, second, seed) for second in later.choices())
    rng = Random(seed)
    futures = (Future(view, seat, TURNS_AHEAD, rng) for _ in range(WORK // (2 + len(view.field.creatures))))
    return (1 + fmean(future.prospects_after(move) for future in futures)) / 2


def _betting(view: PokerView, seat: Seat, mana: Card) -> list[str]:
    hand, bets = view.hand, (*view.bets[seat], mana)
    assert hand
    if hand.rank is Rank.NOTHING:
        said = [tr("You have no hand yet, and about a {percent}% chance of making one.", percent=_to_make_a_hand(view))]
    else:
        said = [tr("You already hold {hand}, so you cannot burn.", hand=str(hand))]
    spell = Spell(seat, hand, bets)
    if not view.bets[seat]:
        others = listed((each.label for each in view.mana[seat] if each != mana), "or")
        said.append(tr("This leaves {cards} for your second bet, when you will have seen another card.", cards=others))
    elif hand.rank is Rank.NOTHING:
        said.append(
            tr(
                "If you miss, you may burn for {damage} of your {life} life.",
                damage=total(bets),
                life=view.field.life[seat],
            )
        )
    elif hand.rank in SUMMONING:
        effect = spell.effect(spell.choices(view.field)[0], view.field, view.options)
        assert isinstance(effect, Summoned)
        said.append(tr("With these bets it can summon {creature}.", creature=effect.creature.description))
    elif hand.rank is Rank.STRAIGHT:
        said.append(tr("With these bets its fireball deals {damage}.", damage=total(bets)))
    return said


def _to_make_a_hand(view: PokerView) -> int:
    rng, unseen = Random(0), [card for card in DECK if card not in view.blue_seen]
    deals = (tuple(rng.sample(unseen, HAND_SIZE - len(view.blue))) for _ in range(DEALS))
    return percent(fmean(best_hand(view.cards + view.blue + deal).rank is not Rank.NOTHING for deal in deals))


def _attacking(view: PokerView, seat: Seat, move: Attack, rival: str) -> list[str]:
    field, enemies = view.field, view.field.army(opponent(seat))
    if not move.attackers:
        threat = sum(strike(field, enemy).damage for enemy in enemies)
        return [
            tr("Your creatures stay free to block. {name}'s could deal {damage} in all.", name=rival, damage=threat)
        ]
    attackers = [field.creatures[number] for number in move.attackers]
    damage, life = sum(strike(field, each).damage for each in attackers), field.life[opponent(seat)]
    blocks = [strike(field, each, enemy) for each in attackers for enemy in enemies if enemy.can_block(each)]
    said = [tr("Unblocked, it deals {damage}, and {name} has {life} life.", damage=damage, name=rival, life=life)]
    if not blocks:
        said.append(tr("No creature can block it."))
    elif not any(block.kills_attacker for block in blocks):
        said.append(tr("No blocker is strong enough to kill one of your attackers."))
    return said


def _blocking(view: PokerView, seat: Seat, move: Block) -> list[str]:
    attackers = [number for number in view.attackers if view.field.creatures[number].owner != seat]
    hits, unblocked = (fight(view.field, attackers, [block]) for block in (move, Block()))
    damage, most = (sum(hit.damage for hit in each) for each in (hits, unblocked))
    if not move.pairs:
        return [
            tr(
                "You take {damage} of your {life} life, and risk no creature.",
                damage=damage,
                life=view.field.life[seat],
            )
        ]
    said = [tr("You take {damage} damage. With no block you would take {most}.", damage=damage, most=most)]
    if kills := sum(hit.kills_attacker for hit in hits):
        said.append(ngettext("You kill {n} attacker.", "You kill {n} attackers.", kills))
    if losses := sum(hit.kills_blocker for hit in hits):
        said.append(ngettext("You lose {n} blocker.", "You lose {n} blockers.", losses))
    return said


COACH = PokerCoach()
