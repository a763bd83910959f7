"""No one plan is safe against every other, so the better levels play a mixture.

`easy` keeps about half for defence and hits back at whoever hit it. `normal` and `hard` deal each player some plans and
rehearse the round many times, everybody leaning towards the plans that they regret not having made (regret matching).
Part of the time a rival is taken to play on impulse instead, which keeps the mixture ready to punish a mistake.
"""

from collections.abc import Iterator
from random import Random

from rules.core.computer import Computer, own_seat
from rules.core.names import Seat
from rules.psywar.forecast import Forecast, next_budget
from rules.psywar.moves import Plan
from rules.psywar.view import PsywarView

NORMAL_EFFORT = 300
HARD_EFFORT = 6_000
"""Counted in plans weighed."""
PLANS_FOR_EACH = 30
IMPULSIVENESS = 0.7


class Mixture:
    """This holds one player's plans, and how much each has come to be favoured."""

    def __init__(self, view: PsywarView, seat: Seat, rng: Random) -> None:
        budget = view.budgets[seat]
        plans = [Plan(budget), *(_plausible(view, seat, rng) for _ in range(PLANS_FOR_EACH))]
        for rival, theirs in view.budgets.items():
            if rival != seat and theirs < budget:
                plans.append(Plan(budget - theirs - 1, ((rival, theirs + 1),)))
        if view.options.lives > 1 or view.options.last_stand:
            plans += _answers(view, seat, rng)
        self.plans = list(dict.fromkeys(plans))
        self.weighed = [(plan, next_budget(view, seat, plan)) for plan in self.plans]
        self.regrets = [0.0] * len(self.plans)
        self.weights = [1.0] * len(self.plans)

    def pick(self, rng: Random) -> Plan:
        return rng.choices(self.plans, self.weights)[0]

    def learn(self, worths: list[float]) -> None:
        expected = sum(weight * worth for weight, worth in zip(self.weights, worths, strict=True)) / sum(self.weights)
        self.regrets = [regret + worth - expected for regret, worth in zip(self.regrets, worths, strict=True)]
        if max(self.regrets) > 0:
            self.weights = [max(0, regret) for regret in self.regrets]


class PsywarComputer(Computer[PsywarView]):
    """This chooses a plan for a computer player of each level."""

    def random(self, view: PsywarView, rng: Random) -> Plan:
        """A move is of one of two kinds: a truce, or any way of spending."""
        if rng.random() < 1 / 2:
            return Plan()
        while not (plan := _any_plan(view, own_seat(view.seat), rng, gifts=view.options.gifts)).spent:
            pass
        return plan

    def easy(self, view: PsywarView, rng: Random) -> Plan:
        offered = view.reveals and any(not view.reveals[-1].plans[rival].spent for rival in view.targets)
        if offered and view.options.truce and rng.random() < 1 / 2:
            return Plan()
        return _middling(view, own_seat(view.seat), rng)

    def normal(self, view: PsywarView, rng: Random) -> Plan:
        return _rehearse(view, rng, NORMAL_EFFORT)

    def hard(self, view: PsywarView, rng: Random) -> Plan:
        return _rehearse(view, rng, HARD_EFFORT)


