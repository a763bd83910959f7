"""What a plan would be worth, if the others' plans were known."""

from collections.abc import Mapping, Sequence

from rules.core.names import Seat
from rules.psywar.moves import Plan
from rules.psywar.view import PsywarView

DRAW = 0.7
"""Of an even share. At its full worth, two good players nearly always kill each other at once."""


class Forecast:
    """One guess at everybody's plan. Worth runs from 0 to 1; while play goes on, it is a share of the points."""

    def __init__(self, view: PsywarView, plans: Mapping[Seat, Plan]) -> None:
        self.view = view
        self.plans = plans
        self.damage = dict.fromkeys(plans, 0)
        for plan in plans.values():
            for target, points in plan.attacks:
                self.damage[target] += points
        self.next_budgets = {seat: next_budget(view, seat, plan) for seat, plan in plans.items()}

    def worths(self, seat: Seat, alternatives: Sequence[tuple[Plan, int]]) -> list[float]:
        """Of each plan, given with its `next_budget`, that this seat might make in place of the one guessed."""
        margins = {rival: plan.defence - self.damage[rival] for rival, plan in self.plans.items() if rival != seat}
        for target, points in self.plans[seat].attacks:
            margins[target] += points
        standing = [rival for rival, margin in margins.items() if margin >= 0]
        their_points = sum(self.next_budgets[rival] for rival in standing)
        draw, incoming = DRAW / len(self.plans), self.damage[seat]
        last_round = self.view.quiet_rounds + 1 >= self.view.options.stalemate

        worths = []
        for plan, own in alternatives:
            left, theirs = len(standing), their_points
            for target, points in plan.attacks:
                if 0 <= margins[target] < points:
                    left -= 1
                    theirs -= self.next_budgets[target]
            if incoming > plan.defence:
                worths.append(0 if left else draw)
            elif last_round and left == len(margins):
                worths.append(draw)
            else:
                worths.append(own / (own + theirs))
        return worths


def next_budget(view: PsywarView, seat: Seat, plan: Plan) -> int:
    return view.options.points + (view.budgets[seat] - plan.spent if view.options.carryover else 0)
