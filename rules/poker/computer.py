"""Battle Poker's computer players.

`easy` bets high on a made hand, casts the default, attacks with everything and blocks sensibly. `normal` also takes
mulligans, aims its spells and holds creatures back, by rules of thumb. `hard` deals the unseen cards at random some
dozens of times, and plays each likely move two turns on by those same rules.
"""

from itertools import combinations
from random import Random

from rules.core.computer import Computer, own_seat
from rules.poker import tactics
from rules.poker.battlefield import TURNS
from rules.poker.cards import total
from rules.poker.forecast import Future
from rules.poker.hands import Rank
from rules.poker.move_types import Attack, Bet, Block, Move, Word
from rules.poker.view import Phase, PokerView

POOR_MANA = 13
AVERAGE_MANA = 19
"""What the two highest of three cards add up to, on average."""
TURNS_AHEAD = 2
MOVES_TRIED = 5
WORK = 250
"""For one decision of `hard`: futures × moves tried × creatures, counting each player as one."""


class PokerComputer(Computer[PokerView]):
    """This plays Battle Poker at each level."""

    def random(self, view: PokerView, rng: Random) -> object:
        if view.phase is Phase.ATTACK:
            return Attack(tuple(each.number for each in view.field.ready(own_seat(view.seat)) if rng.random() < 0.5))
        if view.phase is Phase.BLOCK:
            return _any_block(view.possible_blocks(own_seat(view.seat)), rng)
        return super().random(view, rng)

    def easy(self, view: PokerView, rng: Random) -> Move:
        seat, choices = own_seat(view.seat), view.choices()
        match view.phase:
            case Phase.MULLIGAN:
                return Word.MULLIGAN if total(view.mana[seat][:2]) < POOR_MANA else Word.KEEP
            case Phase.BET:
                return choices[-1] if _has_spell(view) else choices[0]
            case Phase.ATTACK:
                return choices[-1]
            case Phase.BLOCK:
                return tactics.choose_block(view.field, view.attackers, seat, TURNS - view.turn)
        return choices[0]

    def normal(self, view: PokerView, rng: Random) -> Move:
        seat, choices, turns_left = own_seat(view.seat), view.choices(), TURNS - view.turn
        match view.phase:
            case Phase.MULLIGAN:
                return Word.MULLIGAN if total(view.mana[seat][:2]) <= AVERAGE_MANA else Word.KEEP
            case Phase.BET if not view.bets[seat]:
                # The middle mana belongs to both the boldest pair of bets and the safest.
                return Bet(view.mana[seat][1])
            case Phase.BET:
                can_afford_a_burn = turns_left and view.field.life[seat] > total(view.mana[seat][:2])
                return choices[-1] if _has_spell(view) or can_afford_a_burn else choices[0]
            case Phase.TIE:
                return Word.SPELL if turns_left else Word.LIFE
            case Phase.CAST:
                return tactics.choose_spell(view.field, view.to_cast[0], turns_left, view.options) or choices[0]
            case Phase.ATTACK:
                return tactics.choose_attack(view.field, seat, turns_left)
        return tactics.choose_block(view.field, view.attackers, seat, turns_left)

    def hard(self, view: PokerView, rng: Random) -> Move:
        seat, usual = own_seat(view.seat), self.normal(view, rng)
        if view.phase is Phase.MULLIGAN or (view.phase is Phase.BET and (not view.bets[seat] or _has_spell(view))):
            return usual
        others = [move for move in dict.fromkeys(view.choices() + _variations(usual)) if move != usual]
        if len(others) >= MOVES_TRIED:
            others.sort(key=Future(view, seat, 0, rng).prospects_after, reverse=True)
        moves = [usual, *others][:MOVES_TRIED]
        count = WORK // (len(moves) * (2 + len(view.field.creatures)))
        futures = [Future(view, seat, TURNS_AHEAD, rng) for _ in range(count)]
        return max(moves, key=lambda move: sum(future.prospects_after(move) for future in futures))


def _has_spell(view: PokerView) -> bool:
    return view.hand is not None and view.hand.rank is not Rank.NOTHING


def _variations(move: Move) -> list[Move]:
    """The same attack or block with one creature fewer."""
    match move:
        case Attack(attackers) if attackers:
            return list(map(Attack, combinations(attackers, len(attackers) - 1)))
        case Block(pairs) if pairs:
            return list(map(Block, combinations(pairs, len(pairs) - 1)))
    return []


def _any_block(possible: dict[int, list[int]], rng: Random) -> Block:
    """Evenly among all legal blocks: each of the smaller side picks a partner or none, until no two pick the same."""
    pairs = [(attacker, blocker) for attacker, able in possible.items() for blocker in able]
    side = min((0, 1), key=lambda side: len({pair[side] for pair in pairs}))
    pickers: dict[int, list[tuple[int, int] | None]] = {}
    for pair in pairs:
        pickers.setdefault(pair[side], [None]).append(pair)
    while True:
        picked = [pick for choices in pickers.values() if (pick := rng.choice(choices))]
        if len({pair[1 - side] for pair in picked}) == len(picked):
            return Block(tuple(sorted(picked)))


COMPUTER = PokerComputer()
