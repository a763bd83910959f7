"""What a plan would be worth, if the others' plans were known."""

from collections.abc import Mapping, Sequence

from rules.core.names import Seat
from rules.psywar.moves import Plan
from rules.psywar.view import PsywarView, best_defended

DRAW = 0.7
"""Of an even share. At its full worth, two good players nearly always kill each other at once."""
QUIET = 0.5
"""The chance that a later round will cost nobody a life."""


class Forecast:
    """This weighs plans against one guess at everybody's plan.

    Worth runs from 0 to 1. While play goes on it is a share of all the strength, and a player's strength is their
    points times the square of their lives.
    """

    def __init__(self, view: PsywarView, plans: Mapping[Seat, Plan]) -> None:
        self.view = view
        self.plans = plans
        self.damage = dict.fromkeys(plans, 0)
        for plan in plans.values():
            for target, points in plan.attacks:
                self.damage[target] += points
        self.next_budgets = {seat: next_budget(view, seat, plan) for seat, plan in plans.items()}
        self.whole = {seat: view.lives(seat) ** 2 for seat in plans}
        self.hurt = {seat: (view.lives(seat) - 1) ** 2 for seat in plans}

    def worths(self, seat: Seat, alternatives: Sequence[tuple[Plan, int]]) -> list[float]:
        """Of each plan, given with its `next_budget`, that this seat might make in place of the one guessed."""
        margins = {rival: plan.defence - self.damage[rival] for rival, plan in self.plans.items() if rival != seat}
        for target, points in self.plans[seat].attacks:
            margins[target] += points
        strengths = {rival: self.next_budgets[rival] * self.whole[rival] for rival in margins}
        losses = {rival: strengths[rival] - self.next_budgets[rival] * self.hurt[rival] for rival in margins}
        already_broken = [rival for rival, margin in margins.items() if margin < 0]
        their_strength = sum(strengths.values()) - sum(losses[rival] for rival in already_broken)
        draw, incoming = DRAW / len(self.plans), self.damage[seat]
        last_round = self.view.quiet_rounds + 1 >= self.view.options.stalemate
        stalemate_chance = QUIET ** max(0, self.view.options.stalemate - self.view.quiet_rounds - 1)
        scores = self.view.tiebreak_scores()
        lives, attacked = scores.pop(seat)
        to_beat = max((left, points + self.plans[rival].attack) for rival, (left, points) in scores.items())

        worths = []
        for plan, budget in alternatives:
            is_hurt = incoming > plan.defence
            broken, theirs = len(already_broken) + is_hurt, their_strength
            for target, points in plan.attacks:
                if 0 <= margins[target] < points:
                    broken += 1
                    theirs -= losses[target]
            if broken == len(self.plans) and self.view.options.last_stand:
                spared = best_defended({**self.plans, seat: plan})
                is_hurt = seat not in spared
                theirs += sum(losses.get(other, 0) for other in spared)
            own = budget * (self.hurt if is_hurt else self.whole)[seat]
            worth = own / (own + theirs) if own + theirs else draw
            if not broken and self.view.options.tiebreak:
                score = lives, attacked + plan.attack
                worth += stalemate_chance * ((draw if score == to_beat else score > to_beat) - worth)
            elif not broken and last_round:
                worth = draw
            worths.append(worth)
        return worths


def next_budget(view: PsywarView, seat: Seat, plan: Plan) -> int:
    return view.options.points + (view.budgets[seat] - plan.spent if view.options.carryover else 0)
