"""What Discord is showing of one table."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from bot.host.table import Table
from bot.ui.screen import Screen
from data.deliveries import Delivery
from rules.core.i18n import current_language
from rules.core.names import Seat

log = logging.getLogger(__name__)

PRESENT_SECONDS = 60
CHOOSING_SECONDS = 30
"""After a press, for this long its player is taken to be choosing, and is not pinged."""
UNKNOWN = -1
"""In place of `announced`, so that only the latest move is announced."""


@dataclass(slots=True)
class TrackedMessage:
    """This tracks one message that is kept up to date. Its fields are stored JSON keys."""

    channel_id: int = 0
    message_id: int | None = None
    digest: str = ""
    """Of what it shows; empty when that is not certain."""
    decision: int = 0
    """The latest that it has shown its reader."""
    posts: int = 0
    """How many messages it has been. This is what makes the next one's nonce."""
    tried_at: float = 0
    """When it was last posted, or was refused."""
    alerted: int = 0
    """The latest decision of which a hand's player has been notified."""
    last_drawn: Annotated[tuple[int, str, str] | None, Field(exclude=True)] = None
    is_buried: Annotated[bool, Field(exclude=True)] = False
    """Of a private screen in the channel, whether the table has posted below it."""
    writers: Annotated[int, Field(exclude=True)] = 0
    writes: Annotated[int, Field(exclude=True)] = 0

    def note_drawn(self, table: Table, screen: Screen) -> None:
        self.last_drawn = table.row.revision, current_language().code, screen.digest

    def is_drawn_from(self, table: Table) -> bool:
        """If so, it need not be drawn again to be compared. Drawing is the largest cost of a move."""
        return self.last_drawn == (table.row.revision, current_language().code, self.digest)

    @contextmanager
    def writing(self, digest: str) -> Iterator[None]:
        """Of two writes that overlap, nobody can say which landed last, so neither counts."""
        self.writers, self.writes, self.digest = self.writers + 1, self.writes + 1, ""
        was_alone, number = self.writers == 1, self.writes
        try:
            yield
        finally:
            self.writers -= 1
        if was_alone and self.writes == number:
            self.digest = digest


@dataclass(slots=True)
class Ping:
    """This says whom a notifying message is for, so that it can be deleted once they have answered."""

    seats: list[Seat] = field(default_factory=list)
    dm_channel_id: int | None = None
    vote_id: int | None = None


@dataclass(slots=True)
class StoredMessages:
    """This is the part of `TableMessages` that outlives the process. Its fields are stored JSON keys."""

    announced: int = 0
    """The outbox is the record itself: moves from this one on have yet to be announced."""
    board: TrackedMessage = field(default_factory=TrackedMessage)
    hands: dict[Seat, TrackedMessage] = field(default_factory=dict)
    replaced: list[tuple[int, int]] = field(default_factory=list)
    """The channel and id of each old board to delete, or old hand to retire."""
    pings: dict[int, int] = field(default_factory=dict)
    """The decision that each ping is about, by its id. Once that is past, the ping is only clutter."""
    ping_details: dict[int, Ping] = field(default_factory=dict)
    told_at: float = 0
    """When an awaited player was last shown a decision for the first time."""
    is_posting_board: bool = False
    """Stored beforehand, so that a board which was posted just before a crash is found again by its nonce."""
    heard: int = 0
    """Where a game listens to chat, an id as late as the last message that it refused, so as not to try it again."""

    def has_told(self, seat: Seat, decision: int) -> bool:
        """Whether that seat's DM shows this decision."""
        return self.has_hand(seat) and self.hands[seat].decision == decision

    def has_alerted(self, seat: Seat, decision: int) -> bool:
        return self.has_hand(seat) and self.hands[seat].alerted == decision

    def drop_ping(self, message_id: int) -> None:
        self.pings.pop(message_id, None)
        self.ping_details.pop(message_id, None)

    def has_hand(self, seat: Seat) -> bool:
        return seat in self.hands and self.hands[seat].message_id is not None


MESSAGES = TypeAdapter(StoredMessages)


@dataclass(slots=True, weakref_slot=True)
class TableMessages:
    """This knows which messages show a table, and what each of them shows."""

    table_id: int
    guild_id: int
    delivered: int = 0
    stored: StoredMessages = field(default_factory=StoredMessages)
    panels: dict[int, TrackedMessage] = field(default_factory=dict)
    """Each user's newest private screen in the channel."""
    may_have_lost_a_post: bool = False
    """A post may have landed unrecorded, so posting it again may return that older message."""
    seen_at: dict[int, float] = field(default_factory=dict)
    """When each user last did anything at the table."""
    last_called: dict[Seat, float] = field(default_factory=dict)
    """The deadline of which each seat was last reminded."""
    typed: dict[int, str] = field(default_factory=dict)
    """The users whose typed moves have pushed their hands up the DM, with any receipt that their next hand carries."""
    board_turn: int = 0
    """The decision at which the board last had its chance to move down."""
    has_unsaved_post: bool = False
    board_drawn_at: float = 0
    is_wanted_below: bool = False
    blocked_until: float = 0
    """The channel has refused a message. Discord bans a bot that goes on asking. For ever, if it is gone."""

    @classmethod
    def loaded(cls, table_id: int, delivery: Delivery) -> "TableMessages":
        try:
            stored = MESSAGES.validate_json(delivery.screens)
        except ValidationError:
            log.warning("Table %d: the list of its messages is damaged, so they will be posted again.", table_id)
            stored = StoredMessages(announced=UNKNOWN)
        messages = cls(table_id, delivery.guild_id, delivery.delivered, stored, board_turn=stored.board.decision)
        if delivery.delivered < delivery.revision or stored.is_posting_board:
            messages.forget_what_is_shown()
        return messages

    def is_present(self, user_id: int, now: float) -> bool:
        """Whether they acted so lately that they will see an edit without being notified."""
        return now - self.seen_at.get(user_id, 0) < PRESENT_SECONDS

    def bury_panels(self) -> bool:
        """Notes a post below the private screens in the channel. Returns whether there are any."""
        for panel in self.panels.values():
            panel.is_buried = True
        return bool(self.panels)

    def forget_what_is_shown(self) -> None:
        self.may_have_lost_a_post = True
        for shown in (self.stored.board, *self.stored.hands.values()):
            shown.digest = ""
