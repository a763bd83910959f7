"""Keeps Discord up to date with every table. Changes that come during one round share the next."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from bot.delivery.channels import Channels
from bot.delivery.desk import Desk
from bot.delivery.post import Post
from bot.delivery.round import Round
from bot.delivery.writer import Routes, Writer
from bot.host.host import Host, NoSuchTable
from bot.host.recent import Recent
from bot.host.table import Table
from bot.host.tasks import Idle, Tasks, back_off
from bot.ui.screens import AnyScreens
from data import deliveries
from data.database import Unavailable

log = logging.getLogger(__name__)

MOST_AT_ONCE = 128
ANSWERS_KEPT = 10_000
DESKS_KEPT = 2500
LONGEST_HOLD = 3
"""Seconds, after which an answer that is stuck no longer keeps its table waiting."""


class Courier:
    def __init__(
        self, host: Host, post: Post, channels: Channels, screens: Mapping[str, AnyScreens], idle: Idle
    ) -> None:
        self._host, self._screens, self._idle = host, screens, idle
        self.routes = Routes(post, channels, host.database, Recent(ANSWERS_KEPT))
        self._desks: WeakValueDictionary[int, Desk] = WeakValueDictionary()
        self._recent_desks = Recent[int, Desk](DESKS_KEPT)
        self._behind: dict[int, Desk | None] = {}
        """With any desk that is in memory. One that was read again would trust nothing, and edit every message."""
        self._ready: dict[int, None] = {}
        """Those that are behind and free to go, in the order they fell behind."""
        self._active: dict[int, Desk | None] = {}
        self._held: set[int] = set()
        self._put_off: dict[int, float] = {}
        self._shut_out: dict[int, set[int]] = {}
        """By server."""
        self._rounds, self._sleepers = Tasks(), Tasks()
        self._is_started = False
        host.watchers.append(self._on_change)
        host.forgetters.append(self._forget)

    @property
    def backlog(self) -> int:
        return len(self._behind.keys() | self._active)

    async def start(self) -> None:
        """Catch up with what is stored. It may be called again at any time."""
        self._is_started = True
        for table_id in await deliveries.behind(self._host.database, self._host.shards):
            self.wake(table_id)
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
        await self._rounds.stop(grace)

    def wake(self, table_id: int) -> None:
        self._behind[table_id] = self._desks.get(table_id)
        self._offer(table_id)

    def permissions_changed(self, guild_id: int) -> None:
        for table_id in self._shut_out.pop(guild_id, ()):
            if desk := self._desks.get(table_id):
                desk.shut_out_until = 0
            self.wake(table_id)

    @contextmanager
    def holding(self, table_id: int) -> Iterator[None]:
        """Start no round for this table just now: an answer is about to show some of it for free."""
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

    async def store(self, desk: Desk, channel_id: int) -> None:
        """A desk that was changed outside a round. If one is coming or under way, a round stores it."""
        if desk.table_id in self._behind or desk.table_id in self._active:
            self.wake(desk.table_id)
            return
        self._active[desk.table_id] = desk
        try:
            await Writer(self.routes, desk, channel_id, self._host.now()).save()
        finally:
            self._finish(desk.table_id)

    def is_delivering(self, table_id: int) -> bool:
        return table_id in self._active

    def new_desk(self, table_id: int, guild_id: int) -> Desk:
        return self._keep(Desk(table_id, guild_id))

    async def desk(self, table_id: int) -> Desk:
        if desk := self._desks.get(table_id):
            return self._keep(desk)
        if not (delivery := await deliveries.load(self._host.database, table_id)):
            raise NoSuchTable
        desk = self._desks.get(table_id) or Desk.stored(table_id, delivery)
        return self._keep(desk)

    def _keep(self, desk: Desk) -> Desk:
        """For a table that another process delivers, a desk is only a copy, and is read again each time."""
        if self._host.shards.holds(desk.guild_id):
            self._desks[desk.table_id] = desk
            self._recent_desks.put(desk.table_id, desk)
        return desk

    def _on_change(self, table: Table) -> None:
        if self._host.shards.holds(table.row.guild_id):
            self.routes.channels.follow(table)
            self.wake(table.id)

    def _release(self, table_id: int) -> None:
        self._held.discard(table_id)
        self._offer(table_id)

    def _forget(self, user_id: int) -> None:
        self.routes.answers.drop_where(lambda _, token: token.user_id == user_id)
        for desk in list(self._desks.values()):
            desk.panels.pop(user_id, None)

    def _offer(self, table_id: int) -> None:
        if table_id in self._behind and table_id not in self._active and table_id not in self._held:
            self._ready[table_id] = None
        self._dispatch()

    def _dispatch(self) -> None:
        while self._is_started and self._ready and len(self._active) < MOST_AT_ONCE:
            table_id = next(iter(self._ready))
            del self._ready[table_id]
            self._active[table_id] = self._behind.pop(table_id)
            self._rounds.start(self._deliver(table_id))

    async def _deliver(self, table_id: int) -> None:
        try:
            if table_id in self._held:
                self.wake(table_id)
            else:
                await self._go_round(await self.desk(table_id))
        except NoSuchTable:
            self._recent_desks.drop(table_id)
        except Unavailable as error:
            log.warning("Table %d: delivery must wait for the database: %s", table_id, error)
            self._wake_in(table_id, back_off(3))
        except Exception:
            log.exception("Table %d: delivery failed.", table_id)
        finally:
            self._finish(table_id)

    def _finish(self, table_id: int) -> None:
        del self._active[table_id]
        self._offer(table_id)

    async def _go_round(self, desk: Desk) -> None:
        async with self._host.reading(desk.table_id) as table:
            self.routes.channels.follow(table)
            writer = Writer(self.routes, desk, table.row.channel_id, self._host.now())
            delivery = Round(writer, self._screens[table.row.game], table)
        await delivery.deliver()
        desk.failures = desk.failures + 1 if writer.must_retry else 0
        if writer.must_retry:
            self._wake_in(desk.table_id, back_off(desk.failures))
        elif writer.again_in is not None:
            self._wake_in(desk.table_id, writer.again_in)
        if desk.shut_out_until:
            self._shut_out.setdefault(desk.guild_id, set()).add(desk.table_id)

    def _wake_in(self, table_id: int, seconds: float) -> None:
        due = self._host.now() + seconds

        async def sleep() -> None:
            await self._idle(asyncio.sleep(seconds))
            if self._put_off.get(table_id) == due:
                del self._put_off[table_id]
                self.wake(table_id)

        if not seconds:
            self.wake(table_id)
        elif due < self._put_off.get(table_id, due + 2) - 1:
            self._put_off[table_id] = due
            self._sleepers.start(sleep())
