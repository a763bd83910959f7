import math
import re
from collections.abc import Callable, Sequence
from functools import cache

from pydantic import JsonValue

from rules.core.chance import Chance
from rules.core.game import Entry, Game
from rules.core.i18n import N_, ngettext, tr
from rules.core.match import TIMEOUT, Match
from rules.core.names import Names, Seat, who
from rules.core.refusals import Illegal
from rules.never.events import Revealed, Skipped, Stated
from rules.never.hints import HINTS, Topic
from rules.never.moves import REMOVED, SAY, Answer, CallTime, Move, Skip, Statement, Tally, read_move
from rules.never.sameness import bare_words
from rules.never.view import NeverOptions, NeverView

SECONDS_BEFORE_TIME = 20
MOST_FOR_SEVERAL_ROUNDS = 6

_ANSWERING = {str(move) for move in (*Answer, CallTime())}


@cache
def _hints_by_gist(topic: Topic, gist_of: Callable[[Statement], str]) -> dict[str, Statement]:
    return {gist_of(hint): hint for hint in map(Statement, HINTS[topic])}


class Never(Game[NeverOptions, Move, NeverView]):
    """This game has each player make a statement in turn, which the others answer together."""

    key = "never"
    title = "I Never"
    version = 2
    options_model = NeverOptions
    streams = ()
    most_seats = 25
    rated = False

    @classmethod
    def lobby_defaults(cls, seats: int) -> dict[str, JsonValue]:
        return {"rounds": 1} if seats > MOST_FOR_SEVERAL_ROUNDS else {}

    @staticmethod
    def gist_of(statement: Statement) -> str:
        """Returns what a statement has in common with any repeat of it."""
        return bare_words(statement)

    def set_up(self) -> None:
        self.round = 1
        self.speaker = self.seats[0]
        self.stated: Stated | None = None
        self.statements = 0
        self.gists: set[str] = set()
        self.points = dict.fromkeys(self.seats, 0)
        self.last_reveal: Revealed | None = None
        self.ask(self.speaker)

    def parse(self, seat: Seat, text: str, names: Names) -> Move:
        return read_move(text, answering=bool(self.stated) and seat != self.speaker)

    def play(self, seat: Seat, move: Move) -> None:
        if not self.stated:
            self.check_asked(seat)
            self._speak(move)
        elif seat == self.speaker:
            self._call_time(move)
        elif isinstance(move, Answer):
            self.seal(seat, move)
        else:
            name = who(self.speaker)
            fault = (
                tr("Only {name} can call time.", name=name)
                if isinstance(move, CallTime)
                else tr("It is {name}’s turn.", name=name)
            )
            raise Illegal(f"{fault} {tr('Answer with “have”, “haven’t” or “abstain”.')}")

    def seconds_before(self, move: Move) -> int:
        return SECONDS_BEFORE_TIME if self.stated and isinstance(move, CallTime) else 0

    def _speak(self, move: Move) -> None:
        match move:
            case Statement():
                gist = self.gist_of(move)
                if move != REMOVED and gist in self.gists:
                    raise Illegal(tr("That has been said in this game already. Try something else, or skip."))
                self.gists.add(gist)
                self.statements += 1
                self.stated = Stated(self.statements, self.speaker, move)
                self.emit(self.stated)
                self.ask(*(seat for seat in self.still_in() if seat != self.speaker))
            case Skip():
                self.emit(Skipped(self.speaker))
                self._pass_turn()
            case _:
                raise Illegal(tr("It is your turn to speak. Start a statement with “never”, or skip."))

    def _call_time(self, move: Move) -> None:
        if not isinstance(move, CallTime):
            raise Illegal(tr("The others are answering your statement. You can call time once half of them have."))
        if short := self._answers_short():
            raise Illegal(
                ngettext(
                    "You can call time once half have answered. That takes {n} more answer.",
                    "You can call time once half have answered. That takes {n} more answers.",
                    short,
                )
            )
        self.reveal({seat: self.sealed.get(seat, Answer.ABSTAIN) for seat in self.asked})

    def _answers_short(self) -> int:
        return max(0, math.ceil(len(self.asked) / 2) - len(self.sealed))

    def reveal(self, moves: dict[Seat, Move]) -> None:
        answers = {seat: move for seat, move in moves.items() if isinstance(move, Answer)}
        self._score(Tally(*map(list(answers.values()).count, Answer)), {} if self.options.anonymous else answers)

    def play_for_table(self, text: str) -> str | None:
        if not (self.options.anonymous and (tally := Tally.read(text))):
            return None
        if not self.stated or sum(tally) != len(self.asked):
            raise Illegal("Those counts do not add up to the players who owe an answer.")
        self._score(tally, {})
        return str(tally)

    def _score(self, tally: Tally, answers: dict[Seat, Answer]) -> None:
        assert self.stated
        agreed = tally.have and tally.have * 100 >= self.options.majority * (tally.have + tally.havent)
        pledge_days = self.options.pledge_days if agreed and self.stated.statement != REMOVED else None
        self.points[self.speaker] += tally.have
        self.last_reveal = Revealed(self.stated, tally, answers, pledge_days)
        self.emit(self.last_reveal)
        self._pass_turn()

    def _pass_turn(self) -> None:
        self.stated = None
        if following := self._next_speaker():
            self.round += following < self.speaker
            self.speaker = following
            self.ask(following)
        else:
            self.finish_by_score(N_("The last round is over."))

    def _next_speaker(self) -> Seat | None:
        following = self.next_after(self.speaker)
        return None if self.outcome or (following < self.speaker and self.round >= self.options.rounds) else following

    def carry_on_without(self, seat: Seat) -> None:
        if seat == self.speaker:
            self._pass_turn()
        else:
            super().carry_on_without(seat)

    def view(self, seat: Seat | None) -> NeverView:
        speaker, stated = (None, None) if self.outcome else (self.speaker, self.stated)
        hints = _hints_by_gist(self.options.topic, self.gist_of) if speaker and seat == speaker and not stated else {}
        answer = self.sealed.get(seat) if seat else None
        return NeverView(
            options=self.options,
            round=self.round,
            speaker=speaker,
            next_speaker=self._next_speaker(),
            stated=stated,
            answerers=self.asked if stated else (),
            answers_short=self._answers_short(),
            scores=self.scores(),
            last_reveal=self.last_reveal,
            hints=tuple(hint for gist, hint in hints.items() if gist not in self.gists),
            seat=seat,
            answer=answer if isinstance(answer, Answer) else None,
        )

    def default_move(self, seat: Seat) -> Move:
        return Answer.ABSTAIN if self.stated else Skip()

    def scores(self) -> dict[Seat, int]:
        return dict(self.points)

    @classmethod
    def redacted(cls, number: int, text: str) -> str:
        return re.sub(rf"\b(?:never|{SAY}) .*", str(REMOVED), text, count=1)

    @classmethod
    def for_export(cls, options: NeverOptions, seats: int, entries: Sequence[Entry]) -> Sequence[Entry]:
        """At an anonymous table, each reveal's counts stand in for its answers, and unrevealed answers are dropped."""
        if not options.anonymous:
            return entries
        match, names = Match(cls, options, seats, Chance()), Names.numbered(seats)
        exported: list[Entry] = []
        for entry in entries:
            step = match.apply(entry, names)
            if step.entry.text.removeprefix(TIMEOUT) not in _ANSWERING and not Tally.read(entry.text):
                exported.append(entry)
            exported += [Entry(None, str(event.tally)) for event in step.events if isinstance(event, Revealed)]
        return exported


class NeverV1(Never):
    """This plays the tables and records that began under version 1, in which punctuation makes a statement new."""

    version = 1

    @staticmethod
    def gist_of(statement: Statement) -> str:
        return statement.gist
