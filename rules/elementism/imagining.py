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
class ImaginedPlayer:
    """This is one player of an imagined game."""

    seat: Seat
    weakness: Element
    spell: Cards
    hand: Cards
    draws: Iterator[Element]


Sitter = ImaginedPlayer
"""It was released under this name."""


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
        later = [player for player in table if player.seat > me.seat]
        in_seat_order = sorted(table, key=lambda player: player.seat)
        if isinstance(move, Declare):
            me.weakness, shedders = move.weakness, in_seat_order
        else:
            _apply(move, me, table)
            shedders = [me] if view.round else [me, *later]
        for player in shedders:
            _shed(player, _after(player, table))
        turns = list(chain(later if view.round else in_seat_order, in_seat_order * min(rounds_left, MOST_ROUNDS)))
        for number, player in enumerate(turns, 1):
            rivals = _after(player, table)
            turn = sound_turn(player.hand, player.spell, rivals)
            if isinstance(turn, Cast):
                return float(player is me), number
            _apply(turn, player, table)
            _shed(player, rivals)
        return 1 / len(table), len(turns) + 1

    def _table(self) -> list[ImaginedPlayer]:
        """The mover first, and then in order of play."""
        me = [player for player in self.view.players.values() if player.seat == self.view.seat]
        return [
            ImaginedPlayer(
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
    unseen = view.options.full_deck.minus(view.discards)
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


def _after(player: ImaginedPlayer, table: list[ImaginedPlayer]) -> list[ImaginedPlayer]:
    place = table.index(player)
    return table[place + 1 :] + table[:place]


def _apply(move: Move, player: ImaginedPlayer, table: list[ImaginedPlayer]) -> None:
    match move:
        case Change(laid, taken):
            moved = laid.minus(taken)
            player.hand, player.spell = player.hand.minus(moved), player.spell.plus(moved)
        case Disrupt(seat, element):
            target = next(other for other in table if other.seat == seat)
            player.hand, target.spell = player.hand.less_one(element.opposite), target.spell.less_one(element)
        case Fill():
            player.hand = player.hand.plus(Cards.of(islice(player.draws, FULL_HAND - player.hand.size)))
        case Draw():
            player.hand = player.hand.plus_some(next(player.draws))
        case Give(seat):
            receiver = next(other for other in table if other.seat == seat)
            receiver.hand = receiver.hand.plus_some(player.weakness)
            player.hand = player.hand.less_one(player.weakness).plus_some(next(player.draws))
        case Discard(every):
            player.hand = player.hand.plus_some(player.weakness, -player.hand[player.weakness] if every else -1)


def _shed(player: ImaginedPlayer, rivals: list[ImaginedPlayer]) -> None:
    while player.hand[player.weakness]:
        receivers = [rival for rival in rivals if rival.weakness is not player.weakness]
        giving = receivers and wants_a_card(player.hand, player.spell, player.weakness)
        _apply(Give(receivers[-1].seat) if giving else Discard(every=True), player, rivals)
