from collections import Counter, deque

from rules.core.game import AGREED_END, Game
from rules.core.names import Names, Seat, who
from rules.core.refusals import Illegal
from rules.core.words import counted
from rules.psywar.moves import Plan, read_plan
from rules.psywar.view import PsywarOptions, PsywarView, Revealed

REVEALS_IN_VIEW = 5


class Psywar(Game[PsywarOptions, Plan, PsywarView]):
    key = "psywar"
    title = "Psychological War"
    options_model = PsywarOptions
    streams = ()
    most_seats = 12

    def set_up(self) -> None:
        self.round = 1
        self.quiet_rounds = 0
        self.budgets = dict.fromkeys(self.seats, self.options.points)
        self.survived = dict.fromkeys(self.seats, 0)
        self.reveals: deque[Revealed] = deque(maxlen=REVEALS_IN_VIEW)
        self.ask(*self.seats)

    def parse(self, seat: Seat, text: str, names: Names) -> Plan:
        return read_plan(text, names, self.budgets.get(seat))

    def play(self, seat: Seat, move: Plan) -> None:
        if move.gifts and not self.options.gifts:
            raise Illegal("Gifts are off at this table. Spend on defence and attacks.")
        for target, _ in move.attacks + move.gifts:
            if target == seat:
                raise Illegal("You cannot aim points at yourself. Put them on defence.")
            if target in self.out:
                raise Illegal(f"{who(target)} is out. Aim at a living player.")
        if move.spent > self.budgets[seat]:
            raise Illegal(f"That spends {counted(move.spent, 'point')}, and you have {self.budgets[seat]:,}.")
        self.seal(seat, move)

    def reveal(self, moves: dict[Seat, Plan]) -> None:
        damage, gifts = Counter[Seat](), Counter[Seat]()
        for plan in moves.values():
            damage.update(dict(plan.attacks))
            gifts.update(dict(plan.gifts))
        fallen = tuple(seat for seat, plan in moves.items() if damage[seat] > plan.defence)
        self.out.update(fallen)
        self.quiet_rounds = 0 if fallen else self.quiet_rounds + 1
        self.reveals.append(Revealed(self.round, moves, fallen, {seat: self.budgets[seat] for seat in moves}))
        self.emit(self.reveals[-1])

        living = self.still_in()
        for seat in living:
            saved = self.budgets[seat] - moves[seat].spent if self.options.carryover else 0
            self.budgets[seat] = self.options.points + saved + gifts[seat]
            self.survived[seat] += 1
        if len(living) < 2:
            self.finish(living, "Only one is left standing." if living else "Nobody survived.")
        elif self.options.truce and not any(plan.spent for plan in moves.values()):
            self.finish(living, "All the living kept the truce.")
        elif self.quiet_rounds >= self.options.stalemate:
            self.finish([], "Too many rounds passed without a death.")
        else:
            self.round += 1
            self.ask(*living)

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
        )

    def default_move(self, seat: Seat) -> Plan:
        return Plan(self.budgets[seat])

    def scores(self) -> dict[Seat, int]:
        return dict(self.survived)
