"""Moves typed as a DM, or as a reply to a board."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.app import Huzzah
from bot.delivery.channels import Channel
from bot.delivery.faults import Undelivered
from bot.delivery.post import DM, nonce
from bot.host import play
from bot.host.change import Change
from bot.host.host import AlreadyCounted
from bot.host.recent import Recent
from bot.host.table import Person, Table
from bot.host.tasks import Locks
from bot.ui.cog import Cog, control
from bot.ui.moving import Receipt, make_move, tables_for
from bot.ui.reply import Reply
from bot.ui.router import explain
from bot.ui.screen import Button, Row, Screen, control_id
from bot.ui.which_table import ask_which_table, quoted_move
from rules.core.match import RESIGN
from rules.core.refusals import Illegal, Refusal, Unreadable

log = logging.getLogger(__name__)

REMEMBERED_IDS = 10_000
HELP_BUTTONS = Row([Button("My tables", control_id("tables")), Button("Games", control_id("games"))])


class Typed(Cog):
    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._seen = Recent[int, None](REMEMBERED_IDS)
        self._author_locks = Locks()
        bot.dm_listeners.append(self._on_dm)
        bot.chat_listeners.append(self._on_chat)

    @control("which")
    async def pick_table(self, reply: Reply) -> None:
        table_id, decision = map(int, reply.values[0].split(":"))

        async def move(change: Change) -> Receipt:
            play.check_running(change.table, decision)
            return await self._move(reply.person, quoted_move(reply.message) if reply.message else "", change)

        async with self.bot.visit(reply, table_id) as visit:
            try:
                await reply.update((await self.host.change(table_id, move, reply.id)).text)
            except play.Stale as stale:
                await visit.open_private(str(stale))

    async def _on_dm(self, message: discord.Message) -> None:
        await self._answer(message, partial(self._read_dm, message))

    async def _on_chat(self, message: discord.Message, channel: Channel) -> None:
        if message.reference and (table_id := channel.table_shown_in(message.reference.message_id)):
            await self._answer(message, partial(self._read_reply, message, table_id))

    async def _read_dm(self, message: discord.Message) -> None:
        user_id = message.author.id
        tables = await tables_for(self.bot, user_id, None, wanted=lambda table: _can_type_at(table, user_id))
        replied_to = message.reference.message_id if message.reference else None
        if not tables:
            text = (
                "You have no game that takes a move here. Start one with `/games` in a server, and I will write to you."
            )
            await self._say(message, Screen([text, HELP_BUTTONS]))
            return
        if not replied_to:
            meant = [table for table in tables if table.awaits(user_id)] or tables
        else:  # A reply to anything else may be meant for a table that has ended, so it is never guessed at.
            meant = [table for table in tables if await self._hand_of(table, user_id) == replied_to]
        if len(meant) != 1:
            meant = meant or tables
            readable = [table for table in meant if _can_read(table, user_id, message.content)]
            help_text = (
                "I cannot read that as a move at any of your tables. Reply to a table's screen, or use its buttons."
            )
            await self._say(
                message, ask_which_table(meant, message.content) if readable else Screen([help_text, HELP_BUTTONS])
            )
            return
        with self.bot.courier.holding(meant[0].id):
            receipt = await self._play(message, meant[0].id)
            await self._say(message, Screen([f"{self.bot.screens[meant[0].row.game].emoji} {receipt.text}"]))

    async def _read_reply(self, message: discord.Message, table_id: int) -> None:
        """Anything but a player's move is only chat."""
        async with self.host.reading(table_id) as table:
            user_id, screens = message.author.id, self.bot.screens[table.row.game]
            if not (_can_type_at(table, user_id) and _can_read(table, user_id, message.content)):
                return
            if screens.deals_hands and len(table.game.asked) > 1:
                raise Illegal(
                    f"That move is secret, so I did not count it. Press {screens.private_label}, or DM it to me."
                )
        await self._play(message, table_id)

    async def _play(self, message: discord.Message, table_id: int) -> Receipt:
        person = Person(message.author.id, message.author.display_name)
        await self.bot.courier.desk(table_id)  # Loaded before the move, it knows what is shown.
        return await self.host.change(table_id, partial(self._move, person, message.content), message.id)

    async def _move(self, person: Person, text: str, change: Change) -> Receipt:
        return await make_move(change, self.bot.screens[change.table.row.game], person, text)

    async def _hand_of(self, table: Table, user_id: int) -> int | None:
        hand = (await self.bot.courier.desk(table.id)).messages.hands.get(table.seat_of(user_id))
        return hand.message_id if hand else None

    async def _answer(self, message: discord.Message, read: Callable[[], Awaitable[None]]) -> None:
        if message.id in self._seen or message.is_system():
            return
        self._seen.put(message.id, None)
        async with self._author_locks[message.author.id]:
            try:
                with suppress(AlreadyCounted):
                    await read()
            except Exception as error:
                buttons = HELP_BUTTONS if isinstance(error, Unreadable) and not message.guild else None
                await self._say(message, Screen([explain(error, message.id), buttons]))

    async def _say(self, message: discord.Message, screen: Screen) -> None:
        guild_id = message.guild.id if message.guild else DM
        try:
            await self.bot.post.send(
                message.channel.id, screen, nonce(message.id), reply_to=message.id, guild_id=guild_id
            )
        except Undelivered as undelivered:
            log.warning("Message %d could not be answered: %s", message.id, undelivered)


def _can_type_at(table: Table, user_id: int) -> bool:
    return table.is_running and not table.game.conversational and user_id in table.people_in().values()


def _can_read(table: Table, user_id: int, text: str) -> bool:
    try:
        table.game.parse(table.seat_of(user_id), text, table.names)
    except Refusal:
        return text.strip().casefold() == RESIGN
    return True


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Typed(bot))
