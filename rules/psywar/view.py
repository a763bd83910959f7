"""The options, and what players may know."""

from dataclasses import dataclass, field

from pydantic import Field

from rules.core.events import Event
from rules.core.names import Names, Seat
from rules.core.options import Options
from rules.core.words import listed
from rules.psywar.moves import Plan


class PsywarOptions(Options):
    points: int = Field(default=100, ge=1, le=1_000_000, description="Points for each player each round")
    carryover: bool = Field(default=False, description="Unspent points are kept")
    gifts: bool = Field(default=False, description="Points can be given away")
    truce: bool = Field(default=True, description="If all the living spend nothing, they win together")
    stalemate: int = Field(default=5, ge=1, le=100, description="Rounds in a row without a death that make a draw")


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    round: int
    plans: dict[Seat, Plan]
    fallen: tuple[Seat, ...]
    budgets: dict[Seat, int] = field(default_factory=dict)
    """What each player had to spend in this round."""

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
        lines = [f"Round {self.round} is revealed."]
        for seat, plan in self.plans.items():
            hits = listed(f"{points:,} from {names[by]}" for by, points in self.hits_on(seat).items())
            fate = "fell to" if seat in self.fallen else "withstood"
            lines.append(f"{names[seat]} defended with {plan.defence:,}" + (f" and {fate} {hits}." if hits else "."))
            lines += [
                f"{names[seat]} gave {points:,} to {names[to]}." for to, points in self.delivered_gifts(seat).items()
            ]
            for to, points in self.wasted(plan.attacks).items():
                lines.append(f"{names[seat]} aimed {points:,} at {names[to]}, who had left.")
            for to, points in self.wasted(plan.gifts).items():
                lines.append(f"{names[seat]} offered {points:,} to {names[to]}, who had left.")
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class PsywarView:
    options: PsywarOptions
    round: int
    quiet_rounds: int
    """Rounds in a row without a death."""
    budgets: dict[Seat, int]
    """Of the living only."""
    reveals: tuple[Revealed, ...]
    """The last few, oldest first."""
    seat: Seat | None
    """None for the public, and for a player who has no decision to make."""
    plan: Plan | None
    """This seat's own sealed move."""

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
