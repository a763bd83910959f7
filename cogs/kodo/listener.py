"""Hears keywords in chat: in the order sent, once each, and first those sent while the bot was away."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord
from cachetools import LRUCache

from bot.api import (
    AlreadyCounted,
    Change,
    Locks,
    Person,
    Services,
    StoreError,
    Table,
    check_heard,
    explain,
    move_from,
    seat_to_move,
)
from cogs.kodo.fouls import Referee, foul_text
from rules.core.refusals import Refusal
from rules.kodo.game import Kodo
from rules.kodo.lexicon import Lexicon
from rules.kodo.moves import Foul, NoKeyword
from rules.kodo.options import BaseKodoOptions

MESSAGES_REMEMBERED = 1000


@dataclass(slots=True)
class ChatFilter:
    """This holds enough of a table to pass over chat that holds no keyword. A lobby's has no lexicon."""

    options: BaseKodoOptions | None = None
    lexicon: Lexicon | None = None
    players: frozenset[int] = frozenset()
    seen: LRUCache[int, None] = field(default_factory=lambda: LRUCache(MESSAGES_REMEMBERED))

    def update(self, table: Table) -> None:
        if table.is_running and isinstance(game := table.game, Kodo):
            self.options, self.lexicon = game.options, game.lexicon
            self.players = frozenset(table.people_in().values())

    def passes(self, message: discord.Message) -> bool:
        if not self.lexicon or message.author.bot or message.webhook_id or message.is_system():
            return False
        return self.lexicon.first_in(message.content, self.lexicon.all) is not None


class Listener:
    def __init__(self, services: Services, referee: Referee) -> None:
        self._host, self._missed_chat, self._referee = services.host, services.missed_chat, referee
        self._filters: dict[int, ChatFilter] = {}
        """Of the tables that have missed nothing."""
        self._locks = Locks()
        self._back_at = discord.utils.utcnow()

    def lose_track(self) -> None:
        """A new gateway session does not replay what the last one missed."""
        self._filters.clear()
        self._back_at = discord.utils.utcnow()

    async def catch_up(self, channel_id: int, table_id: int) -> None:
        async with self._locks[table_id]:
            await self._caught_up(channel_id, table_id)

    def follow(self, table: Table, *, is_new: bool = False) -> None:
        if is_new:
            self._filters[table.id] = ChatFilter()
        if not table.is_open:
            self._filters.pop(table.id, None)
        elif chat_filter := self._filters.get(table.id):
            chat_filter.update(table)

    async def hear(self, table_id: int, message: discord.Message) -> None:
        if (chat_filter := self._filters.get(table_id)) and not chat_filter.passes(message):
            return
        async with self._locks[table_id]:
            chat_filter = await self._caught_up(message.channel.id, table_id)
            fault = await self._count(chat_filter, table_id, message)
        if (
            fault
            and chat_filter.options
            and (message.author.id in chat_filter.players or not chat_filter.options.hidden)
        ):
            speaker = self._referee.speaker(table_id, message.author.id)
            await self._referee.answer(message, speaker, chat_filter.options, in_words=isinstance(fault, StoreError))

    async def _caught_up(self, channel_id: int, table_id: int) -> ChatFilter:
        if chat_filter := self._filters.get(table_id):
            return chat_filter
        chat_filter, back = ChatFilter(), discord.utils.time_snowflake(self._back_at, high=True)
        async with self._host.reading(table_id) as table:
            chat_filter.update(table)
            started = discord.utils.time_snowflake(datetime.fromtimestamp(table.row.asked_at, UTC))
            # A press since the bot came back says nothing of the chat before it.
            last_heard = max(table.id, started, *(cause for cause in table.causes if cause <= back))
        if chat_filter.lexicon:
            for message in await self._missed_chat.read(table_id, channel_id, last_heard):
                await self._count(chat_filter, table_id, message)
        async with self._host.reading(table_id) as table:
            chat_filter.update(table)
            if table.is_open:
                self._filters[table_id] = chat_filter
        return chat_filter

    async def _count(
        self, chat_filter: ChatFilter, table_id: int, message: discord.Message
    ) -> Foul | StoreError | None:
        """Returns what deserves an answer."""
        if message.id in chat_filter.seen or not chat_filter.passes(message):
            return None
        chat_filter.seen[message.id] = None
        person = Person(message.author.id, message.author.display_name)

        async def say(change: Change) -> None:
            table = change.table
            seat = seat_to_move(table, person.id)
            await check_heard(change, person)
            # Only the keyword goes further, so that “resign” in chat is only chat.
            move_from(change, seat, person, str(table.game.parse(seat, message.content, table.names)))

        speaker = self._referee.speaker(table_id, person.id)
        try:
            await self._host.change(table_id, say, message.id)
            speaker.miss = ""
        except (NoKeyword, AlreadyCounted):
            pass
        except StoreError as error:
            speaker.miss = explain(error, message.id)
            return error
        except Refusal as refusal:
            speaker.miss = foul_text(refusal) if isinstance(refusal, Foul) else explain(refusal, message.id)
            with suppress(StoreError):  # Read again later it might count, say once its speaker has opted in.
                await self._missed_chat.skip(table_id, message)
            return refusal if isinstance(refusal, Foul) else None
        return None
