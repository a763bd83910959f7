"""Sets up one turn of Battle Poker, with chosen cards and any creatures already in play."""

import pytest

from rules.core.refusals import Refusal
from rules.poker.battlefield import Creature
from rules.poker.cards import Suit, read_card
from tests.rules.playing import Played

ANN, BOB = 1, 2
MANA = {ANN: "Kh 7d 2c", BOB: "9s 4c 3d"}
BLUE = "2s 6h 8d Jc Qs"
NOTHING = "3h 4h"
"""For Bob, whom it burns for 7."""
BETS = ("Ann: bet Kh", "Bob: bet 4c", "Ann: bet 7d", "Bob: bet 3d")


def cards(text):
    return [read_card(card) for card in text.split()]


def creature(number, owner, strength, defence, suit=Suit.CLUBS, new=False, **traits):
    return Creature(number, owner, strength, defence, suit, new=new, **traits)


class Turn(Played):
    """The first turn after `bets`. Unless told otherwise, Ann bets 13 and 7, and Bob 4 and 3."""

    def __init__(self, ann, bob=NOTHING, blue=BLUE, *, army=(), shields=(), bets=BETS, mana=MANA, **options):
        draws = {"red:1": f"{mana[ANN]} {ann}".split(), "red:2": f"{mana[BOB]} {bob}".split(), "blue": blue.split()}
        super().__init__("poker", "Ann: keep", "Bob: keep", draws=draws, **options)
        self.game.field = self.game.field.with_creatures(army)._replace(summoned=len(army))
        for seat, suit in shields:
            self.game.field = self.game.field.with_protection(seat, suit)
        self.then(*bets)

    def then(self, *moves):
        for move in moves:
            name, _, text = move.rpartition(": ")
            step = self.match.play(self.names.find(name), text, self.names) if name else self.match.agree(text)
            self.events += step.events
        return self

    def refuses(self, move):
        before = [self.game.view(seat) for seat in (None, ANN, BOB)]
        with pytest.raises(Refusal) as refused:
            self.then(move)
        assert [self.game.view(seat) for seat in (None, ANN, BOB)] == before
        return str(refused.value)

    def idle(self):
        """Make default moves up to the next turn."""
        turn = self.game.turn
        while self.game.turn == turn and not self.game.outcome:
            seat = self.game.waiting()[0]
            self.then(f"{self.names[seat]}: {self.game.default_move(seat)}")
        return self

    @property
    def life(self):
        return tuple(self.scores.values())

    @property
    def creatures(self):
        return self.view().field.creatures

    @property
    def told(self):
        return self.view().account.tell(self.names)
