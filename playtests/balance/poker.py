from dataclasses import dataclass
from random import Random
from typing import Literal

from playtests.balance.rows import Balance, Plan
from rules.core.game import View
from rules.core.simulation import Player
from rules.poker.view import Phase, PokerView


@dataclass(frozen=True)
class HighestBet:
    """This player always bets the highest mana, and may also attack by rote."""

    attack: Literal["usual", "all", "none"] = "usual"

    def __call__(self, usual: Player, view: View, rng: Random) -> object:
        assert isinstance(view, PokerView)
        if view.phase is Phase.BET:
            return view.choices()[-1]
        if view.phase is Phase.ATTACK and self.attack != "usual":
            return view.choices()[-1 if self.attack == "all" else 0]
        return usual(view, rng)


BALANCE = Balance(
    normal=1000,
    hard=150,
    skill=100,
    rote={
        "highest bet": Plan(120, HighestBet()),
        "all attack": Plan(160, HighestBet("all")),
        "never attack": Plan(20, HighestBet("none")),
    },
)