def _rehearse(view: PsywarView, rng: Random, effort: int) -> Plan:
    me = own_seat(view.seat)
    mixtures = {seat: Mixture(view, seat, rng) for seat in view.budgets}
    rehearsals = 2 + effort // (PLANS_FOR_EACH * len(mixtures))
    # Regret matching is sound on average, not at its last step, so stop at a step taken at random from the later half.
    for _ in range(rng.randint(rehearsals // 2, rehearsals)):
        plans = {
            seat: impulse(view, seat, rng) if seat != me and rng.random() < IMPULSIVENESS else mixture.pick(rng)
            for seat, mixture in mixtures.items()
        }
        forecast = Forecast(view, plans)
        for seat, mixture in mixtures.items():
            mixture.learn(forecast.worths(seat, mixture.weighed))
    return mixtures[me].pick(rng)


def _answers(view: PsywarView, seat: Seat, rng: Random) -> Iterator[Plan]:
    """Enough to hold or to break a rival who splits evenly, or who plays as they did before.

    Each has a little to spare, by lot. With exact answers, two computers mirror each other into a draw.
    """
    budget = view.budgets[seat]
    for rival in _rivals(view, seat):
        half = view.budgets[rival] // 2
        guesses = [(half, view.budgets[rival] - half)]
        if view.reveals:
            likely = _as_before(view, rival)
            guesses.append((likely.defence, dict(likely.attacks).get(seat, 0)))
        for defence, attack in guesses:
            shield, blow = (least + rng.randint(0, budget // 25) for least in (attack, defence + 1))
            yield Plan(min(shield, budget))
            if blow <= budget:
                yield Plan(min(shield, budget - blow), ((rival, blow),))


def impulse(view: PsywarView, seat: Seat, rng: Random) -> Plan:
    """People repeat themselves, take the middle way, or try anything."""
    if view.options.lives > 1 and view.reveals and rng.random() < 1 / 2:
        return _as_before(view, seat)
    habit = rng.random()
    if view.reveals and habit < 1 / 4:
        last = rng.choice(view.reveals).plans[seat]
        if last.spent <= view.budgets[seat]:
            return Plan(last.defence, tuple(attack for attack in last.attacks if attack[0] in view.budgets))
    return _middling(view, seat, rng) if habit < 2 / 3 else _any_plan(view, seat, rng, gifts=False)


def _as_before(view: PsywarView, seat: Seat) -> Plan:
    """The plan that they made when their share of the points was most like it is now, scaled to their budget."""

    def share(budgets: dict[Seat, int]) -> float:
        return budgets[seat] / sum(budgets.values())

    then = min(reversed(view.reveals), key=lambda reveal: abs(share(reveal.budgets) - share(view.budgets)))
    plan, new, old = then.plans[seat], view.budgets[seat], then.budgets[seat]
    attacks = {target: points * new // old for target, points in plan.attacks if target in view.budgets}
    return _plan(plan.defence * new // old, attacks, {})


def _middling(view: PsywarView, seat: Seat, rng: Random) -> Plan:
    """About half on defence, and the rest against somebody who struck last round, if anybody did."""
    rivals = _rivals(view, seat)
    grudges = [rival for rival in view.reveals[-1].hits_on(seat) if rival in rivals] if view.reveals else []
    defence = _part(view.budgets[seat], rng.uniform(0.35, 0.75), rng)
    attack = view.budgets[seat] - defence
    if view.options.carryover and rng.random() < 1 / 2:
        attack = _part(attack, rng.random(), rng)
    return _plan(defence, {rng.choice(grudges or rivals): attack}, {})


def _plausible(view: PsywarView, seat: Seat, rng: Random) -> Plan:
    """Some defence and one or two targets, with nothing wasted."""
    budget, rivals = view.budgets[seat], _rivals(view, seat)
    defence = _part(budget, rng.random(), rng)
    attack = budget - defence
    if view.options.carryover and rng.random() < 1 / 2:
        attack = _part(attack, rng.choice([0, rng.random()]), rng)
    first = _part(attack, rng.random(), rng) if len(rivals) > 1 and rng.random() < 1 / 3 else attack
    return _plan(defence, dict(zip(rng.sample(rivals, min(2, len(rivals))), (first, attack - first), strict=False)), {})


def _any_plan(view: PsywarView, seat: Seat, rng: Random, *, gifts: bool) -> Plan:
    """Evenly among all legal plans, by dropping dividers into the row of points."""
    rivals = _rivals(view, seat)
    items = 1 + len(rivals) * (1 + gifts)
    dividers = sorted(rng.sample(range(view.budgets[seat] + items), items))
    defence, *aimed = (end - start - 1 for start, end in zip([-1, *dividers], dividers, strict=False))
    attacks, given = aimed[: len(rivals)], aimed[len(rivals) :]
    return _plan(defence, dict(zip(rivals, attacks, strict=True)), dict(zip(rivals, given, strict=False)))


def _plan(defence: int, attacks: dict[Seat, int], gifts: dict[Seat, int]) -> Plan:
    return Plan.of(defence, *({seat: n for seat, n in aimed.items() if n} for aimed in (attacks, gifts)))


def _part(points: int, fraction: float, rng: Random) -> int:
    """Rounded up or down by lot, so that a game of very few points is still unpredictable."""
    return min(points, int(points * fraction + rng.random()))


def _rivals(view: PsywarView, seat: Seat) -> list[Seat]:
    return [rival for rival in view.budgets if rival != seat]


COMPUTER = PsywarComputer()
