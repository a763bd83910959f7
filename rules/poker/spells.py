"""What a hand casts, what its player may choose about that, and who casts first."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.duel import SEATS, opponent
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import listed
from rules.poker import effects
from rules.poker.base_effect import Effect, Sum
from rules.poker.battlefield import Battlefield, Creature
from rules.poker.cards import FACES, Card, Suit, suit_list, total
from rules.poker.hands import Hand, Rank
from rules.poker.move_types import Destroy, Fireball, Move, Summon, Word
from rules.poker.options import PokerOptions

BLAST = 50
ROYAL_BLAST = 100
SUMMONING = (Rank.PAIR, Rank.TWO_PAIR, Rank.THREE_OF_A_KIND)


class Spell(NamedTuple):
    """This is a player's hand and bets, which together say what they cast."""

    seat: Seat
    hand: Hand
    bets: tuple[Card, ...]

    def choices(self, field: Battlefield) -> list[Move]:
        """The default comes first. There are none if the spell leaves nothing to choose."""
        match self.hand.rank:
            case rank if rank in SUMMONING:
                high, low = sorted(self.bets, reverse=True)
                suits = dict.fromkeys((high.suit, low.suit))
                return [Summon(one, other, suit) for one, other in ((high, low), (low, high)) for suit in suits]
            case Rank.STRAIGHT:
                enemy = opponent(self.seat)
                creatures = [Fireball(creature=each.number) for each in field.army(enemy) + field.army(self.seat)]
                return [Fireball(player=enemy), *creatures, Fireball(player=self.seat)]
            case Rank.FLUSH:
                return [Word.PROTECT, *map(Destroy, Suit)]
            case Rank.STRAIGHT_FLUSH:
                return [Word.BLAST, Word.STEAL]
        return []

    def explain_refusal(self, move: Move, field: Battlefield) -> None:
        """Raises `Illegal` for a move that is of the right kind but not among the choices."""
        if isinstance(move, Summon) and self.hand.rank in SUMMONING:
            if {move.strength, move.defence} != set(self.bets):
                bets = listed(bet.label for bet in self.bets)
                raise Illegal(tr("You bet {cards}. Name one for strength and then the other for defence.", cards=bets))
            suits = suit_list(dict.fromkeys(bet.suit for bet in self.bets), "or")
            raise Illegal(tr("A creature has the suit of one of your bets: {suits}.", suits=suits))
        if isinstance(move, Fireball) and self.hand.rank is Rank.STRAIGHT:
            fault = tr("There is no creature {number}.", number=str(move.creature))
            others = listed(field.creatures, "or")
            advice = (
                tr("Aim at a player, or at creature {numbers}.", numbers=others) if others else tr("Aim at a player.")
            )
            raise Illegal(f"{fault} {advice}")

    def effect(self, move: Move | None, field: Battlefield, options: PokerOptions) -> Effect:
        """`move` is one of the choices, or None where there are none."""
        seat, enemies = self.seat, tuple(field.army(opponent(self.seat)))
        match move:
            case Summon():
                return self._summoning(move, field, options)
            case Fireball(player, 0):
                shield = field.shield(player, *(bet.suit for bet in self.bets))
                return effects.FireballedPlayer(seat, self.bets, player, shield)
            case Fireball(_, number):
                return effects.FireballedCreature(seat, self.bets, field.creatures[number])
            case Word.PROTECT if self.hand.suit:
                return effects.Protected(seat, self.hand.suit)
            case Destroy(suit):
                return effects.Destroyed(seat, suit, tuple(enemy for enemy in enemies if enemy.suit is suit))
            case Word.STEAL:
                return effects.Stole(seat, enemies)
            case Word.BLAST:
                return effects.Blasted(seat, BLAST)
        return self._without_choice(enemies, options)

    def figure(self, mana: Card, options: PokerOptions) -> Sum:
        """The strength or defence that this mana would give a creature."""
        divisor = options.pair_divisor if self.hand.rank is Rank.PAIR else options.strong_divisor
        return Sum(self.hand.values[0], divisor, mana.value, least=1)

    def _summoning(self, move: Summon, field: Battlefield, options: PokerOptions) -> Effect:
        strength, defence = self.figure(move.strength, options), self.figure(move.defence, options)
        flying, trample = self.hand.rank is Rank.THREE_OF_A_KIND, self.hand.values[0] in FACES
        creature = Creature(field.summoned + 1, self.seat, strength.result, defence.result, move.suit, flying, trample)
        return effects.Summoned(self.seat, creature, strength, defence)

    def _without_choice(self, enemies: tuple[Creature, ...], options: PokerOptions) -> Effect:
        match self.hand.rank:
            case Rank.NOTHING:
                return effects.Burned(self.seat, self.bets)
            case Rank.FULL_HOUSE:
                (three, pair), (low, high) = self.hand.values, sorted(bet.value for bet in self.bets)
                divisor = options.drain_divisor
                return effects.Drained(self.seat, Sum(pair, divisor, low), Sum(three, divisor, high))
            case Rank.FOUR_OF_A_KIND:
                return effects.Destroyed(self.seat, None, enemies)
        return effects.Blasted(self.seat, ROYAL_BLAST)


class Casting(NamedTuple):
    """This is what follows a showdown: effects that nobody chooses, and then spells in order or a tie to settle."""

    opening: tuple[Effect, ...] = ()
    spells: tuple[Spell, ...] = ()
    tie_chooser: Seat | None = None


def order_casting(spells: Mapping[Seat, Spell], turn: int, options: PokerOptions) -> Casting:
    weak, strong = sorted(spells.values(), key=lambda spell: spell.hand.strength)
    if strong.hand.rank is Rank.NOTHING:
        return Casting(tuple(effects.Jabbed(seat, Sum(spells[seat].hand.values[0], 2)) for seat in SEATS))
    if weak.hand.rank is strong.hand.rank and (options.ties == "category" or weak.hand.values == strong.hand.values):
        return Casting(tie_chooser=max(SEATS, key=lambda seat: (total(spells[seat].bets), seat % 2 == turn % 2)))
    if options.casting == "winner" and weak.hand.rank is not Rank.NOTHING:
        return Casting((effects.Outranked(weak.seat),), (strong,))
    return Casting(spells=(weak, strong))
