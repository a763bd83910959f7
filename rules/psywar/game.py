from collections import Counter, deque
from typing import ClassVar

from rules.core.game import AGREED_END, Game
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Names, Seat, who
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.psywar.moves import Plan, read_plan
from rules.psywar.view import PsywarOptions, PsywarView, Revealed, best_defended, sole_leader

REVEALS_IN_VIEW = 5


class Psywar(Game[PsywarOptions, Plan, PsywarView]):
    """This game takes a secret plan from every living player, and resolves them all at once."""

    key = "psywar"
    title = "Psychological War"
    options_model = PsywarOptions
    rulesets: ClassVar = {BALANCED: {"carryover": True, "lives": 3, "last_stand": True, "tiebreak": True}}
    streams = ()
    most_seats = 12

    @classmethod
    def known_flaw(cls, options: PsywarOptions, seats: int) -> str | None:
        if seats == 2 and options.tiebreak and not options.last_stand:
            return N_("With the tiebreak and no last stand, a player who always goes all in cannot be beaten.")
        if seats == 2 and not options.carryover:
            if options.last_stand:
                return N_("Without carryover, a player who always splits half and half cannot be beaten.")
            return N_("Without carryover, two players can only draw, agree or betray.")
        if options.lives == 1:
            return N_("With one life, players often fall in the first round.")
        return None

    def set_up(self) -> None:
        self.round = 1
        self.quiet_rounds = 0
        self.budgets = dict.fromkeys(self.seats, self.options.points)
        self.lives_lost = Counter[Seat]()
        self.attacked = Counter[Seat]()
        self.survived = dict.fromkeys(self.seats, 0)
        self.reveals: deque[Revealed] = deque(maxlen=REVEALS_IN_VIEW)
        self.ask(*self.seats)

    def parse(self, seat: Seat, text: str, names: Names) -> Plan:
        return read_plan(text, names, self.budgets.get(seat))

    def play(self, seat: Seat, move: Plan) -> None:
        if move.gifts and not self.options.gifts:
            raise Illegal(tr("Gifts are off at this table. Spend on defence and attacks."))
        for target, _ in move.attacks + move.gifts:
            if target == seat:
                raise Illegal(tr("You cannot aim points at yourself. Put them on defence."))
            if target in self.out:
                raise Illegal(tr("{name} is out. Aim at a living player.", name=who(target)))
        if move.spent > self.budgets[seat]:
            raise Illegal(
                ngettext(
                    "That spends {n} point, and you have {budget}.",
                    "That spends {n} points, and you have {budget}.",
                    move.spent,
                    budget=self.budgets[seat],
                )
            )
        self.seal(seat, move)

    def reveal(self, moves: dict[Seat, Plan]) -> None:
        damage, gifts = Counter[Seat](), Counter[Seat]()
        for seat, plan in moves.items():
            self.attacked[seat] += plan.attack
            damage.update(dict(plan.attacks))
            gifts.update(dict(plan.gifts))
        self.reveals.append(self._take_lives(moves, damage))
        self.emit(self.reveals[-1])

        living = self.still_in()
        for seat in living:
            saved = self.budgets[seat] - moves[seat].spent if self.options.carryover else 0
            self.budgets[seat] = self.options.points + saved + gifts[seat]
            self.survived[seat] += 1
        if len(living) < 2:
            self.finish(living, N_("Only one is left standing.") if living else N_("Nobody survived."))
        elif self.options.truce and not any(plan.spent for plan in moves.values()):
            self.finish(living, N_("All the living kept the truce."))
        elif self.quiet_rounds >= self.options.stalemate:
            self._end_in_stalemate()
        else:
            self.round += 1
            self.ask(*living)

    def _take_lives(self, plans: dict[Seat, Plan], damage: Counter[Seat]) -> Revealed:
        broken = [seat for seat, plan in plans.items() if damage[seat] > plan.defence]
        spared = best_defended(plans) if self.options.last_stand and len(broken) == len(plans) else ()
        hurt = [seat for seat in broken if seat not in spared]
        self.lives_lost.update(hurt)
        self.quiet_rounds = 0 if hurt else self.quiet_rounds + 1
        wounded = {seat: left for seat in hurt if (left := self.options.lives - self.lives_lost[seat])}
        fallen = tuple(seat for seat in hurt if seat not in wounded)
        self.out.update(fallen)
        return Revealed(self.round, plans, fallen, {seat: self.budgets[seat] for seat in plans}, wounded, spared)

    def _end_in_stalemate(self) -> None:
        if self.options.tiebreak and (leader := sole_leader(self.view(None).tiebreak_scores())):
            self.finish([leader], N_("The stalemate was decided by lives, and then by points spent on attacks."))
        elif self.options.lives > 1:
            self.finish([], N_("Too many rounds passed without the loss of a life."))
        else:
            self.finish([], N_("Too many rounds passed without a death."))

    def end_as_it_stands(self) -> None:
        self.finish([], AGREED_END)

    def view(self, seat: Seat | None) -> PsywarView:
        deciding = seat if seat in self.asked else None
        return PsywarView(
            options=self.options,
            round=self.round,
            quiet_rounds=self.quiet_rounds,
            budgets={living: self.budgets[living] for living in self.still_in()},
            reveals=tuple(self.reveals),
            seat=deciding,
            plan=self.sealed.get(deciding) if deciding else None,
            lives_lost=dict(self.lives_lost),
            attacked=dict(self.attacked),
        )

    def default_move(self, seat: Seat) -> Plan:
        return Plan(self.budgets[seat])

    def scores(self) -> dict[Seat, int]:
        return dict(self.survived)
