"""Applies a record's entries to a game, for the host, replay and simulation alike."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from typing import NamedTuple

from rules.core.chance import Chance
from rules.core.events import ABANDONED, Agreed, Event, MissedClock
from rules.core.game import AnyGame, Entry
from rules.core.i18n import ENGLISH, tr, using_language
from rules.core.limits import MOST_MOVES_REPLAYED
from rules.core.names import Names, Seat
from rules.core.options import Options, typed_form
from rules.core.reader import RESIGN as RESIGN
from rules.core.reader import is_resignation
from rules.core.refusals import Illegal, Unreadable
from rules.core.undo import UNDO, still_counting, undo_entry
from rules.core.words import excerpt, squeezed, whole_number

TIMEOUT = "timeout "
ABANDON = "abandon"
MISSES_TO_RESIGN = 3
SLOW_CLOCKS = ("daily", "three-day")
CLOCKS = ("quick", "relaxed", *SLOW_CLOCKS)


class Step(NamedTuple):
    """This holds an entry in its stored form, and the events that it caused."""

    entry: Entry
    events: tuple[Event, ...]


class Match:
    """This holds a game and its record, and keeps the two in step as entries are applied."""

    def __init__(self, rules: type[AnyGame], options: Options, seats: int, chance: Chance) -> None:
        self.game = rules(options, seats, chance)
        self.steps: list[Step] = []
        """Step n is move n; set-up is step 0."""
        self.missed: Counter[Seat] = Counter()
        """How many clocks in a row each seat has let run out."""
        self.paused = False
        self.agreed_clock: str | None = None
        self.rules_changed = False
        self.undone: set[int] = set()
        """The numbers of the steps that have been taken back."""
        self.decisions_undone = 0
        """How far undoing has put the decision's number ahead of the game's progress."""
        self._first_options, self._first_seats, self._replayed = options, seats, 0
        self._record(None, "")

    @classmethod
    def replay(cls, rules: type[AnyGame], options: Options, seats: int, seed: str, entries: Iterable[Entry]) -> "Match":
        match, names = cls(rules, options, seats, Chance(seed)), Names.numbered(seats)
        for entry in entries:
            match.apply(entry, names)
        return match

    @property
    def entries(self) -> list[Entry]:
        return [step.entry for step in self.steps[1:]]

    def apply(self, entry: Entry, names: Names) -> Step:
        """Play any line of a record."""
        seat, text = entry
        if seat is None:
            return self.agree(text)
        if self.game.conversational or not (words := squeezed(text)).casefold().startswith(TIMEOUT):
            return self.play(seat, text, names)
        return self._play_for_clock(seat, words[len(TIMEOUT) :], names)

    def play(self, seat: Seat, text: str, names: Names, check: Callable[[object], None] | None = None) -> Step:
        """Play what a player typed or pressed. `check` sees the move once it is read, and may refuse it."""
        step = self._record(seat, self._move(seat, text, names, check))
        self.missed.pop(seat, None)
        return step

    def try_out(self, seat: Seat, text: str, names: Names, check: Callable[[object], None] | None = None) -> None:
        """Raise whatever `play` would raise, and change nothing."""
        trial = copy(self)
        trial.game = deepcopy(self.game)
        trial._move(seat, text, names, check)

    def resigns(self, seat: Seat, text: str) -> bool:
        """Whether playing this text would resign. Where chat is the game, “I resign!” is only something said."""
        says_so = text.strip().casefold() == RESIGN if self.game.conversational else is_resignation(text)
        return says_so and self.game.may_resign(seat)

    def misses_left(self, seat: Seat) -> int:
        """How many more missed clocks in a row would remove this player."""
        return max(1, MISSES_TO_RESIGN - self.missed[seat])

    def last_move_of(self, seat: Seat) -> int:
        """Returns the number of the seat's latest move that still counts, or 0 if it has none."""
        newest_first = range(len(self.steps) - 1, 0, -1)
        return next((n for n in newest_first if self.steps[n].entry.seat == seat and n not in self.undone), 0)

    def before_last_move(self, seat: Seat) -> tuple[int, set[Seat]]:
        """Returns how many moves must be undone to take back the seat's last one, and who was out before them.

        Moves that others made just before it, in the same decision, go too. The seat may since have seen them.
        """
        if not (last := self.last_move_of(seat)):
            raise Illegal(tr("You have made no move that could be taken back."))
        entries = still_counting(self.entries)
        self._check_may_replay(len(entries))
        earlier, first = self._restarted(), 0
        for number, entry in entries.items():
            if number == last:
                break
            decision = earlier.game.decision
            earlier._apply_stored(entry)
            is_with_theirs = entry.seat in earlier.game.sealed and entry.seat != seat
            first = (first or number) if is_with_theirs and earlier.game.decision == decision else 0
        moves = sum(1 for number, entry in entries.items() if entry.seat and number >= (first or last))
        return moves, earlier.game.out

    def time_out(self, seat: Seat) -> Step:
        """Move for a player whose clock has run out."""
        text = RESIGN if self.misses_left(seat) == 1 else str(self.game.default_move(seat))
        return self._play_for_clock(seat, text, Names.numbered(len(self.game.seats)))

    def agree(self, text: str) -> Step:
        """Do what the whole table decided: `end`, `pause`, `resume`, `clock daily`, `undo 2` or `set deck 2`."""
        self._check_running()
        match text.casefold().split():
            case ["end"]:
                self.game.end_as_it_stands()
                return self._record(None, "end")
            case [word] if word == ABANDON:
                self.game.finish([], ABANDONED)
                return self._record(None, ABANDON)
            case ["pause" | "resume" as word]:
                if self.paused == (word == "pause"):
                    raise Illegal(tr("The game is already paused.") if self.paused else tr("The game is not paused."))
                self.paused = not self.paused
                stored: str = word
                deed = f"{word} the game"
            case ["clock", clock] if clock in CLOCKS and not self.game.conversational:
                self.agreed_clock = clock
                stored, deed = f"clock {clock}", f"use the {clock} clock"
            case ["set", key, _, *_]:
                value = self._set(key, text.split(maxsplit=2)[2])
                stored, deed = f"set {key} {value}", f"set {key} to {value}"
            case [word, moves] if word == UNDO:
                stored = deed = self._undo(whole_number(moves))
            case _:
                if own_entry := self.game.play_for_table(text):
                    return self._record(None, own_entry)
                raise Unreadable(
                    tr("A table cannot {text}. It can end, pause, resume, or set an option.", text=excerpt(text))
                )
        self.game.events.insert(0, Agreed(deed, stored))
        return self._record(None, stored)

    def _set(self, key: str, text: str) -> str:
        options: Options = self.game.options
        value = options.read_typed(key, text)
        options.check_not_fixed(key)
        self.game.change_options(options.changed(key, value))
        self.rules_changed = True
        return typed_form(value)

    def _undo(self, count: int) -> str:
        """The decision's number goes on rising, so that no control from before fits the earlier position."""
        entries = still_counting(self.entries)
        moves = [number for number, entry in entries.items() if entry.seat]
        if not 0 < count <= len(moves):
            raise Illegal(tr("An undo must take back at least one move, and no more than have been made."))
        self._check_may_replay(len(entries))
        earlier, undone = self._restarted(), set(moves[-count:])
        for number, entry in entries.items():
            if number not in undone:
                earlier._apply_stored(entry)
        earlier._check_running()
        self.decisions_undone = self.game.decision + 1 - earlier.game.decision
        earlier.game.decision += self.decisions_undone
        self.game = earlier.game
        self.undone |= undone
        self.missed.clear()
        self._replayed += len(entries)
        return undo_entry(count)

    def _check_may_replay(self, entries: int) -> None:
        if self._replayed + entries > MOST_MOVES_REPLAYED:
            raise Illegal(tr("This game has reached the limit on taking moves back."))

    def _restarted(self) -> "Match":
        return Match(type(self.game), self._first_options, self._first_seats, self.game.chance.rewound())

    def _apply_stored(self, entry: Entry) -> None:
        with using_language(ENGLISH):
            self.apply(entry, Names.numbered(self._first_seats))

    def _play_for_clock(self, seat: Seat, text: str, names: Names) -> Step:
        stored = self._move(seat, text, names, by_clock=True)
        self.missed[seat] += 1
        self.game.events.insert(0, MissedClock(seat))
        return self._record(seat, TIMEOUT + stored)

    def _move(
        self,
        seat: Seat,
        text: str,
        names: Names,
        check: Callable[[object], None] | None = None,
        *,
        by_clock: bool = False,
    ) -> str:
        self._check_running()
        self.game.check_still_in(seat)
        if self.resigns(seat, text):
            if by_clock:
                self.game.out_of_time.add(seat)
            self.game.resign(seat)
            return RESIGN
        if self.paused:
            raise Illegal(tr("The game is paused."))
        move = self.game.parse(seat, text, names)
        if check:
            check(move)
        try:
            self.game.play(seat, move)
        except Illegal as illegal:
            illegal.args = (names.fill(str(illegal)),)
            raise
        return str(move)

    def _check_running(self) -> None:
        if self.game.outcome:
            raise Illegal(tr("The game is over."))

    def _record(self, seat: Seat | None, text: str) -> Step:
        step = Step(Entry(seat, text), tuple(self.game.events))
        self.game.events.clear()
        self.steps.append(step)
        return step
