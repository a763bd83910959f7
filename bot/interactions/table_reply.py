"""Answers an interaction with one of a table's own screens, which spends none of the rate limit."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from bot.delivery.messages import TableMessages, TrackedMessage
from bot.delivery.public import BOARD
from bot.delivery.queue import DeliveryQueue
from bot.discord_api.internals import Token
from bot.discord_api.sender import nonce, recovery_id
from bot.host.host import Host
from bot.interactions.reply import Reply
from bot.ui import frames
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from data import tables, timers
from data.database import Batch
from data.tables import NO_SERVER
from data.timers import Timer
from rules.core.i18n import tr

REDRAW = "redraw"


class TableReplies:
    """This makes a `TableReply`, and holds that table's deliveries back until the answer has been given."""

    def __init__(self, host: Host, deliveries: DeliveryQueue, screens: Mapping[str, AnyScreens]) -> None:
        self.host, self.deliveries, self.screens = host, deliveries, screens

    @asynccontextmanager
    async def __call__(self, reply: Reply, table_id: int, *, new_in: int | None = None) -> AsyncIterator["TableReply"]:
        """`new_in` is the server of a table that is about to be opened."""
        reply.check_bot_is_here()
        with self.deliveries.holding(table_id):
            messages = (
                self.deliveries.new_messages(table_id, new_in)
                if new_in is not None
                else await self.deliveries.messages_of(table_id)
            )
            self.deliveries.note_seen(table_id, reply.person.id)
            yield TableReply(self, reply, messages)

    async def on_redraw(self, timer: Timer) -> None:
        """Another process has answered with a screen that may be out of date."""
        (await self.deliveries.messages_of(int(timer.key))).forget_what_is_shown()
        self.deliveries.enqueue(int(timer.key))


class TableReply:
    """This answers an interaction with a table's screen, and notes it so that it is not delivered again."""

    def __init__(self, replies: TableReplies, reply: Reply, messages: TableMessages) -> None:
        self._host, self._deliveries, self._screens = replies.host, replies.deliveries, replies.screens
        self._reply, self._messages, self._stored = reply, messages, messages.stored
        self._pressed = reply.message.id if reply.message else 0

    @property
    def is_on_board(self) -> bool:
        return self._pressed == self._stored.board.message_id

    async def redraw(self, notice: str = "") -> None:
        """Redraw the screen that was pressed. From anywhere else, open the private screen."""
        hand = next((shown for shown in self._stored.hands.values() if shown.message_id == self._pressed), None)
        if self.is_on_board:
            await self._redraw_board(notice)
        elif hand:
            await self._update(hand, *await self._private_screen(hand, notice))
        elif self._reply.is_on_private_message:
            panel = self._messages.panels.get(self._reply.person.id)
            if not panel or panel.message_id != self._pressed:
                panel = self._messages.panels[self._reply.person.id] = TrackedMessage(message_id=self._pressed)
            await self._update(panel, *await self._private_screen(panel, notice))
        else:
            await self.open_private(notice)

    async def open_private(self, notice: str = "") -> None:
        """A new private screen, which is then kept up to date for as long as Discord allows."""
        screen, _ = await self._private_screen(panel := TrackedMessage(), notice)
        if message_id := await self._reply.private(screen):
            panel.message_id, panel.digest = message_id, screen.digest
            self._messages.panels[self._reply.person.id] = panel
            self._keep_token(message_id)

    async def post_board(self) -> None:
        """Answer with a new table's first screen."""
        if self._messages.guild_id == NO_SERVER:
            await self._post_hand()
            return
        async with self._host.reading(self._messages.table_id) as table:
            screens = self._screens[table.row.game]
            hidden, screen = frames.is_hidden(screens, table), frames.board(screens, table)
            decision, channel_id = table.decision, table.row.channel_id
        # It is the id that a delivery would give the first board, so that one finds this board after a crash.
        mark = recovery_id(nonce(table.id, BOARD, 0))
        if hidden:
            await self.open_private()
        elif channel_id == self._reply.channel_id and (message_id := await self._reply.public(screen, mark=mark)):
            self._stored.board = TrackedMessage(channel_id, message_id, screen.digest, decision, 1, self._host.now())
            self._messages.board_turn = decision
            self._keep_token(message_id)
            self._deliveries.context.channels.place_board(channel_id, table.id, message_id)
        else:
            await self._reply.private(tr("Your table is open in {channel}.", channel=f"<#{channel_id}>"))

    def keep_message(self) -> None:
        """The pressed message has ceased to be a ping, and is not to be deleted as one."""
        self._stored.drop_ping(self._pressed)

    def bring_board_down(self) -> None:
        """Check that the board is still there, and move it if chat has buried it."""
        if self._host.shards.holds(self._messages.guild_id):
            self._stored.board.digest, self._messages.is_wanted_below, self._messages.board_drawn_at = "", True, 0
            self._deliveries.enqueue(self._messages.table_id)

    async def _post_hand(self) -> None:
        """A table in a DM has no board. Its player's hand is the only message that shows it."""
        async with self._host.reading(self._messages.table_id) as table:
            screens, user_id, decision = self._screens[table.row.game], self._reply.person.id, table.decision
            screen, seat = frames.private(screens, table, user_id, None), table.seat_of(user_id)
            hand = TrackedMessage(table.row.channel_id, None, screen.digest, decision, 1, self._host.now(), decision)
        if message_id := await self._reply.public(screen):
            hand.message_id, self._stored.hands[seat] = message_id, hand
            self._keep_token(message_id)
        else:
            await self._reply.private(tr("{game}: your game is on.", game=screens.heading))

    def _keep_token(self, message_id: int) -> None:
        self._deliveries.context.answers[message_id] = Token.of(self._reply.interaction)

    async def _redraw_board(self, notice: str) -> None:
        async with self._host.reading(self._messages.table_id) as table:
            screens = self._screens[table.row.game]
            screen = None if frames.is_hidden(screens, table) else frames.board(screens, table)
            if notice and (channel := self._deliveries.context.channels.get(table.row.channel_id)):
                channel.chat += 1  # Private notices pile up under the board for those who get them.
        if screen:
            await self._update(self._stored.board, screen, table.row.revision)
        if notice or not screen:
            await self._reply.private(notice or tr("Done."))

    async def _private_screen(self, shown: TrackedMessage, notice: str) -> tuple[Screen, int]:
        async with self._host.reading(self._messages.table_id) as table:
            board_id = self._stored.board.message_id
            screen = frames.private(self._screens[table.row.game], table, self._reply.person.id, board_id)
            screen.notice = notice
            shown.note_drawn(table, screen)
            return screen, table.row.revision

    async def _update(self, shown: TrackedMessage, screen: Screen, revision: int) -> None:
        is_ours = self._host.shards.holds(self._messages.guild_id)
        try:
            with shown.writing(screen.digest):
                await self._reply.update(screen)
            self._keep_token(self._pressed)
        finally:
            # A pass that is under way was drawn earlier, and may yet write over this.
            if is_ours and (not shown.digest or self._deliveries.is_delivering(self._messages.table_id)):
                self._deliveries.enqueue(self._messages.table_id)
        if not is_ours and await tables.revision(self._host.database, self._messages.table_id) != revision:
            batch = Batch()
            timers.put(batch, REDRAW, str(self._messages.table_id), self._host.now(), guild_id=self._messages.guild_id)
            await self._host.database.commit(batch)
