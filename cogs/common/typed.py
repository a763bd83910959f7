"""Moves typed as a DM, or as a reply to a board."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.app import Huzzah
from bot.delivery.channels import Channel
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import DM, nonce
from bot.host import play
from bot.host.change import Change
from bot.host.host import AlreadyCounted
from bot.host.table import Person, Table
from bot.host.tasks import Locks
from bot.interactions.cog import Cog, control
from bot.interactions.moving import Receipt, make_move, refuse_if_damaged, tables_for
from bot.interactions.reply import Reply
from bot.interactions.router import explain
from bot.interactions.which_table import ask_which_table, quoted_move
from bot.ui.screen import Button, Row, Screen, control_id
from rules.core.match import RESIGN
from rules.core.refusals import Illegal, Refusal, Unreadable

log = logging.getLogger(__name__)

REMEMBERED_IDS = 10_000
HELP_BUTTONS = Row([Button("My tables", control_id("tables")), Button("Games", control_id("games"))])


class Typed(Cog):
    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._seen = LRUCache[int, None](REMEMBERED_IDS)
        self._author_locks = Locks()

    @control("which")
    async def pick_table(self, reply: Reply) -> None:
        table_id, decision = map(int, reply.values[0].split(":"))

        async def move(change: Change) -> Receipt:
            screens, text = (
                self.services.screens[change.table.row.game],
                quoted_move(reply.message) if reply.message else "",
            )
            return await make_move(change, screens, reply.person, text, decision)

        async with self.services.table_reply(reply, table_id) as table_reply:
            try:
                await reply.update((await self.host.change(table_id, move, reply.id)).text)
            except play.Stale as stale:
                await table_reply.open_private(str(stale))

    async def on_dm(self, message: discord.Message) -> None:
        await self._answer(message, partial(self._read_dm, message))

    async def on_chat(self, message: discord.Message, channel: Channel) -> None:
        if message.reference and (table_id := channel.table_shown_in(message.reference.message_id)):
            await self._answer(message, partial(self._read_reply, message, table_id))

    async def _read_dm(self, message: discord.Message) -> None:
        user_id = message.author.id
        tables = await tables_for(self.services, user_id, None, wanted=lambda table: _can_type_at(table, user_id))
        replied_to = message.reference.message_id if message.reference else None
        if not tables:
            await refuse_if_damaged(self.services, user_id, None)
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
        with self.services.deliveries.holding(meant[0].id):
            receipt = await self._play(message, meant[0].id)
            await self._say(message, Screen([f"{self.services.screens[meant[0].row.game].emoji} {receipt.text}"]))

    async def _read_reply(self, message: discord.Message, table_id: int) -> None:
        """Anything but a player's move is only chat."""
        async with self.host.reading(table_id) as table:
            user_id, screens = message.author.id, self.services.screens[table.row.game]
            if not (_can_type_at(table, user_id) and _can_read(table, user_id, message.content)):
                return
            if screens.deals_hands and len(table.game.asked) > 1:
                raise Illegal(
                    f"That move is secret, so I did not count it. Press {screens.private_label}, or DM it to me."
                )
        await self._play(message, table_id)

    async def _play(self, message: discord.Message, table_id: int) -> Receipt:
        person = Person(message.author.id, message.author.display_name)
        await self.services.deliveries.messages_of(table_id)  # Loaded before the move, it knows what is shown.
        if not message.guild:
            self.services.deliveries.note_typed(table_id, person.id)
        return await self.host.change(table_id, partial(self._move, person, message.content), message.id)

    async def _move(self, person: Person, text: str, change: Change) -> Receipt:
        return await make_move(change, self.services.screens[change.table.row.game], person, text)

    async def _hand_of(self, table: Table, user_id: int) -> int | None:
        hand = (await self.services.deliveries.messages_of(table.id)).stored.hands.get(table.seat_of(user_id))
        return hand.message_id if hand else None

    async def _answer(self, message: discord.Message, read: Callable[[], Awaitable[None]]) -> None:
        if message.id in self._seen or message.is_system():
            return
        self._seen[message.id] = None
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
            await self.services.sender.send(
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
