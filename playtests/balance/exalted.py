from dataclasses import dataclass
from random import Random

from playtests.balance.rows import Balance, Plan
from rules.core.game import View
from rules.core.simulation import Player
from rules.exalted.charms import EVERY_CHARM, AnyCharm, Charm, ExtraCharm
from rules.exalted.limits import timings, uses
from rules.exalted.moves import Attack, Bid, Defend, End, Heaven, Move, Spend
from rules.exalted.position import Stage
from rules.exalted.view import ExaltedView


@dataclass(frozen=True)
class Rote:
    """Makes one bid, spends every bonus die, and always uses as much as it can of the first Charm that fits."""

    charms: tuple[AnyCharm, ...]
    bid: int = 4
    attacks: bool = True

    def __call__(self, usual: Player, view: View, rng: Random) -> Move:
        assert isinstance(view, ExaltedView)
        assert view.seat
        player = view.position.players[view.seat]
        largest = {use.charm: use for use in uses(player, timings(view.position, view.seat))}
        use = next((largest[charm] for charm in self.charms if charm in largest), None)
        match view.position.stage:
            case Stage.BID:
                return Bid(self.bid, use)
            case Stage.SHORTFALL:
                return Heaven(0)
            case Stage.TURN:
                return Attack() if self.attacks and Attack() in view.decisions() else Defend()
            case Stage.FIGHT:
                return Spend(0 if use and use.charm is Charm.HAND else player.bonus, use)
            case Stage.END:
                return End(use)


SURE_THINGS = (Charm.FOUNDATION, Charm.HAND, Charm.SIDE, Charm.PATH)
DICE_ADDERS = (Charm.TWIN, Charm.JOSEKI, Charm.NEEDLE)
ROTE = {
    "Foundation and Hand": Rote((Charm.FOUNDATION, Charm.HAND)),
    "best Charm left": Rote((*SURE_THINGS, *DICE_ADDERS)),
    "all defence": Rote((*SURE_THINGS, *DICE_ADDERS), attacks=False),
    "lowest bid": Rote((*SURE_THINGS, *DICE_ADDERS), bid=1),
    "highest bid": Rote((*SURE_THINGS, *DICE_ADDERS), bid=10),
}
EXTRA = {"extra_charms": True}
EXTRA_FIRST = Rote((ExtraCharm.OPTIMISM, ExtraCharm.KO, ExtraCharm.TENGEN, *SURE_THINGS, *DICE_ADDERS), bid=6)
STRONGEST = (Charm.FOUNDATION, Charm.JOSEKI, Charm.SIDE, Charm.HAND)
"""These come near their target, so they are given more games."""


def alone(charm: AnyCharm) -> Plan:
    is_extra = isinstance(charm, ExtraCharm)
    return Plan(
        300 if charm in STRONGEST else 150 if is_extra else 50,
        level="hard",
        by_player={"sheets": ({"charms": [charm.value]}, {"charms": []})},
        options=EXTRA if is_extra else {},
    )


BALANCE = Balance(
    normal=400,
    hard=300,
    skill=60,
    rote={name: Plan(120, habit) for name, habit in ROTE.items()}
    | {"extra Charms first": Plan(120, EXTRA_FIRST, options=EXTRA)},
    alone={charm.title: alone(charm) for charm in EVERY_CHARM},
)
