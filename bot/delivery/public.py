"""The channel's part of a round: the announcements in order, and then the board."""

from bot.delivery.channels import OWN_MESSAGE_WEIGHT
from bot.delivery.faults import Fate, Undelivered
from bot.delivery.post import nonce
from bot.delivery.writer import Writer
from bot.host.table import Table
from bot.ui import frames
from bot.ui.lobby_screen import invited
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens

BOARD = "board"
"""Its name in nonces."""
MOVE_DOWN_SECONDS = 60
BURIED_EDIT_SECONDS = 60
SHUT_OUT_SECONDS = 300
MOST_OVERDUE = 10
"""Announcements. After a long outage the older ones would only be noise."""


class PublicScreens:
    def __init__(self, writer: Writer, screens: AnyScreens, table: Table) -> None:
        self._writer, self._desk, self._messages = writer, writer.desk, writer.desk.messages
        self._channels, self._channel_id, self._now = writer.routes.channels, writer.channel_id, writer.now
        self._decision, self._is_open, self._invited = table.decision, table.is_open, invited(table)
        self._stays_put = bool(table.played and table.game.conversational)
        self._steps = len(table.played.steps) if table.played else 0
        self._board = None if frames.is_hidden(screens, table) else frames.board(screens, table)
        unannounced = range(self._messages.announced, self._steps)
        drawn = ((step, frames.announcements(screens, table, step)) for step in unannounced)
        self._announcements = [(step, told) for step, told in drawn if told][-MOST_OVERDUE:]
        for ping, decision in list(self._messages.pings.items()):
            if decision != self._decision or not self._is_open:
                self._messages.replaced.append((self._channel_id, ping))
                del self._messages.pings[ping]

    async def send(self) -> None:
        desk = self._desk
        if self._now < desk.shut_out_until and not desk.is_wanted_below:
            return
        desk.shut_out_until = 0
        try:
            for step, told in self._announcements:
                for number, screen in enumerate(told):
                    await self._announce(screen, nonce(desk.table_id, "move", step, number))
                self._messages.announced = step + 1
            self._messages.announced = self._steps
            await self._update_board()
        except Undelivered as undelivered:
            if undelivered.fate is Fate.SHUT_OUT:
                desk.shut_out_until, desk.is_wanted_below = self._now + SHUT_OUT_SECONDS, False
            raise

    async def _announce(self, screen: Screen, identity: str) -> None:
        try:
            await self._writer.post_once(self._channel_id, screen, identity)
        except Undelivered as undelivered:
            if undelivered.fate in (Fate.LATER, Fate.SHUT_OUT):
                raise
            self._writer.report(undelivered)
        if channel := self._channels.get(self._channel_id):
            channel.chat += OWN_MESSAGE_WEIGHT

    async def _update_board(self) -> None:
        desk, shown = self._desk, self._messages.board
        if not self._board:
            self._writer.replace(shown)
            return
        is_buried = self._channels.is_buried(self._channel_id, desk.table_id)
        is_next_turn = shown.decision != self._decision and self._now - shown.tried_at >= MOVE_DOWN_SECONDS
        moves_down = self._messages.is_posting_board or (is_buried and (desk.is_wanted_below or is_next_turn))
        desk.is_wanted_below, shown.decision = False, self._decision
        if shown.message_id and not moves_down:
            if shown.digest == self._board.digest:
                return
            if is_buried and self._stays_put and (wait := desk.board_drawn_at + BURIED_EDIT_SECONDS - self._now) > 0:
                self._writer.again_in = wait
                return
            desk.board_drawn_at = self._now
            if await self._writer.edit(shown, self._board):
                return
        if self._is_open or self._messages.is_posting_board:
            await self._post_board(self._board)

    async def _post_board(self, board: Screen) -> None:
        shown = self._messages.board
        shown.channel_id, self._messages.is_posting_board = self._channel_id, True
        await self._writer.save()
        try:
            message_id = await self._writer.post_anew(shown, BOARD, board, [] if shown.posts else self._invited)
        except Undelivered as undelivered:
            self._messages.is_posting_board = undelivered.fate is Fate.LATER or self._writer.must_retry
            raise
        self._messages.is_posting_board = False
        self._channels.place_board(self._channel_id, self._desk.table_id, message_id)
