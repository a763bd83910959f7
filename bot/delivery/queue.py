"""Keeps Discord up to date with every table. Changes that come during one pass share the next."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.delivery_pass import DeliveryPass
from bot.delivery.messages import TableMessages
from bot.delivery.writer import DeliveryContext, MessageWriter
from bot.discord_api.sender import Sender
from bot.host.host import Host, NoSuchTable
from bot.host.table import Table
from bot.host.tasks import Idle, Tasks, back_off
from bot.ui.screens import AnyScreens
from data import deliveries
from data.database import Unavailable

log = logging.getLogger(__name__)

MOST_AT_ONCE = 128
ANSWERS_KEPT = 10_000
TABLES_KEPT = 2500
LONGEST_HOLD = 3
"""Seconds, after which an answer that is stuck no longer keeps its table waiting."""


class DeliveryQueue:
    """This runs a `DeliveryPass` for each table that has changed, one at a time for each table."""

    def __init__(
        self, host: Host, sender: Sender, channels: Channels, screens: Mapping[str, AnyScreens], idle: Idle
    ) -> None:
        self._host, self._screens, self._idle = host, screens, idle
        self.context = DeliveryContext(sender, channels, host.database, LRUCache(ANSWERS_KEPT))
        self._in_memory: WeakValueDictionary[int, TableMessages] = WeakValueDictionary()
        self._recently_used = LRUCache[int, TableMessages](TABLES_KEPT)
        self._behind: dict[int, TableMessages | None] = {}
        """With their messages, if in memory. Reading those again would trust nothing, and edit every message."""
        self._ready: dict[int, None] = {}
        """Those that are behind and free to go, in the order they fell behind."""
        self._active: dict[int, TableMessages | None] = {}
        self._held: set[int] = set()
        self._put_off: dict[int, float] = {}
        self._blocked: dict[int, set[int]] = {}
        """By server."""
        self._passes, self._sleepers = Tasks(), Tasks()
        self._is_started = False

    @property
    def backlog(self) -> int:
        return len(self._behind.keys() | self._active)

    async def start(self) -> None:
        """Catch up with what is stored. It may be called again at any time."""
        self._is_started = True
        for table_id in await deliveries.behind(self._host.database, self._host.shards):
            self.enqueue(table_id)
        self._dispatch()

    def catch_up(self) -> None:
        """As `start`, in the background, and for as long as the database takes to come back."""

        async def keep_trying() -> None:
            while True:
                with suppress(Unavailable):
                    return await self.start()
                await self._idle(asyncio.sleep(back_off(2)))

        self._sleepers.start(keep_trying())

    async def stop(self, grace: float) -> None:
        await self._sleepers.stop()
        await self._passes.stop(grace)

    def enqueue(self, table_id: int) -> None:
        self._behind[table_id] = self._in_memory.get(table_id)
        self._offer(table_id)

    def permissions_changed(self, guild_id: int) -> None:
        for table_id in self._blocked.pop(guild_id, ()):
            if messages := self._in_memory.get(table_id):
                messages.blocked_until = 0
            self.enqueue(table_id)

    @contextmanager
    def holding(self, table_id: int) -> Iterator[None]:
        """Start no pass for this table just now: an answer is about to show some of it for free."""
        if table_id in self._held:  # Holds never add up, or a stream of presses would keep a table waiting for ever.
            yield
            return
        self._held.add(table_id)
        lapse = asyncio.get_running_loop().call_later(LONGEST_HOLD, self._release, table_id)
        try:
            yield
        finally:
            lapse.cancel()
            self._release(table_id)

    def is_delivering(self, table_id: int) -> bool:
        return table_id in self._active

    def new_messages(self, table_id: int, guild_id: int) -> TableMessages:
        return self._keep(TableMessages(table_id, guild_id))

    async def messages_of(self, table_id: int) -> TableMessages:
        if messages := self._in_memory.get(table_id):
            return self._keep(messages)
        if not (delivery := await deliveries.load(self._host.database, table_id)):
            raise NoSuchTable
        messages = self._in_memory.get(table_id) or TableMessages.loaded(table_id, delivery)
        return self._keep(messages)

    def _keep(self, messages: TableMessages) -> TableMessages:
        """For a table that another process delivers, this is only a copy, and is read again each time."""
        if self._host.shards.holds(messages.guild_id):
            self._in_memory[messages.table_id] = messages
            self._recently_used[messages.table_id] = messages
        return messages

    def on_change(self, table: Table) -> None:
        if self._host.shards.holds(table.row.guild_id):
            self.context.channels.follow(table)
            self.enqueue(table.id)

    def _release(self, table_id: int) -> None:
        self._held.discard(table_id)
        self._offer(table_id)

    def forget_user(self, user_id: int) -> None:
        for message_id in [key for key, token in self.context.answers.items() if token.user_id == user_id]:
            del self.context.answers[message_id]
        for messages in list(self._in_memory.values()):
            messages.panels.pop(user_id, None)

    def _offer(self, table_id: int) -> None:
        if table_id in self._behind and table_id not in self._active and table_id not in self._held:
            self._ready[table_id] = None
        self._dispatch()

    def _dispatch(self) -> None:
        while self._is_started and self._ready and len(self._active) < MOST_AT_ONCE:
            table_id = next(iter(self._ready))
            del self._ready[table_id]
            self._active[table_id] = self._behind.pop(table_id)
            self._passes.start(self._deliver(table_id))

    async def _deliver(self, table_id: int) -> None:
        try:
            if table_id in self._held:
                self.enqueue(table_id)
            else:
                await self._run_pass(await self.messages_of(table_id))
        except NoSuchTable:
            self._recently_used.pop(table_id, None)
        except Unavailable as error:
            log.warning("Table %d: delivery must wait for the database: %s", table_id, error)
            self._enqueue_in(table_id, back_off(3))
        except Exception:
            log.exception("Table %d: delivery failed.", table_id)
        finally:
            self._finish(table_id)

    def _finish(self, table_id: int) -> None:
        del self._active[table_id]
        self._offer(table_id)

    async def _run_pass(self, messages: TableMessages) -> None:
        async with self._host.reading(messages.table_id) as table:
            self.context.channels.follow(table)
            writer = MessageWriter(self.context, messages, table.row.channel_id, self._host.now())
            delivery = DeliveryPass(writer, self._screens[table.row.game], table)
        await delivery.deliver()
        messages.failures = messages.failures + 1 if writer.must_retry else 0
        if writer.must_retry:
            self._enqueue_in(messages.table_id, back_off(messages.failures))
        elif writer.again_in is not None:
            self._enqueue_in(messages.table_id, writer.again_in)
        if messages.blocked_until:
            self._blocked.setdefault(messages.guild_id, set()).add(messages.table_id)

    def _enqueue_in(self, table_id: int, seconds: float) -> None:
        due = self._host.now() + seconds

        async def sleep() -> None:
            await self._idle(asyncio.sleep(seconds))
            if self._put_off.get(table_id) == due:
                del self._put_off[table_id]
                self.enqueue(table_id)

        if not seconds:
            self.enqueue(table_id)
        elif due < self._put_off.get(table_id, due + 2) - 1:
            self._put_off[table_id] = due
            self._sleepers.start(sleep())
