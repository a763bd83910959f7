"""The channel's part of a pass: the announcements in order, and the board."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import inf

from bot.delivery.channels import OWN_MESSAGE_WEIGHT
from bot.delivery.jobs import Job
from bot.delivery.messages import UNKNOWN
from bot.delivery.writer import MessageWriter
from bot.discord_api.errors import UNKNOWN_CHANNEL, FailureAction, Undelivered
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import nonce
from bot.host.table import Table
from bot.ui import frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens

BOARD = "board"
"""Its name in nonces."""
MOVE_DOWN_SECONDS = 60
BURIED_EDIT_SECONDS = 60
BLOCKED_SECONDS = 300
MOST_OVERDUE = 10
"""Announcements. After a long outage the older ones would only be noise."""


class PublicScreens:
    """This makes the jobs that show a channel what it has not yet seen of a table."""

    def __init__(self, writer: MessageWriter, screens: AnyScreens, table: Table) -> None:
        self._writer, self._messages, self._stored = writer, writer.messages, writer.messages.stored
        self._channels, self._channel_id, self._now = writer.context.channels, writer.channel_id, writer.now
        self._screens, self._table, self._decision = screens, table, table.decision
        self._steps = len(table.played.steps) if table.played else 0
        if self._messages.is_wanted_below:
            self._messages.blocked_until = 0

    def announcements(self) -> Job | None:
        first = max(0, self._steps - 1) if self._stored.announced == UNKNOWN else self._stored.announced
        drawn = ((step, frames.announcements(self._screens, self._table, step)) for step in range(first, self._steps))
        if not (overdue := [(step, told) for step, told in drawn if told][-MOST_OVERDUE:]):
            self._stored.announced = self._steps
            return None
        return None if self._is_blocked else Job(partial(self._announce, overdue), Priority.REVEAL)

    def board(self) -> Job | None:
        table, shown = self._table, self._stored.board
        if frames.is_hidden(self._screens, table):
            self._writer.replace(shown)
            return None
        if self._is_blocked:
            return None
        # A player with no hand learns of their move from the board.
        starts_clock = table.is_running and not all(map(self._stored.has_hand, table.game.waiting()))
        is_buried = self._channels.is_buried(self._channel_id, table.id)
        if self._moves_down(is_buried=is_buried) or not shown.message_id:
            may_post = (table.is_open or self._stored.is_posting_board) and self._stored.announced == self._steps
            # An event opens many tables at once, and its players have nothing to look at until their board comes.
            priority = Priority.REVEAL if table.row.event_id and not shown.message_id else Priority.BOARD
            return Job(partial(self._post_board, self._draw_board(), starts_clock), priority) if may_post else None
        if shown.is_drawn_from(table) or shown.digest == (screen := self._draw_board()).digest:
            self._writer.note_told(shown, self._decision, starts_clock=starts_clock)
            return None
        stays_put = is_buried and table.played and table.game.conversational
        return Job(
            partial(self._edit_board, screen, starts_clock),
            Priority.BOARD,
            needs_permit=not self._writer.answer_for(shown),
            not_before=self._messages.board_drawn_at + BURIED_EDIT_SECONDS if stays_put else 0,
        )

    def _draw_board(self) -> Screen:
        self._stored.board.note_drawn(self._table, screen := frames.board(self._screens, self._table))
        return screen

    @property
    def _is_blocked(self) -> bool:
        return self._now < self._messages.blocked_until

    def _moves_down(self, *, is_buried: bool) -> bool:
        """A buried board moves when asked to, or as a turn begins, but only below that turn's announcements."""
        messages, stored = self._messages, self._stored
        if stored.announced != self._steps:
            return False
        is_next_turn = messages.board_turn != self._decision and self._now - stored.board.tried_at >= MOVE_DOWN_SECONDS
        if stored.is_posting_board or (is_buried and (messages.is_wanted_below or is_next_turn)):
            return True
        messages.is_wanted_below, messages.board_turn = False, self._decision
        return False

    async def _announce(self, overdue: list[tuple[int, list[Screen]]]) -> bool:
        with self._noting_a_block():
            for step, told in overdue:
                for number, screen in enumerate(told):
                    await self._announce_one(screen, nonce(self._messages.table_id, "move", step, number))
                self._stored.announced, self._messages.has_unsaved_post = step + 1, True
        self._stored.announced = self._steps
        is_board_buried = self._channels.is_buried(self._channel_id, self._messages.table_id)
        is_board_due = is_board_buried or self._stored.is_posting_board or not self._stored.board.message_id
        return self._messages.bury_panels() or is_board_due

    async def _announce_one(self, screen: Screen, identity: str) -> None:
        try:
            await self._writer.post_once(self._channel_id, screen, identity)
        except Undelivered as undelivered:
            if undelivered.action in (FailureAction.LATER, FailureAction.SHUT_OUT):
                raise
            self._writer.report(undelivered)
        if channel := self._channels.get(self._channel_id):
            channel.chat += OWN_MESSAGE_WEIGHT

    async def _edit_board(self, screen: Screen, starts_clock: bool) -> bool:
        shown, self._messages.board_drawn_at = self._stored.board, self._now
        with self._noting_a_block():
            is_edited = await self._writer.edit(shown, screen)
        if is_edited:
            self._writer.note_told(shown, self._decision, starts_clock=starts_clock)
        else:
            self._stored.is_posting_board = self._table.is_open
        return not is_edited and self._table.is_open

    async def _post_board(self, screen: Screen, starts_clock: bool) -> bool:
        shown = self._stored.board
        shown.channel_id, self._stored.is_posting_board = self._channel_id, True
        self._messages.is_wanted_below, self._messages.board_turn = False, self._decision
        await self._writer.save()
        try:
            with self._noting_a_block():
                message_id = await self._writer.post_anew(shown, BOARD, screen)
        except Undelivered as undelivered:
            self._stored.is_posting_board = undelivered.action is FailureAction.LATER
            raise
        self._stored.is_posting_board = False
        self._writer.note_told(shown, self._decision, starts_clock=starts_clock)
        self._channels.place_board(self._channel_id, self._messages.table_id, message_id)
        return self._messages.bury_panels() or not shown.digest

    @contextmanager
    def _noting_a_block(self) -> Iterator[None]:
        try:
            yield
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.SHUT_OUT:
                is_gone = undelivered.code == UNKNOWN_CHANNEL
                self._messages.blocked_until = inf if is_gone else self._now + BLOCKED_SECONDS
                self._messages.is_wanted_below = False
            raise
