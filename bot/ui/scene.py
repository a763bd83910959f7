"""What a game's screens are drawn from, and what a press on them can lead to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from bot.host.table import Table
from bot.ui.screen import Button, Choice, Field, Form, Menu, Style, control_id
from bot.ui.text import ShownNames
from rules.core.events import Event, MissedClock, Resigned
from rules.core.game import ViewT
from rules.core.i18n import tr
from rules.core.match import RESIGN, Step
from rules.core.names import Seat
from rules.core.refusals import Illegal

STEPS_LOOKED_BACK = 60

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True, slots=True)
class Scene(Generic[ViewT]):
    """This is one seat's view of a table, or the public's, from which its screens are drawn.

    It holds nothing else of the game, so a screen cannot leak a secret.
    """

    table_id: int
    decision: int
    view: ViewT
    names: ShownNames
    seat: Seat | None
    waiting: Sequence[Seat]
    out: frozenset[Seat]
    is_over: bool
    draft: str
    """This seat's unfinished move, in any form that the game likes. It lasts until it moves or the decision ends."""
    asked_at: float
    deadline: float | None
    happenings: Sequence[tuple[Event, ...]]
    """The events of each recent move that had any, oldest first."""
    asked: Sequence[Seat] = ()
    """Who has a part in the decision in hand, whether or not they have moved."""
    decisions_undone: int = 0

    @classmethod
    def of(cls, table: Table, seat: Seat | None, step: int | None = None) -> "Scene[ViewT]":
        """With a `step`, the happenings end at that move. The view is always the newest."""
        game, steps, undone = table.game, table.match.steps, table.match.undone
        end = len(steps) if step is None else step + 1
        recent = [steps[number] for number in range(max(0, end - STEPS_LOOKED_BACK), end) if number not in undone]
        return cls(
            table_id=table.id,
            decision=game.decision,
            view=game.view(seat),
            names=ShownNames(table.names, seat),
            seat=seat,
            waiting=game.waiting() if table.is_open else (),
            out=frozenset(game.out),
            is_over=not table.is_open,
            draft=table.draft(seat) if seat and seat <= len(table.seats) else "",
            asked=game.asked,
            decisions_undone=table.match.decisions_undone,
            asked_at=table.row.asked_at,
            deadline=table.row.deadline,
            happenings=_still_news(recent) if step is None else _happenings(recent),
        )

    @property
    def move_number(self) -> int:
        """As players count. Unlike `decision`, it goes back when moves are undone."""
        return self.decision - self.decisions_undone

    @property
    def is_my_move(self) -> bool:
        return self.seat in self.waiting

    @property
    def latest(self) -> tuple[Event, ...]:
        return self.happenings[-1] if self.happenings else ()

    def recent(self, kind: type[EventT]) -> list[EventT]:
        return [event for events in self.happenings for event in events if isinstance(event, kind)]

    def tell(self, *events: Event) -> str:
        return "\n".join(event.tell(self.names) for event in events)

    def player(self, seat: Seat) -> str:
        """As a list of players shows them."""
        name = f"**{self.names[seat]}**"
        return tr("{name} (you)", name=name) if seat == self.seat else name

    def check_my_move(self) -> None:
        if not self.is_my_move:
            raise Illegal(tr("It is not your move."))

    # Controls. Each belongs to the decision in hand, and is stale after it.

    def move_button(self, label: str, move: object, style: Style = "secondary", emoji: str | None = None) -> Button:
        """Plays `str(move)`, which must be at most 60 characters."""
        return Button(label, self._id(PLAY, move), style, emoji)

    def move_menu(self, placeholder: str, choices: Sequence[Choice]) -> Menu:
        """Plays the value that is picked."""
        return Menu(placeholder, self._id(PLAY, ""), choices)

    def button(
        self,
        label: str,
        action: str,
        argument: object = "",
        style: Style = "secondary",
        emoji: str | None = None,
        *,
        disabled: bool = False,
    ) -> Button:
        """This, `menu` and `form` lead to the game's `pressed`."""
        return Button(label, self._id(action, argument), style, emoji, disabled)

    def menu(
        self,
        placeholder: str,
        action: str,
        choices: Sequence[Choice],
        argument: object = "",
        fewest: int = 1,
        most: int = 1,
    ) -> Menu:
        return Menu(placeholder, self._id(action, argument), choices, fewest, most)

    def form(self, title: str, action: str, fields: Sequence[Field], argument: object = "") -> Form:
        return Form(title, self._id(action, argument), fields)

    def _id(self, action: str, argument: object) -> str:
        return control_id("game", self.table_id, self.decision, action, argument)


PLAY = "play"


@dataclass(frozen=True, slots=True)
class Press:
    """This tells a game which of its controls was used, and what was chosen or typed."""

    action: str
    argument: str
    values: Sequence[str] = ()
    """What was picked from a menu."""
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What was entered in a form."""

    @property
    def value(self) -> str:
        """A menu's first pick, or else the argument."""
        return self.values[0] if self.values else self.argument

    def typed(self, key: str) -> str:
        return "".join(self.fields.get(key, ()))


@dataclass(frozen=True, slots=True)
class Play:
    """A game answers a press with this to have the move played."""

    move: object


@dataclass(frozen=True, slots=True)
class Draft:
    """A game answers a press with this to keep an unfinished move, and have the private screen drawn again."""

    text: str


Response: TypeAlias = Play | Draft | Form


def _happenings(steps: Sequence[Step]) -> list[tuple[Event, ...]]:
    return [step.events for step in steps if step.events]


def _still_news(steps: Sequence[Step]) -> list[tuple[Event, ...]]:
    """A missed clock ceases to be news once its player has moved again."""
    happenings = _happenings(steps)
    if not any(type(events[0]) is MissedClock for events in happenings):
        return happenings
    last_events = {step.entry.seat: step.events for step in steps if step.entry.text != RESIGN}
    kept = _missed_clocks_joined(happenings)
    for place, events in enumerate(kept):
        if isinstance(events[0], MissedClock):
            kept[place] = tuple(
                event for event in events if not isinstance(event, MissedClock) or event in last_events[event.seat]
            )
    return [events for events in kept if events]


def _missed_clocks_joined(happenings: Sequence[tuple[Event, ...]]) -> list[tuple[Event, ...]]:
    """One deadline is a move for each player who missed it, but a single piece of news."""
    joined: list[tuple[Event, ...]] = []
    for events in happenings:
        before = joined[-1] if joined else ()
        only_missed = all(isinstance(event, MissedClock | Resigned) for event in before)
        if before and only_missed and isinstance(before[0], MissedClock) and isinstance(events[0], MissedClock):
            joined[-1] += events
        else:
            joined.append(events)
    return joined
