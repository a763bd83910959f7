"""Hears keywords in chat: in the order sent, once each, and first those sent while the bot was away."""

import asyncio
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from datetime import UTC, datetime
from math import inf

import discord
from cachetools import LRUCache

from bot.api import (
    AlreadyCounted,
    Change,
    Locks,
    NoSuchTable,
    Person,
    Services,
    StoreError,
    Table,
    check_heard,
    explain,
    move_from,
    seat_to_move,
)
from cogs.kodo.fouls import Referee
from rules.core.i18n import ENGLISH, N_, Language, using_language
from rules.core.refusals import Illegal, Refusal
from rules.kodo.game import Kodo
from rules.kodo.lexicon import Lexicon
from rules.kodo.moves import Foul, Miss, NoKeyword, TooShort, TooSoon
from rules.kodo.options import BaseKodoOptions, KodoOptions

MESSAGES_REMEMBERED = 1000
MOST_THREADS_READ = 25
"""When catching up, which takes a request for each."""
MAY_COUNT_LATER = N_("I could not save that keyword just now. `/kodo status` will show whether it counts in the end.")
"""For a hidden game. Elsewhere my reply stays in the channel, and keeps a keyword out even if nothing can be stored."""


@dataclass(slots=True)
class ChatFilter:
    """This holds enough of a table to pass over chat that holds no keyword. A lobby's has no lexicon."""

    options: BaseKodoOptions | None = None
    lexicon: Lexicon | None = None
    players: frozenset[int] = frozenset()
    language: Language = ENGLISH
    seen: LRUCache[int, None] = field(default_factory=lambda: LRUCache(MESSAGES_REMEMBERED))

    def update(self, table: Table) -> None:
        if table.is_running and isinstance(game := table.game, Kodo):
            self.options, self.lexicon, self.language = game.options, game.lexicon, table.language
            self.players = frozenset(table.people_in().values())

    def passes(self, message: discord.Message) -> bool:
        if not self.lexicon or message.author.bot or message.webhook_id or message.is_system():
            return False
        return self.lexicon.first_in(message.content, self.lexicon.all) is not None


