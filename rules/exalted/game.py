import re
from collections.abc import Mapping
from typing import ClassVar

from rules.core.duel import SEATS, opponent
from rules.core.events import Event, Resigned
from rules.core.game import Game
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.exalted import events
from rules.exalted.charms import Charm, Use, amount_of
from rules.exalted.dice import FACES, Roll
from rules.exalted.events import gains
from rules.exalted.limits import deciders, mistimed, objection
from rules.exalted.moves import (
    Attack,
    Bid,
    Defend,
    End,
    FreeCharm,
    Heaven,
    Kuwabara,
    Move,
    Spend,
    Taunt,
    Turn,
    Yield,
    read_move,
)
from rules.exalted.position import Claim, Position, Stage, Verdict, sole_user, with_ko
from rules.exalted.sheet import ExaltedOptions
from rules.exalted.view import ExaltedView

EVENTS_IN_VIEW = 8
DEFAULT_MOVES: dict[Stage, Move] = {
    Stage.BID: Bid(3),
    Stage.SHORTFALL: Heaven(0),
    Stage.TURN: Defend(),
    Stage.FIGHT: Spend(0),
    Stage.END: End(),
}


class ExaltedGo(Game[ExaltedOptions, Move, ExaltedView]):
    """This is one game of Exalted Go. It rolls the dice, and leaves their effects to `Position`."""

    key = "exalted"
    title = "Exalted Go"
    options_model = ExaltedOptions
    rulesets: ClassVar = {BALANCED: {"single_use": True, "tiebreak": True}}
    uses_chance = True
    streams = ("dice:1", "dice:2")

    @classmethod
    def check_table(cls, options: ExaltedOptions, seats: int) -> None:
        super().check_table(options, seats)
        if strays := sorted(set(options.sheets) - set(SEATS)):
            raise Illegal(tr("There is a sheet for seat {seat}, but the seats are 1 and 2.", seat=strays[0]))

    @classmethod
    def known_flaw(cls, options: ExaltedOptions, seats: int) -> str | None:
        if options.single_use or not any(Charm.HAND in options.charms_of(seat) for seat in SEATS):
            return None
        return N_("Hand of God can win fight after fight, so most other Charms go unused.")

    @classmethod
    def resolved_options(cls, options: ExaltedOptions, seats: int) -> ExaltedOptions:
        return options.model_copy(update={"sheets": {seat: options.sheet(seat) for seat in SEATS}})

    @classmethod
    def redacted(cls, number: int, text: str) -> str:
        return re.sub(r'\btaunt ".*', str(Taunt()), text)

    def set_up(self) -> None:
        self.position = Position.at_start(self.options)
        self.story: list[Event] = []
        self.last_roll = 0
        self.last_moved = dict.fromkeys(SEATS, 0)
        """These two are places in the story."""
        self._go_on()

    def parse(self, seat: Seat, text: str, names: Names) -> Move:
        return read_move(text, self.position.players[seat].bonus, names)

    def play(self, seat: Seat, move: Move) -> None:
        if reason := mistimed(self.position, move):
            raise Illegal(reason)
        if not isinstance(move, Taunt | FreeCharm):
            self.check_asked(seat)
        elif seat in self.sealed:
            raise Illegal(tr("You have chosen your dice for this fight, so free moves must wait until it is over."))
        if reason := objection(self.position, seat, move):
            raise Illegal(reason)
        self.last_moved[seat] = len(self.story)
        match move:
            case Taunt():
                self._taunt(seat, words=move.words)
            case Kuwabara():
                self._taunt(seat, use=move.use)
            case FreeCharm():
                self._use_free_charm(seat, move.use)
            case Attack() | Defend() | Yield():
                self._take_turn(seat, move)
            case _:
                self.seal(seat, move)

    def reveal(self, moves: dict[Seat, Move]) -> None:
        match self.position.stage:
            case Stage.BID:
                self._roll_opening({seat: move for seat, move in moves.items() if isinstance(move, Bid)})
            case Stage.SHORTFALL:
                self._close_opening({seat: move.use for seat, move in moves.items() if move.use})
            case Stage.FIGHT:
                self._fight({s: move if isinstance(move := moves.get(s), Spend) else Spend(0) for s in SEATS})
            case _:
                self._play_endgame({s: move if isinstance(move := moves.get(s), End) else End() for s in SEATS})
        if not self.outcome:
            self._go_on()

    def change_options(self, options: ExaltedOptions) -> None:
        super().change_options(options)
        self.position = self.position.under(options)

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, events.Rolled):
            self.last_roll = len(self.story)
        self.story.append(event)

    def view(self, seat: Seat | None) -> ExaltedView:
        playing = None if self.outcome else seat
        sealed = self.sealed.get(playing) if playing else None
        since = min(self.last_roll, self.last_moved[seat] if seat else min(self.last_moved.values()))
        story = tuple(self.story[max(since, len(self.story) - EVENTS_IN_VIEW) :])
        return ExaltedView(self.options, self.position, self.asked, story, playing, sealed)

    def default_move(self, seat: Seat) -> Move:
        return DEFAULT_MOVES[self.position.stage]

    def scores(self) -> dict[Seat, int]:
        return {seat: player.score for seat, player in self.position.players.items()}

    def _go_on(self) -> None:
        """Ask for the decision that the position opens, or settle it if nobody has a choice."""
        if seats := deciders(self.position):
            self.ask(*seats)
        else:
            self.reveal({})

    def _roll(self, seat: Seat, dice: int) -> Roll:
        return Roll(tuple(sorted((self.chance.draw(f"dice:{seat}", FACES) for _ in range(dice)), reverse=True)))

    def _contest(self, dice: Mapping[Seat, int], sure_winner: Seat | None = None) -> tuple[dict[Seat, Roll], Verdict]:
        if sure_winner:
            return {}, Verdict(sure_winner)
        rolls = {seat: self._roll(seat, dice[seat]) for seat in SEATS}
        rollers = [seat for seat in SEATS if dice[seat]]
        if len(rollers) == 1:
            return rolls, Verdict(rollers[0], rolls[rollers[0]].successes)
        return rolls, Verdict.of(rolls[1].successes - rolls[2].successes)

    def _move_to(self, position: Position) -> dict[Seat, events.Gain]:
        before, self.position = self.position, position
        return gains(before, position)

    def _roll_opening(self, bids: dict[Seat, Bid]) -> None:
        rolls = {seat: self._roll(seat, self.options.sheet(seat).opening_dice) for seat in SEATS}
        claims = {seat: Claim(bids[seat], roll.successes, roll.botched) for seat, roll in rolls.items()}
        self.position = self.position.after_bids(claims)
        self.emit(events.Opened(rolls, bids))

    def _close_opening(self, purchases: dict[Seat, Use]) -> None:
        for seat, use in purchases.items():
            self.position = self.position.after_buying(seat, use)
            self.emit(events.Invoked(seat, use))
        position = self.position.after_scoring_claims()
        if eager := [seat for seat in SEATS if amount_of(Charm.EAGER, position.players[seat].claim.bid.use)]:
            self.emit(events.Counted(self._move_to(position)))
            for seat in eager:
                rolls, verdict = self._contest({each: self.options.sheet(each).pool for each in SEATS})
                position = position.after_clash(seat, verdict)
                self.emit(events.Fought(rolls, verdict, self._move_to(position), seat, {}))
        self.emit(events.Counted(self._move_to(position.after_opening())))

    def _take_turn(self, seat: Seat, turn: Turn) -> None:
        match turn:
            case Attack():
                self.position = self.position.after_attack()
                if deciders(self.position):
                    self.emit(events.Attacked(seat))
            case Defend():
                self.position = self.position.after_defend()
                self.emit(events.Defended(seat))
            case Yield():
                self.position = self.position.after_yield()
                self.emit(events.Yielded(seat))
        self._go_on()

    def _fight(self, spends: dict[Seat, Spend]) -> None:
        attacker = self.position.initiative
        rolls, verdict = self._contest(self.position.dice_in_fight(spends), sole_user(Charm.HAND, spends))
        verdict = with_ko(verdict, spends)
        after = self.position.after_spending(spends).after_fight(spends[attacker], verdict)
        gained = {s: gain._replace(bonus=gain.bonus + spends[s].dice) for s, gain in self._move_to(after).items()}
        self.emit(events.Fought(rolls, verdict, gained, attacker, spends))

    def _taunt(self, seat: Seat, use: Use | None = None, words: str = "") -> None:
        rolls, verdict = self._contest(self.position.taunt_dice(seat, use))
        gained = self._move_to(self.position.after_taunt(seat, verdict, use))
        self.emit(events.Taunted(rolls, verdict, gained, seat, use, words))

    def _use_free_charm(self, seat: Seat, use: Use) -> None:
        before, self.position = self.position, self.position.after_free_charm(seat, use)
        if use.charm is Charm.SLAM:
            self._slam(seat)
            return
        self.emit(events.Invoked(seat, use))
        if self.position.initiative != before.initiative:
            self._go_on()

    def _slam(self, seat: Seat) -> None:
        target = opponent(seat)
        slam = events.Slammed({target: self._roll(target, self.position.dice_against_slam(seat))}, seat)
        self.emit(slam)
        if slam.broke_morale:
            self.out.add(target)
            self.emit(Resigned(target))
            self.finish([seat], N_("A Morale Breaking Slam ended it."))

    def _play_endgame(self, ends: dict[Seat, End]) -> None:
        dice = {seat: self.position.endgame_dice(seat, end) for seat, end in ends.items()}
        rolls, verdict = self._contest(dice, sole_user(Charm.PATH, ends))
        self.emit(events.Ended(rolls, verdict, self._move_to(self.position.after_endgame(ends, verdict)), ends))
        if not self.position.lead(1) and (winner := self.position.winner(verdict)):
            self.finish([winner], N_("The points were level, so the Endgame decided it."))
        else:
            self.finish_by_score(N_("The Endgame is over."))
