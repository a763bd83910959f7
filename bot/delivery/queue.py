"""Keeps Discord up to date with every table. Changes that come during one pass share the next."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.damaged import show_if_cancelled
from bot.delivery.messages import TableMessages
from bot.delivery.table_delivery import TableDelivery
from bot.delivery.writer import DeliveryContext
from bot.discord_api.sender import Sender
from bot.host.host import DamagedTable, Host, NoSuchTable
from bot.host.table import Table
from bot.host.tasks import Idle, Tasks, back_off
from bot.ui.screens import AnyScreens
from data import deliveries
from data.database import Unavailable

log = logging.getLogger(__name__)

SLACK = 0.001
"""Seconds added to a sleep, so that what it waits for is surely due by the other clock."""
MOST_AT_ONCE = 32
ANSWERS_KEPT = 10_000
TABLES_KEPT = 2500
LONGEST_HOLD = 3
"""Seconds, after which an answer that is stuck no longer keeps its table waiting."""


class DeliveryQueue:
    """This looks at each table that has changed, and keeps its `TableDelivery` going until Discord shows it."""

    def __init__(
        self, host: Host, sender: Sender, channels: Channels, screens: Mapping[str, AnyScreens], idle: Idle
    ) -> None:
        self._host, self._screens, self._idle = host, screens, idle
        self.context = DeliveryContext(sender, channels, host.database, LRUCache(ANSWERS_KEPT), host.now)
        self._in_memory: WeakValueDictionary[int, TableMessages] = WeakValueDictionary()
        self._recently_used = LRUCache[int, TableMessages](TABLES_KEPT)
        self._under_way: dict[int, TableDelivery] = {}
        self._behind: dict[int, bool] = {}
        """The tables that need a look, and whether that is at every message or only at those whose turn has come."""
        self._ready: dict[int, None] = {}
        """Those that are behind and free to go, in the order they fell behind."""
        self._active: set[int] = set()
        self._held: set[int] = set()
        self._put_off: dict[int, float] = {}
        self._blocked: dict[int, set[int]] = {}
        """By server."""
        self._passes, self._sleepers = Tasks(), Tasks()
        self._is_started = False

    @property
    def backlog(self) -> int:
        return len(self._behind.keys() | self._active | self._under_way.keys())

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
        await self._passes.finish(grace)
        await self._passes.stop()
        await self.context.sender.pacer.stop()

    def enqueue(self, table_id: int, everything: bool = True) -> None:
        if everything and (messages := self._in_memory.get(table_id)):
            self._delivery_of(messages)  # This keeps them. Read again, they would trust nothing and all be edited.
        self._behind[table_id] = everything or self._behind.get(table_id, False)
        self._offer(table_id)

    def note_seen(self, table_id: int, user_id: int) -> None:
        if messages := self._in_memory.get(table_id):
            messages.seen_at[user_id] = self._host.now()
            messages.typed.pop(user_id, None)

    def note_typed(self, table_id: int, user_id: int) -> None:
        """They are typing in their DM, so their next hand belongs below what they type."""
        self.note_seen(table_id, user_id)
        if messages := self._in_memory.get(table_id):
            messages.typed[user_id] = ""

    def carry_receipt(self, table: Table, user_id: int, receipt: str) -> bool:
        """If a new hand is about to follow their typed move, it carries the receipt. That saves a request."""
        if not (messages := self._in_memory.get(table.id)) or not table.awaits(user_id):
            return False
        seat = table.seats_by_user[user_id]
        if is_due := messages.stored.has_hand(seat) and not messages.stored.has_told(seat, table.decision):
            messages.typed[user_id] = receipt
        return is_due

    async def told_at(self, table_id: int) -> float:
        """Returns when the awaited players could first have known of their move, or now if not all could yet."""
        stored = (await self.messages_of(table_id)).stored
        async with self._host.reading(table_id) as table:
            is_on_board = stored.board.decision == table.decision and stored.board.message_id
            awaited = table.game.waiting() if table.is_running else []
            are_told = is_on_board or all(stored.has_told(seat, table.decision) for seat in awaited)
        delivery = self._under_way.get(table_id)
        is_trying = table_id in self._behind or table_id in self._active or (delivery and delivery.is_still_telling)
        return self._host.now() if is_trying and not are_told else stored.told_at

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
        return table_id in self._active or (table_id in self._under_way and self._under_way[table_id].is_sending)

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
            messages.seen_at.pop(user_id, None)
            messages.typed.pop(user_id, None)

    def _offer(self, table_id: int) -> None:
        if table_id in self._behind and table_id not in self._active and table_id not in self._held:
            self._ready[table_id] = None
        self._dispatch()

    def _dispatch(self) -> None:
        while self._is_started and self._ready and len(self._active) < MOST_AT_ONCE:
            table_id = next(iter(self._ready))
            del self._ready[table_id]
            self._active.add(table_id)
            self._passes.start(self._deliver(table_id, everything=self._behind.pop(table_id)))

    async def _deliver(self, table_id: int, *, everything: bool) -> None:
        try:
            if table_id in self._held:
                self.enqueue(table_id, everything)
            elif everything or table_id in self._under_way:
                messages = await self.messages_of(table_id)
                try:
                    await self._advance(self._delivery_of(messages), everything=everything)
                except DamagedTable as damaged:
                    await show_if_cancelled(self.context, messages, damaged.table)
                    raise
        except Unavailable as error:
            log.warning("Table %d: delivery must wait for the database: %s", table_id, error)
            self._enqueue_in(table_id, back_off(3))
        except Exception as error:
            if not isinstance(error, NoSuchTable):
                log.exception("Table %d: delivery failed.", table_id)
            self._recently_used.pop(table_id, None)
            if delivery := self._under_way.pop(table_id, None):
                delivery.abandon()
        finally:
            self._active.discard(table_id)
            self._offer(table_id)

    def _delivery_of(self, messages: TableMessages) -> TableDelivery:
        if (table_id := messages.table_id) not in self._under_way:
            look_again = partial(self.enqueue, table_id)
            self._under_way[table_id] = TableDelivery(self.context, messages, self._passes, look_again)
        return self._under_way[table_id]

    async def _advance(self, delivery: TableDelivery, *, everything: bool) -> None:
        messages, table_id = delivery.messages, delivery.messages.table_id
        if everything or delivery.has_a_permit:
            async with self._host.reading(table_id) as table:
                self.context.channels.follow(table)
                screens = self._screens[table.row.game]
                has_hands = screens.deals_hands or table.is_in_dm or table.is_hidden or messages.stored.hands
                readers = [*messages.panels, *(seat.user_id for seat in table.players if has_hands and seat.user_id)]
                delivery.advance(screens, table, await self._host.readers.languages_of(readers), everything=everything)
        await delivery.save(is_finished=(is_finished := delivery.is_done and table_id not in self._behind))
        if messages.blocked_until:
            self._blocked.setdefault(messages.guild_id, set()).add(table_id)
        if is_finished and table_id not in self._behind:
            del self._under_way[table_id]
        elif delivery.next_try < inf:
            self._enqueue_in(table_id, delivery.next_try - self._host.now())

    def _enqueue_in(self, table_id: int, seconds: float) -> None:
        due = self._host.now() + seconds

        async def sleep() -> None:
            await self._idle(asyncio.sleep(max(0, seconds) + SLACK))
            if self._put_off.get(table_id) == due:
                del self._put_off[table_id]
                self.enqueue(table_id)

        if due < self._put_off.get(table_id, due + 2) - 1:
            self._put_off[table_id] = due
            self._sleepers.start(sleep())
