from random import Random

from playtests.balance.rows import Balance, Plan
from playtests.questions.elementism import Declares
from rules.core.game import View
from rules.core.simulation import Player
from rules.elementism.cards import Element
from rules.elementism.habits import sound_turn, take_cards
from rules.elementism.moves import Change
from rules.elementism.view import ElementismView, Stage


def never_disrupts(usual: Player, view: View, rng: Random) -> object:
    assert isinstance(view, ElementismView)
    return sound_turn(view.hand, view.spell, rivals=()) if view.stage is Stage.PLAYING else usual(view, rng)


def hoards(usual: Player, view: View, rng: Random) -> object:
    """Lays nothing until no single card could stop the spell."""
    assert isinstance(view, ElementismView)
    move = view.stage is Stage.PLAYING and sound_turn(view.hand, view.spell, view.rivals)
    if isinstance(move, Change) and view.spell.plus(move.laid).weak_points():
        return take_cards(view.hand)
    return usual(view, rng)


def lays_and_fills(usual: Player, view: View, rng: Random) -> object:
    """Lays even a hand that makes no spell, so as to draw five more."""
    assert isinstance(view, ElementismView)
    if view.stage is not Stage.PLAYING:
        return usual(view, rng)
    move = sound_turn(view.hand, view.spell, view.rivals)
    return Change(view.hand) if view.hand.size and move == take_cards(view.hand) else move


BALANCE = Balance(
    normal=2000,
    hard=300,
    skill=400,
    three=2000,
    four=2000,
    rote={
        "never disrupt": Plan(100, never_disrupts),
        "hoard": Plan(100, hoards),
        "lay and fill": Plan(100, lays_and_fills),
        "weak to Fire": Plan(100, Declares(Element.FIRE)),
    },
)
