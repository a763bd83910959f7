"""One guess at the hidden cards, played to its end by rule of thumb."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, cycle, islice
from random import Random

from rules.core.names import Seat
from rules.elementism.cards import ELEMENTS, FULL_HAND, Cards, Element
from rules.elementism.habits import sound_turn, wants_a_card
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move
from rules.elementism.view import ElementismView, Player

MOST_ROUNDS = 8
"""Nearly every game is over by then."""
CARDS_AHEAD = 24


@dataclass(slots=True, eq=False)
class Sitter:
    """This is one player of an imagined game."""

    seat: Seat
    weakness: Element
    spell: Cards
    hand: Cards
    draws: Iterator[Element]


class Guess:
    """This holds hands and draws that fit a view. Each seat has its own draws, so all moves meet the same luck."""

    def __init__(self, view: ElementismView, rng: Random) -> None:
        self.view = view
        unseen = _unseen(view)
        self.hands = {
            seat: view.hand if seat == view.seat else _guess_hand(view, player, unseen, rng)
            for seat, player in view.players.items()
        }
        self.draws = {seat: rng.choices(unseen, k=CARDS_AHEAD) for seat in view.players}

    def worth(self, move: Move) -> tuple[float, int]:
        """The mover's share of the win after `move`, and how many turns it took to find out."""
        view, table = self.view, self._table()
        me = table[0]
        rounds_left = view.options.rounds - max(view.round, 1)
        later = [sitter for sitter in table if sitter.seat > me.seat]
        in_seat_order = sorted(table, key=lambda sitter: sitter.seat)
        if isinstance(move, Declare):
            me.weakness, shedders = move.weakness, in_seat_order
        else:
            _apply(move, me, table)
            shedders = [me] if view.round else [me, *later]
        for sitter in shedders:
            _shed(sitter, _after(sitter, table))
        turns = list(chain(later if view.round else in_seat_order, in_seat_order * min(rounds_left, MOST_ROUNDS)))
        for number, sitter in enumerate(turns, 1):
            rivals = _after(sitter, table)
            turn = sound_turn(sitter.hand, sitter.spell, rivals)
            if isinstance(turn, Cast):
                return float(sitter is me), number
            _apply(turn, sitter, table)
            _shed(sitter, rivals)
        return 1 / len(table), len(turns) + 1

    def _table(self) -> list[Sitter]:
        """The mover first, and then in order of play."""
        me = [player for player in self.view.players.values() if player.seat == self.view.seat]
        return [
            Sitter(
                player.seat,
                self.hands[player.seat].scarcest if player.weakness is None else player.weakness,
                player.spell,
                self.hands[player.seat],
                chain(self.draws[player.seat], cycle(ELEMENTS)),
            )
            for player in me + self.view.rivals
        ]


def _unseen(view: ElementismView) -> list[Element]:
    if not view.options.deck:
        return list(ELEMENTS)
    unseen = Cards([view.options.deck // len(ELEMENTS)] * len(ELEMENTS)).minus(view.discards)
    for player in view.players.values():
        unseen = unseen.minus(player.spell).minus(view.hand if player.seat == view.seat else player.known)
    return unseen.spread() or list(ELEMENTS)


def _guess_hand(view: ElementismView, rival: Player, unseen: list[Element], rng: Random) -> Cards:
    has_shed = view.round or (rival.seat < (view.seat or 0) and view.weakness is not None)
    pool = [card for card in unseen if not (has_shed and card is rival.weakness)] or ELEMENTS
    counts = list(Cards.of(rng.choices(pool, k=rival.hand_size - rival.known.size)))
    if not has_shed and rival.weakness is not None:
        # Players are most likely to choose what they hold least of.
        least = rng.choice([card for card in ELEMENTS if counts[card] == min(counts)])
        counts[least], counts[rival.weakness] = counts[rival.weakness], counts[least]
    return rival.known.plus(Cards(counts))


def _after(sitter: Sitter, table: list[Sitter]) -> list[Sitter]:
    place = table.index(sitter)
    return table[place + 1 :] + table[:place]


def _apply(move: Move, sitter: Sitter, table: list[Sitter]) -> None:
    match move:
        case Change(laid, taken):
            sitter.hand = sitter.hand.minus(laid).plus(taken)
            sitter.spell = sitter.spell.plus(laid).minus(taken)
        case Disrupt(seat, element):
            target = next(other for other in table if other.seat == seat)
            sitter.hand, target.spell = sitter.hand.less_one(element.opposite), target.spell.less_one(element)
        case Fill():
            sitter.hand = sitter.hand.plus(Cards.of(islice(sitter.draws, FULL_HAND - sitter.hand.size)))
        case Draw():
            sitter.hand = sitter.hand.plus_some(next(sitter.draws))
        case Give(seat):
            receiver = next(other for other in table if other.seat == seat)
            receiver.hand = receiver.hand.plus_some(sitter.weakness)
            sitter.hand = sitter.hand.less_one(sitter.weakness).plus_some(next(sitter.draws))
        case Discard(every):
            sitter.hand = sitter.hand.plus_some(sitter.weakness, -sitter.hand[sitter.weakness] if every else -1)


def _shed(sitter: Sitter, rivals: list[Sitter]) -> None:
    while sitter.hand[sitter.weakness]:
        receivers = [rival for rival in rivals if rival.weakness is not sitter.weakness]
        giving = receivers and wants_a_card(sitter.hand, sitter.spell, sitter.weakness)
        _apply(Give(receivers[-1].seat) if giving else Discard(every=True), sitter, rivals)
