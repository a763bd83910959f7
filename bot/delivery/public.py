"""The channel's part of a pass: the announcements in order, and then the board."""

from bot.delivery.channels import OWN_MESSAGE_WEIGHT
from bot.delivery.writer import MessageWriter
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.sender import nonce
from bot.host.table import Table
from bot.ui import frames
from bot.ui.lobby_screen import invited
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
    """This sends a channel what it has not yet seen of a table."""

    def __init__(self, writer: MessageWriter, screens: AnyScreens, table: Table) -> None:
        self._writer, self._messages, self._stored = writer, writer.messages, writer.messages.stored
        self._channels, self._channel_id, self._now = writer.context.channels, writer.channel_id, writer.now
        self._decision, self._is_open, self._invited = table.decision, table.is_open, invited(table)
        self._stays_put = bool(table.played and table.game.conversational)
        self._steps = len(table.played.steps) if table.played else 0
        self._board = None if frames.is_hidden(screens, table) else frames.board(screens, table)
        unannounced = range(self._stored.announced, self._steps)
        drawn = ((step, frames.announcements(screens, table, step)) for step in unannounced)
        self._announcements = [(step, told) for step, told in drawn if told][-MOST_OVERDUE:]
        for ping, decision in list(self._stored.pings.items()):
            if decision != self._decision or not self._is_open:
                self._stored.replaced.append((self._channel_id, ping))
                del self._stored.pings[ping]

    async def send(self) -> None:
        messages = self._messages
        if self._now < messages.blocked_until and not messages.is_wanted_below:
            return
        messages.blocked_until = 0
        try:
            for step, told in self._announcements:
                for number, screen in enumerate(told):
                    await self._announce(screen, nonce(messages.table_id, "move", step, number))
                self._stored.announced = step + 1
            self._stored.announced = self._steps
            await self._update_board()
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.SHUT_OUT:
                messages.blocked_until, messages.is_wanted_below = self._now + BLOCKED_SECONDS, False
            raise

    async def _announce(self, screen: Screen, identity: str) -> None:
        try:
            await self._writer.post_once(self._channel_id, screen, identity)
        except Undelivered as undelivered:
            if undelivered.action in (FailureAction.LATER, FailureAction.SHUT_OUT):
                raise
            self._writer.report(undelivered)
        if channel := self._channels.get(self._channel_id):
            channel.chat += OWN_MESSAGE_WEIGHT

    async def _update_board(self) -> None:
        messages, shown = self._messages, self._stored.board
        if not self._board:
            self._writer.replace(shown)
            return
        is_buried = self._channels.is_buried(self._channel_id, messages.table_id)
        is_next_turn = shown.decision != self._decision and self._now - shown.tried_at >= MOVE_DOWN_SECONDS
        moves_down = self._stored.is_posting_board or (is_buried and (messages.is_wanted_below or is_next_turn))
        messages.is_wanted_below, shown.decision = False, self._decision
        if shown.message_id and not moves_down:
            if shown.digest == self._board.digest:
                return
            if (
                is_buried
                and self._stays_put
                and (wait := messages.board_drawn_at + BURIED_EDIT_SECONDS - self._now) > 0
            ):
                self._writer.again_in = wait
                return
            messages.board_drawn_at = self._now
            if await self._writer.edit(shown, self._board):
                return
        if self._is_open or self._stored.is_posting_board:
            await self._post_board(self._board)

    async def _post_board(self, board: Screen) -> None:
        shown = self._stored.board
        shown.channel_id, self._stored.is_posting_board = self._channel_id, True
        await self._writer.save()
        try:
            message_id = await self._writer.post_anew(shown, BOARD, board, [] if shown.posts else self._invited)
        except Undelivered as undelivered:
            self._stored.is_posting_board = undelivered.action is FailureAction.LATER or self._writer.must_retry
            raise
        self._stored.is_posting_board = False
        self._channels.place_board(self._channel_id, self._messages.table_id, message_id)
