"""Hears keywords in chat: in the order sent, once each, and first those sent while the bot was away."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord

from bot.app import Huzzah
from bot.delivery.channels import Channel
from bot.delivery.faults import Fate, Undelivered
from bot.host import play
from bot.host.change import Change
from bot.host.host import AlreadyCounted
from bot.host.recent import Recent
from bot.host.table import Person, Table
from bot.host.tasks import Locks, back_off
from bot.ui.moving import check_heard
from bot.ui.router import explain
from cogs.kodo.fouls import Referee, foul_text
from data.database import StoreError
from rules.core.refusals import Refusal
from rules.kodo.game import Kodo
from rules.kodo.lexicon import Lexicon
from rules.kodo.moves import Foul, NoKeyword
from rules.kodo.options import BaseKodoOptions

log = logging.getLogger(__name__)

MOST_CAUGHT_UP = 1000
TRIES_AT_HISTORY = 5


@dataclass(slots=True)
class Ear:
    """Enough of a table to pass over chat that holds no keyword. A lobby's has no lexicon."""

    options: BaseKodoOptions | None = None
    lexicon: Lexicon | None = None
    players: frozenset[int] = frozenset()
    seen: Recent[int, None] = field(default_factory=lambda: Recent(MOST_CAUGHT_UP))

    def tune(self, table: Table) -> None:
        if table.is_running and isinstance(game := table.game, Kodo):
            self.options, self.lexicon = game.options, game.lexicon
            self.players = frozenset(table.people_in().values())

    def catches(self, message: discord.Message) -> bool:
        if not self.lexicon or message.author.bot or message.webhook_id or message.is_system():
            return False
        return self.lexicon.first_in(message.content, self.lexicon.all) is not None


class Listener:
    def __init__(self, bot: Huzzah, referee: Referee) -> None:
        self._bot, self._host, self._referee = bot, bot.host, referee
        self._ears: dict[int, Ear] = {}
        """Of the tables that have missed nothing."""
        self._locks = Locks()
        self._back_at = discord.utils.utcnow()
        bot.chat_listeners.append(self._on_chat)
        bot.host.watchers.append(self._on_change)
        bot.host.on_load.append(self._retune)

    def lose_track(self) -> None:
        """A new gateway session does not replay what the last one missed."""
        self._ears.clear()
        self._back_at = discord.utils.utcnow()

    async def catch_up(self, channel_id: int, table_id: int) -> None:
        async with self._locks[table_id]:
            await self._ear(channel_id, table_id)

    def _on_change(self, table: Table) -> None:
        if table.row.game == Kodo.key and table.row.revision == 1 and self._host.shards.holds(table.row.guild_id):
            self._ears[table.id] = Ear()
        self._retune(table)

    def _retune(self, table: Table) -> None:
        if not table.is_open:
            self._ears.pop(table.id, None)
        elif ear := self._ears.get(table.id):
            ear.tune(table)

    async def _on_chat(self, message: discord.Message, channel: Channel) -> None:
        if not (table_id := channel.table_of(Kodo.key)):
            return
        if (ear := self._ears.get(table_id)) and not ear.catches(message):
            return
        async with self._locks[table_id]:
            ear = await self._ear(message.channel.id, table_id)
            fault = await self._count(ear, table_id, message)
        if fault and ear.options and (message.author.id in ear.players or not ear.options.hidden):
            speaker = self._referee.speaker(table_id, message.author.id)
            await self._referee.answer(message, speaker, ear.options, in_words=isinstance(fault, StoreError))

    async def _ear(self, channel_id: int, table_id: int) -> Ear:
        if ear := self._ears.get(table_id):
            return ear
        ear, back = Ear(), discord.utils.time_snowflake(self._back_at, high=True)
        refused = (await self._bot.courier.desk(table_id)).messages.heard
        async with self._host.reading(table_id) as table:
            ear.tune(table)
            started = discord.utils.time_snowflake(datetime.fromtimestamp(table.row.asked_at, UTC))
            # A press since the bot came back says nothing of the chat before it.
            last_heard = max(table.id, started, refused, *(cause for cause in table.causes if cause <= back))
        if ear.lexicon:
            for message in await self._missed(channel_id, last_heard):
                await self._count(ear, table_id, message)
        async with self._host.reading(table_id) as table:
            ear.tune(table)
            if table.is_open:
                self._ears[table_id] = ear
        return ear

    async def _missed(self, channel_id: int, after: int) -> list[discord.Message]:
        """A passing fault is waited out, since the next keyword to count would put these behind it for good."""
        for failures in range(1, TRIES_AT_HISTORY + 1):
            try:
                return await self._history(channel_id, after)
            except Undelivered as undelivered:
                log.warning("Kodo cannot catch up in channel %d: %s", channel_id, undelivered)
                if undelivered.fate is not Fate.LATER:
                    break
                await self._bot.idle(asyncio.sleep(back_off(failures)))
        return []

    async def _history(self, channel_id: int, after: int) -> list[discord.Message]:
        missed = []
        async with self._bot.post.request():
            async for message in self._bot.get_partial_messageable(channel_id).history(limit=MOST_CAUGHT_UP):
                if message.id <= after:
                    break
                missed.append(message)
        if channel := self._bot.channels.get(channel_id):
            channel.chat += len(missed)
        return missed[::-1]

    async def _count(self, ear: Ear, table_id: int, message: discord.Message) -> Foul | StoreError | None:
        """Returns what deserves an answer."""
        if message.id in ear.seen or not ear.catches(message):
            return None
        ear.seen.put(message.id, None)
        person = Person(message.author.id, message.author.display_name)

        async def say(change: Change) -> None:
            table = change.table
            play.check_running(table)
            await check_heard(change, person)
            # Only the keyword goes further, so that “resign” in chat is only chat.
            keyword = table.game.parse(play.seat_for(table, person.id), message.content, table.names)
            play.move(change, person, str(keyword))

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
            await self._pass_over(table_id, message)
            return refusal if isinstance(refusal, Foul) else None
        return None

    async def _pass_over(self, table_id: int, message: discord.Message) -> None:
        """Read again later it might count, say once its speaker has opted in. Only its time is kept."""
        with suppress(StoreError):
            messages = (await self._bot.courier.desk(table_id)).messages
            messages.heard = max(messages.heard, discord.utils.time_snowflake(message.created_at, high=True))
            self._bot.courier.wake(table_id)
