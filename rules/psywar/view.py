"""The options, and what players may know."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from rules.core.events import Event
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.core.options import Options, Trait
from rules.core.words import listed
from rules.psywar.moves import Plan


class PsywarOptions(Options):
    """These are the options of Psychological War. The last three are ours, and the designer's game has them off."""

    points: int = Field(default=100, ge=1, le=1_000_000, description="Points for each player each round")
    carryover: bool = Field(default=False, description="Unspent points are kept")
    gifts: bool = Field(default=False, description="Points can be given away")
    truce: bool = Field(default=True, description="If all living players spend nothing, they win together")
    stalemate: int = Field(default=5, ge=1, le=100, description="Rounds in a row without a death that make a draw")
    lives: Annotated[int, Trait.FIXED] = Field(
        default=1, ge=1, le=5, description="Lives for each player. A broken defence costs one life"
    )
    last_stand: bool = Field(
        default=False, description="If every defence is broken in one round, whoever defended most is spared"
    )
    tiebreak: bool = Field(
        default=False, description="A stalemate is won by the most lives, and then by the most points spent on attacks"
    )


def best_defended(plans: Mapping[Seat, Plan]) -> tuple[Seat, ...]:
    most = max(plan.defence for plan in plans.values())
    return tuple(seat for seat, plan in plans.items() if plan.defence == most)


def sole_leader(scores: Mapping[Seat, tuple[int, int]]) -> Seat | None:
    """Returns the seat with the best score, or None if two share it."""
    best = max(scores.values())
    first, *others = (seat for seat, score in scores.items() if score == best)
    return None if others else first


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """This event shows every plan of a round, and what came of them."""

    round: int
    plans: dict[Seat, Plan]
    fallen: tuple[Seat, ...]
    budgets: dict[Seat, int] = field(default_factory=dict)
    """What each player had to spend in this round."""
    wounded: dict[Seat, int] = field(default_factory=dict)
    """Those who lost a life and play on, with the lives that they have left."""
    spared: tuple[Seat, ...] = ()
    """Those whom the last stand saved."""

    def hits_on(self, target: Seat) -> dict[Seat, int]:
        return {
            seat: points
            for seat, plan in self.plans.items()
            for aim, points in plan.attacks
            if aim == target and points
        }

    def wasted(self, aims: tuple[tuple[Seat, int], ...]) -> dict[Seat, int]:
        """Returns those of a plan's attacks or gifts whose target left the game before the reveal."""
        return {target: points for target, points in aims if points and target not in self.plans}

    def delivered_gifts(self, giver: Seat) -> dict[Seat, int]:
        return {target: points for target, points in self.plans[giver].gifts if points and target in self.plans}

    def tell(self, names: Names) -> str:
        lines = [tr("Round {round} is revealed.", round=self.round)]
        for seat, plan in self.plans.items():
            name = names[seat]
            lines.append(self._tell_defence(seat, names))
            if left := self.wounded.get(seat):
                lines.append(ngettext("{name} has {n} life left.", "{name} has {n} lives left.", left, name=name))
            for to, points in self.delivered_gifts(seat).items():
                lines.append(tr("{name} gave {points} to {other}.", name=name, points=points, other=names[to]))
            for to, points in self.wasted(plan.attacks).items():
                lines.append(
                    tr("{name} aimed {points} at {other}, who had left.", name=name, points=points, other=names[to])
                )
            for to, points in self.wasted(plan.gifts).items():
                lines.append(
                    tr("{name} offered {points} to {other}, who had left.", name=name, points=points, other=names[to])
                )
        return "\n".join(lines)

    def _tell_defence(self, seat: Seat, names: Names) -> str:
        hits = listed(tell_hit(points, names[by]) for by, points in self.hits_on(seat).items())
        values = {"name": names[seat], "defence": self.plans[seat].defence, "hits": hits}
        if seat in self.fallen:
            return tr("{name} defended with {defence} and fell to {hits}.", **values)
        if seat in self.wounded:
            return tr("{name} defended with {defence} and lost a life to {hits}.", **values)
        if seat in self.spared:
            return tr("{name} defended with {defence} against {hits}, and was spared by the last stand.", **values)
        if hits:
            return tr("{name} defended with {defence} and withstood {hits}.", **values)
        return tr("{name} defended with {defence}.", **values)


def tell_hit(points: int, attacker: str) -> str:
    # Translators: one attack, in a list that fills {hits}.
    return tr("{points} from {name}", points=points, name=attacker)


@dataclass(frozen=True, slots=True)
class PsywarView:
    """This is what one seat, or the public, may know. It holds no other player's sealed plan."""

    options: PsywarOptions
    round: int
    quiet_rounds: int
    """Rounds in a row in which nobody lost a life."""
    budgets: dict[Seat, int]
    """Of the living only."""
    reveals: tuple[Revealed, ...]
    """The last few, oldest first."""
    seat: Seat | None
    """None for the public, and for a player who has no decision to make."""
    plan: Plan | None
    """This seat's own sealed move."""
    lives_lost: dict[Seat, int] = field(default_factory=dict)
    attacked: dict[Seat, int] = field(default_factory=dict)
    """The points that each player has spent on attacks in all the revealed rounds."""

    def lives(self, seat: Seat) -> int:
        return self.options.lives - self.lives_lost.get(seat, 0)

    def tiebreak_scores(self) -> dict[Seat, tuple[int, int]]:
        return {seat: (self.lives(seat), self.attacked.get(seat, 0)) for seat in self.budgets}

    @property
    def budget(self) -> int:
        return self.budgets[self.seat] if self.seat else 0

    @property
    def targets(self) -> list[Seat]:
        return [seat for seat in self.budgets if seat != self.seat]

    def choices(self) -> list[Plan]:
        if not self.seat:
            return []
        half = self.budget // 2
        plans = [Plan(self.budget), Plan()]
        for target in self.targets:
            plans += [Plan(0, ((target, self.budget),)), Plan(half, ((target, self.budget - half),))]
            if self.options.gifts:
                plans.append(Plan(half, gifts=((target, self.budget - half),)))
        return list(dict.fromkeys(plans))
