"""The contract of a game, with turn order, deciding together and resigning written once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from pydantic import JsonValue

from rules.core.chance import Chance
from rules.core.events import Event, Outcome, Resigned
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat, who
from rules.core.options import Options
from rules.core.refusals import Illegal
from rules.core.words import listed

AGREED_END = N_("The game was ended as it stood.")


class View(Protocol):
    """This is what one seat, or the public, may know. It is frozen, and shares nothing mutable with the game."""

    def choices(self) -> Sequence[object]:
        """Moves that this seat may make now, one class for each kind; a fair sample where they are countless."""


class Entry(NamedTuple):
    """This is one line of a record. An entry by the table as a whole has no seat."""

    seat: Seat | None
    text: str


OptionsT = TypeVar("OptionsT", bound=Options)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)


class Game(ABC, Generic[OptionsT, MoveT, ViewT]):
    """Each game's rules subclass this, and an instance is one playing of the game.

    `str(move)` is the move's stored form: it names players as `#2` and parses back.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    """Raise it when a stored game would play out differently, and keep the old class in `EARLIER_VERSIONS`."""
    options_model: ClassVar[type[Options]]
    rulesets: ClassVar[Mapping[str, Mapping[str, JsonValue]]] = {}
    """Named choices of options, such as `balanced`. The defaults are the rule set `original`, which is not listed."""
    fewest_seats: ClassVar[int] = 2
    most_seats: ClassVar[int] = 2
    uses_chance: ClassVar[bool] = False
    streams: ClassVar[tuple[str, ...] | None] = None
    """The streams that it draws from. If they are given, a record that fixes draws of any other is refused."""
    rated: ClassVar[bool] = True
    """False where winning shows no skill."""
    takebacks: ClassVar[bool] = False
    """Whether people may agree to take a move back. It suits a game in which nobody holds a secret."""
    conversational: ClassVar[bool] = False
    """Whoever speaks may move: there are no decisions or clocks, and a newcomer plays as the next free seat."""

    def __init__(self, options: OptionsT, seats: int, chance: Chance) -> None:
        self.check_table(options, seats)
        self.options = options
        self.seats = list(range(1, seats + 1))
        self.chance = chance
        self.out: set[Seat] = set()
        self.out_of_time: set[Seat] = set()
        """Those of `out` whom the clock removed."""
        self.outcome: Outcome | None = None
        self._top_scores: list[int] = []
        """The winner's and the next, once the scores have decided the game."""
        self.decision = 0
        """Numbers the decision in hand. Clocks and controls follow it; only `ask` raises it."""
        self.asked: tuple[Seat, ...] = ()
        self.sealed: dict[Seat, MoveT] = {}
        self.events: list[Event] = []
        """What has happened since the match last collected them."""
        self.set_up()

    # What each game supplies.

    @abstractmethod
    def set_up(self) -> None:
        """Lay out the game and ask for the first decision."""

    @abstractmethod
    def parse(self, seat: Seat, text: str, names: Names) -> MoveT:
        """Raises `Unreadable`."""

    @abstractmethod
    def play(self, seat: Seat, move: MoveT) -> None:
        """Raises `Illegal`, and then nothing has changed."""

    @abstractmethod
    def view(self, seat: Seat | None) -> ViewT:
        """Built up from what the seat may see; None is the public."""

    @abstractmethod
    def default_move(self, seat: Seat) -> MoveT: ...

    @abstractmethod
    def scores(self) -> dict[Seat, int]: ...

    # What a game may override.

    @classmethod
    def check_table(cls, options: OptionsT, seats: int) -> None:
        """Raises `Illegal` unless these options suit this many players."""
        if not cls.fewest_seats <= seats <= cls.most_seats:
            raise Illegal(
                tr(
                    "{game} is for {range} players, not {seats}.",
                    game=tr(cls.title),
                    range=cls.seat_range(),
                    seats=seats,
                )
            )

    @classmethod
    def known_flaw(cls, options: OptionsT, seats: int) -> str | None:
        """One sentence that warns a lobby of what is known to play badly with these options and this many players."""
        return None

    @classmethod
    def resolved_options(cls, options: OptionsT, seats: int) -> OptionsT:
        """The options as a table stores them, with each seat's defaults filled in. The game must play the same."""
        return options

    def reveal(self, moves: dict[Seat, MoveT]) -> None:
        """Resolve a decision made together, once the last move is sealed. The moves are in seat order."""
        raise NotImplementedError

    def remove_pieces(self, seat: Seat) -> None:
        """Take a resigner's pieces, tiles or cards out of the game."""

    def carry_on_without(self, seat: Seat) -> None:
        """Move play along after a resignation that leaves two or more."""
        self._reveal_when_ready()

    def end_as_it_stands(self) -> None:
        self.finish_by_score(AGREED_END)

    def explain_result(self) -> str:
        """A sentence on why the winner won, where the reason for the ending does not say."""
        if not self._top_scores:
            return ""
        best, second = self._top_scores
        return tr("The highest score wins: {best} against {second}.", best=best, second=second)

    def change_options(self, options: OptionsT) -> None:
        self.check_table(options, len(self.seats))
        self.options = options

    def play_for_table(self, text: str) -> str | None:
        """Play a nameless entry that `for_export` wrote, and return its stored form; None if it is no such entry."""
        return None

    def may_resign(self, seat: Seat) -> bool:
        """Whether `resign` from this seat is a resignation."""
        return True

    def must_wait(self, seat: Seat) -> bool:
        """Where anyone may speak, whether this seat may not move until another has."""
        return False

    def check_still_in(self, seat: Seat) -> None:
        if seat in self.out:
            raise Illegal(tr("You are out of this game."))

    def movers(self) -> list[Seat]:
        """Who should move for play to go on. Computer players and simulations follow this."""
        return self.waiting()

    def seconds_before(self, move: MoveT) -> int:
        """How long a decision must have been open before the host accepts this move. A record knows no time."""
        return 0

    def check_live_move(self, text: str, seconds_since_last: float) -> None:
        """Raises a `Refusal` for how a person worded a move, or for how soon it follows their last one.

        A record keeps neither, so only the host calls this, and never for a replay or a computer.
        """

    def lifetime_days(self) -> int | None:
        """For a game with no decisions to put a clock on: the host ends it after this long."""
        return None

    @classmethod
    def lobby_defaults(cls, seats: int) -> dict[str, JsonValue]:
        """Options that a lobby of this size sets, unless its creator chooses otherwise."""
        return {}

    @classmethod
    def language_defaults(cls, language: str, chosen: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        """Options that follow the code of a lobby's language, unless they are among those `chosen`."""
        return {}

    @classmethod
    def redacted(cls, number: int, text: str) -> str:
        """Stored move `number` without its player's own words. The game must play out as before."""
        return text

    @classmethod
    def erased(cls, seat: Seat, options: OptionsT, entries: Sequence[Entry]) -> tuple[OptionsT, Sequence[Entry]]:
        """A stored table without any of one player's own words. The game must play out as before."""
        return options, [
            Entry(seat, cls.redacted(number, entry.text)) if entry.seat == seat else entry
            for number, entry in enumerate(entries, 1)
        ]

    @classmethod
    def for_export(cls, options: OptionsT, seats: int, entries: Sequence[Entry]) -> Sequence[Entry]:
        """A finished table's entries as anyone may see them. The result must stay the same."""
        return entries

    # What games share.

    @classmethod
    def seat_range(cls) -> str:
        if cls.fewest_seats == cls.most_seats:
            return str(cls.most_seats)
        # Translators: a range of numbers, as in “for 2 to 6 players”.
        return tr("{low} to {high}", low=cls.fewest_seats, high=cls.most_seats)

    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.out]

    def next_after(self, seat: Seat) -> Seat:
        still_in = self.still_in()
        return next((later for later in still_in if later > seat), still_in[0])

    def waiting(self) -> list[Seat]:
        """Who still owes a move."""
        return [seat for seat in self.asked if seat not in self.sealed]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def ask(self, *seats: Seat) -> None:
        """Open a new decision: one player's turn, or several players' together."""
        self.decision += 1
        self.asked = tuple(sorted(seats))
        self.sealed = {}

    def check_asked(self, seat: Seat) -> None:
        if seat not in self.asked:
            waiting = listed(map(who, self.waiting()))
            raise Illegal(tr("It is not your move. The game is waiting for {names}.", names=waiting))

    def seal(self, seat: Seat, move: MoveT) -> None:
        """Keep a checked move secret, in place of any earlier one, until everybody asked has sealed theirs."""
        self.sealed[seat] = move
        self._reveal_when_ready()

    def resign(self, seat: Seat) -> None:
        by_clock = seat in self.out_of_time
        self.out.add(seat)
        self.asked = tuple(other for other in self.asked if other != seat)
        self.sealed.pop(seat, None)
        self.emit(Resigned(seat, by_clock))
        self.remove_pieces(seat)
        if len(still_in := self.still_in()) == 1:
            self.finish(
                still_in, N_("The last opponent ran out of time.") if by_clock else N_("The last opponent resigned.")
            )
        else:
            self.carry_on_without(seat)

    def finish(self, winners: Iterable[Seat], reason: str) -> None:
        self.outcome = Outcome(tuple(sorted(winners)), reason)
        self.ask()
        self.emit(self.outcome)

    def finish_by_score(self, reason: str) -> None:
        """Those still in who share the top score win, unless that is every seat."""
        scores, still_in = self.scores(), self.still_in()
        top = max(scores[seat] for seat in still_in)
        leaders = [seat for seat in still_in if scores[seat] == top]
        if others := [scores[seat] for seat in still_in if seat not in leaders]:
            self._top_scores = [top, max(others)]
        self.finish([] if leaders == self.seats else leaders, reason)

    def _reveal_when_ready(self) -> None:
        if self.sealed and not self.waiting():
            moves, self.sealed = dict(sorted(self.sealed.items())), {}
            self.reveal(moves)


# Python cannot say "some game, whose moves fit its own methods" in any other way.
AnyGame: TypeAlias = Game[Any, Any, Any]