class Listener:
    """This plays the keywords that people say, and catches up with chat that the bot missed."""

    def __init__(self, services: Services, referee: Referee) -> None:
        self._host, self._missed_chat, self._referee = services.host, services.missed_chat, referee
        self._client, self._channels = services.client, services.channels
        self._filters: dict[int, ChatFilter] = {}
        """Of the tables that have missed nothing."""
        self._locks = Locks()
        self._back_at = discord.utils.utcnow()

    def lose_track(self) -> None:
        """A new gateway session does not replay what the last one missed."""
        self._filters.clear()
        self._back_at = discord.utils.utcnow()

    async def catch_up(self, table_id: int) -> None:
        async with self._locks[table_id]:
            with suppress(NoSuchTable):
                await self._caught_up(table_id)

    def follow(self, table: Table, *, is_new: bool = False) -> None:
        if is_new:
            self._filters[table.id] = ChatFilter()
        if not table.is_open:
            self._filters.pop(table.id, None)
        elif chat_filter := self._filters.get(table.id):
            self._update(chat_filter, table)

    async def hear(self, table_ids: list[int], message: discord.Message) -> None:
        """The tables hear it side by side, so that a hidden one never delays another."""
        hearing = [
            self._hear_at(table_id, message)
            for table_id in table_ids
            if not (chat_filter := self._filters.get(table_id)) or chat_filter.passes(message)
        ]
        if hearing:
            await asyncio.gather(*hearing)

    async def _hear_at(self, table_id: int, message: discord.Message) -> None:
        async with self._locks[table_id]:
            try:
                chat_filter = await self._caught_up(table_id)
            except NoSuchTable:
                return
            fault = await self._count(chat_filter, table_id, message)
            if isinstance(fault, StoreError):
                await self._skip(table_id, message)
        if (
            fault
            and chat_filter.options
            and (message.author.id in chat_filter.players or not chat_filter.options.hidden)
        ):
            await self._referee.answer(table_id, message, fault, chat_filter.options, chat_filter.language)

    async def _caught_up(self, table_id: int) -> ChatFilter:
        if chat_filter := self._filters.get(table_id):
            return chat_filter
        chat_filter, back = ChatFilter(), discord.utils.time_snowflake(self._back_at, high=True)
        async with self._host.reading(table_id) as table:
            self._update(chat_filter, table)
            channel_id, threads = table.row.channel_id, self._threads_of(table)[:MOST_THREADS_READ]
            started = discord.utils.time_snowflake(datetime.fromtimestamp(table.row.asked_at, UTC))
            # A press since the bot came back says nothing of the chat before it.
            last_heard = max(table.id, started, *(cause for cause in table.causes if cause <= back))
        if chat_filter.lexicon and not table.is_in_dm:  # A message there is read as a typed move, and not as chat.
            for message in await self._missed_chat.read(table_id, channel_id, last_heard, threads):
                await self._count(chat_filter, table_id, message)
        async with self._host.reading(table_id) as table:
            self._update(chat_filter, table)
            if table.is_open:
                self._filters[table_id] = chat_filter
        return chat_filter

    def _update(self, chat_filter: ChatFilter, table: Table) -> None:
        if not chat_filter.lexicon and _hears_threads(table):
            self._channels.listen_to_threads(table.row.channel_id, table.id, self._threads_of(table))
        chat_filter.update(table)

    def _threads_of(self, table: Table) -> list[int]:
        """Returns the active public threads that the table listens to, with the latest to have chat first."""
        if not (_hears_threads(table) and (guild := self._client.get_guild(table.row.guild_id))):
            return []
        threads = [each for each in guild.threads if each.parent_id == table.row.channel_id and not each.is_private()]
        return [thread.id for thread in sorted(threads, key=lambda thread: -(thread.last_message_id or thread.id))]

    async def _skip(self, table_id: int, message: discord.Message) -> None:
        """Read again later, a keyword that did not count might, say once its speaker has opted in."""
        with suppress(StoreError):
            await self._missed_chat.skip(table_id, message)

    async def _count(
        self, chat_filter: ChatFilter, table_id: int, message: discord.Message
    ) -> Foul | TooShort | TooSoon | StoreError | None:
        """Returns what deserves an answer."""
        if message.id in chat_filter.seen or not chat_filter.passes(message):
            return None
        chat_filter.seen[message.id] = None
        person = Person(message.author.id, message.author.display_name)

        async def say(change: Change) -> None:
            table = change.table
            seat = seat_to_move(table, person.id)
            if message.created_at.timestamp() > (table.row.deadline or inf):
                raise Illegal(N_("The game's time had run out."))
            await check_heard(change, person)
            table.game.parse(seat, message.content, table.names)  # Raises `NoKeyword` before any other refusal.
            if table.match.resigns(seat, message.content):
                raise NoKeyword  # In chat, “resign” is only chat.
            move_from(change, seat, person, message.content)

        speaker = self._referee.speaker(table_id, person.id)
        try:
            with using_language(ENGLISH):  # A refusal is translated later, for whoever reads it.
                await self._host.change(table_id, say, message.id)
            speaker.miss = ""
        except (NoKeyword, AlreadyCounted):
            pass
        except StoreError as error:
            speaker.miss = explain(error, message.id)
            if chat_filter.options and chat_filter.options.hidden:
                speaker.miss = MAY_COUNT_LATER
            return error
        except Refusal as refusal:
            # A copy has no traceback, which would keep the message in memory.
            speaker.miss = copy(refusal) if isinstance(refusal, Miss) else str(refusal)
            await self._skip(table_id, message)
            return refusal if isinstance(refusal, Foul | TooShort | TooSoon) else None
        return None


def _hears_threads(table: Table) -> bool:
    return table.is_running and isinstance(options := table.game.options, KodoOptions) and options.threads
