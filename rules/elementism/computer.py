"""`easy` lays the barest spell that it can, stops a ready one with any card that will do it, and gives away all
that it sheds. `normal` backs its spell with its whole hand, disrupts with a card that it can spare, and gives only
when it needs a card. `hard` guesses the hidden cards many times, and plays each likely move to the end as `normal`
would go on, which teaches it to leave a ready spell for the next player to stop.
"""

from random import Random

from rules.core.computer import Computer, random_choice
from rules.elementism.cards import Cards
from rules.elementism.habits import blocks, sound_turn, take_cards, wants_a_card
from rules.elementism.imagining import Guess
from rules.elementism.move_types import Cast, Change, Declare, Discard, Move
from rules.elementism.view import ElementismView, Stage

EFFORT = 1200
"""Imagined turns for each player at the table."""
HEAD_START = 1.5
"""Imagined wins by which another move must beat the habit, lest a lucky few guesses decide."""
HALVINGS = 4
"""After each, the worse half of the moves is dropped."""


class ElementismComputer(Computer[ElementismView]):
    """This plays Elementism at each of the three levels."""

    def random(self, view: ElementismView, rng: Random) -> object:
        move = random_choice(view, rng)
        if not isinstance(move, Change):
            return move
        spell = view.spell
        while spell == view.spell:
            spell = Cards(rng.randint(0, count) for count in view.spell.plus(view.hand))
        return Change.between(view.spell, spell)

    def easy(self, view: ElementismView, rng: Random) -> Move:
        if view.stage is Stage.DECLARING:
            return Declare(view.hand.scarcest)
        if view.stage is Stage.SHEDDING:
            return rng.choice(view.gifts())
        if view.spell.can_be_cast:
            return Cast()
        if stops := blocks(view.hand, view.rivals):
            return rng.choice(stops)
        ways = view.spell.completions(view.hand)
        return Change(ways[0]) if ways else take_cards(view.hand)

    def normal(self, view: ElementismView, rng: Random) -> Move:
        if view.weakness is None:
            return Declare(view.hand.scarcest)
        if view.stage is Stage.SHEDDING:
            return view.gifts()[-1] if wants_a_card(view.hand, view.spell, view.weakness) else Discard(every=True)
        return sound_turn(view.hand, view.spell, view.rivals)

    def hard(self, view: ElementismView, rng: Random) -> Move:
        habit = self.normal(view, rng)
        if isinstance(habit, Cast):
            return habit
        wins = dict.fromkeys(_likely_moves(view), 0.0) | {habit: HEAD_START}
        for _ in range(HALVINGS):
            effort = EFFORT * len(view.players) // HALVINGS
            while effort > 0 and len(wins) > 1:
                guess = Guess(view, rng)
                for move in wins:
                    share, turns = guess.worth(move)
                    wins[move] += share
                    effort -= turns + len(view.players)
            wins = dict(sorted(wins.items(), key=lambda tried: -tried[1])[: max(2, (len(wins) + 1) // 2)])
        return next(iter(wins))


def _likely_moves(view: ElementismView) -> list[Move]:
    """Every move, but of changes only those that make the spell ready with the least, or with all but one card."""
    moves: list[Move] = [move for move in view.choices() if not isinstance(move, Change)]
    if view.stage is Stage.PLAYING:
        lays = [*view.spell.completions(view.hand), view.hand, *map(view.hand.less_one, view.hand.kinds)]
        moves += [Change(laid) for laid in lays if laid.size and view.spell.plus(laid).can_be_cast]
        if view.options.short_deal and view.hand.size and not view.spell.plus(view.hand).can_be_cast:
            moves.append(Change(view.hand))  # A short hand seldom makes a spell, and an empty one fills with five.
    return moves


COMPUTER = ElementismComputer()
