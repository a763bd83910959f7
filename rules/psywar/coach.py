"""Weighs a plan against many that the rivals might make, and explains it by what it holds and breaks."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from rules.core.coach import Coach, percent
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.psywar.computer import COMPUTER, impulse
from rules.psywar.forecast import Forecast, next_budget
from rules.psywar.moves import Plan
from rules.psywar.view import PsywarView

ROUNDS_IMAGINED = 400
CAREFUL_PLANS = 120
"""For a table of one. They are slow to make, so larger tables get fewer."""


class PsywarCoach(Coach[PsywarView, Plan]):
    """This weighs and explains plans, from the budgets and the rounds that have been revealed."""

    def chances(self, view: PsywarView, seat: Seat, moves: Sequence[Plan], rng: Random) -> list[float]:
        rounds = _imagined_rounds(view, seat, rng)
        return [fmean(_worth(view, seat, plans | {seat: plan}) for plans in rounds) for plan in moves]

    def reasons(self, view: PsywarView, seat: Seat, move: Plan, names: Names) -> list[str]:
        rounds = _imagined_rounds(view, seat, Random(0))
        damages = [Forecast(view, plans | {seat: move}).damage for plans in rounds]
        holds = percent(fmean(damage[seat] <= move.defence for damage in damages))
        if move.defence >= sum(view.budgets[rival] for rival in view.targets):
            said = [tr("Nothing can break a defence of {defence} this round.", defence=move.defence)]
        else:
            said = [
                tr(
                    "A defence of {defence} holds in about {percent}% of cases.",
                    defence=move.defence,
                    percent=holds,
                )
            ]
        for target, points in move.attacks:
            breaks = (damage[target] > plans[target].defence for plans, damage in zip(rounds, damages, strict=True))
            said.append(
                tr(
                    "With your {points}, {name}'s defence breaks in about {percent}% of cases.",
                    points=points,
                    name=names[target],
                    percent=percent(fmean(breaks)),
                )
            )
        if view.options.carryover and (saved := view.budget - move.spent):
            said.append(
                ngettext("It saves {n} point for the next round.", "It saves {n} points for the next round.", saved)
            )
        return said


def _imagined_rounds(view: PsywarView, seat: Seat, rng: Random) -> list[dict[Seat, Plan]]:
    """The rivals' plans in each. A rival is as likely to plan with care as on impulse."""
    count = max(2, CAREFUL_PLANS // len(view.budgets) ** 2)
    careful = {
        rival: [COMPUTER.normal(replace(view, seat=rival, plan=None), rng) for _ in range(count)]
        for rival in view.budgets
        if rival != seat
    }
    return [
        {
            rival: rng.choice(plans) if rng.random() < 1 / 2 else impulse(view, rival, rng)
            for rival, plans in careful.items()
        }
        for _ in range(ROUNDS_IMAGINED)
    ]


def _worth(view: PsywarView, seat: Seat, plans: dict[Seat, Plan]) -> float:
    if view.options.truce and not any(plan.spent for plan in plans.values()):
        return 1
    return Forecast(view, plans).worths(seat, [(plans[seat], next_budget(view, seat, plans[seat]))])[0]


COACH = PsywarCoach()
