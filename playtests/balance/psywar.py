from dataclasses import dataclass
from random import Random

from playtests.balance.rows import Balance, Plan
from playtests.trials import Habit
from rules.core.game import View
from rules.core.simulation import Player
from rules.psywar import moves
from rules.psywar.view import PsywarView


@dataclass(frozen=True)
class Splits:
    """Defends with the same part of every budget, and attacks with the rest."""

    percent: int

    def __call__(self, usual: Player, view: View, rng: Random) -> moves.Plan:
        assert isinstance(view, PsywarView)
        defence = view.budget * self.percent // 100
        return moves.Plan(defence, ((view.targets[0], view.budget - defence),))


@dataclass(frozen=True)
class SavesThenStrikes:
    """Defends with a part of the rival's budget. It saves the rest until it is the richer, and then attacks with it."""

    percent: int

    def __call__(self, usual: Player, view: View, rng: Random) -> moves.Plan:
        assert isinstance(view, PsywarView)
        rival = view.targets[0]
        defence = min(view.budget, view.budgets[rival] * self.percent // 100)
        is_richer = view.budget > view.budgets[rival]
        return moves.Plan(defence, ((rival, view.budget - defence),) if is_richer else ())


HABITS: dict[str, Habit] = {
    "all defence": Splits(100),
    "two thirds defence": Splits(67),
    "half and half": Splits(50),
    "one third defence": Splits(33),
    "all in": Splits(0),
    "save half, then strike": SavesThenStrikes(50),
    "save a third, then strike": SavesThenStrikes(67),
    "save all, then strike": SavesThenStrikes(0),
}
BALANCE = Balance(
    normal=600,
    hard=300,
    skill=100,
    three=300,
    four=200,
    rote={name: Plan(50, habit) for name, habit in HABITS.items()},
)
