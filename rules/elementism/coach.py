"""Weighs a move by guessing the hidden cards many times, and explains it by what it does to the spells."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from rules.core.coach import Coach
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.elementism.cards import ELEMENTS, FULL_HAND, Cards
from rules.elementism.imagining import Guess
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Fill, Give, Move
from rules.elementism.view import ElementismView

GUESSES = 1200
"""Shared among the players, since a larger table takes longer to play out."""


class ElementismCoach(Coach[ElementismView, Move]):
    """This weighs and explains the moves of Elementism."""

    def chances(self, view: ElementismView, seat: Seat, moves: Sequence[Move], rng: Random) -> list[float]:
        guesses = [Guess(view, rng) for _ in range(GUESSES // len(view.players))]
        return [1 if isinstance(move, Cast) else fmean(guess.worth(move)[0] for guess in guesses) for move in moves]

    def reasons(self, view: ElementismView, seat: Seat, move: Move, names: Names) -> list[str]:
        match move:
            case Cast():
                return [tr("Your spell is ready, so casting it wins the game.")]
            case Declare(weakness) if count := view.hand[weakness]:
                shed = ngettext(
                    "With {element} as your weakness, you must shed {n} card.",
                    "With {element} as your weakness, you must shed {n} cards.",
                    count,
                    element=weakness.title,
                )
                return [shed]
            case Declare(weakness):
                return [tr("You hold no {element}, so you have nothing to shed.", element=weakness.title)]
            case Give(receiver):
                return [tr("{name} gets a card that you cannot keep, and you draw a new one.", name=names[receiver])]
            case Discard():
                return [tr("A discard helps no rival."), _outlook(view)]
            case Disrupt(target, element):
                return _disruption(view, target, view.players[target].spell.less_one(element), names)
            case Change(laid, taken):
                return _laying(view.spell.plus(laid).minus(taken))
        count = FULL_HAND - view.hand.size if isinstance(move, Fill) else 1
        return [ngettext("It brings you {n} new card.", "It brings you {n} new cards.", count), _outlook(view)]


def _outlook(view: ElementismView) -> str:
    kept = view.hand if view.weakness is None else view.hand.plus_some(view.weakness, -view.to_shed)
    held = view.spell.plus(kept)
    if held.can_be_cast:
        return tr("The cards that you keep can already make a spell.")
    if wanted := [card.title for card in ELEMENTS if card != view.weakness and held.plus_some(card).can_be_cast]:
        return tr("One more card of {elements} would make a spell.", elements=listed(wanted, "or"))
    return tr("You are at least two cards short of a spell.")


def _disruption(view: ElementismView, target: Seat, left: Cards, names: Names) -> list[str]:
    if view.players[target].spell.can_be_cast and not left.can_be_cast:
        return [tr("{name}'s spell is ready to win, and this stops it.", name=names[target])]
    return [tr("It leaves {name}'s spell with {cards}.", name=names[target], cards=str(left))]


def _laying(spell: Cards) -> list[str]:
    if not spell.can_be_cast:
        return [tr("Your spell then holds {cards}.", cards=str(spell))]
    ready = tr("It makes your spell ready, so you win next turn unless you are stopped.")
    if dangers := [element.opposite.title for element in spell.weak_points()]:
        return [ready, tr("One card of {elements} could stop it.", elements=listed(dangers, "or"))]
    return [ready, tr("No single card can stop it.")]


COACH = ElementismCoach()
