from random import Random

from playtests.balance.rows import Balance, Plan
from rules.core.game import View
from rules.core.simulation import Player
from rules.kodo.view import KodoView


def first_legal(usual: Player, view: View, rng: Random) -> object:
    return view.choices()[0]


def echoes(usual: Player, view: View, rng: Random) -> object:
    """Says the last keyword again whenever that is no foul."""
    assert isinstance(view, KodoView)
    return view.recent[-1] if view.recent and view.recent[-1] in view.legal else rng.choice(view.legal)


BALANCE = Balance(
    normal=500,
    hard=60,
    skill=20,
    three=500,
    four=500,
    rote={"first legal": Plan(12, first_legal), "echo": Plan(12, echoes)},
)
