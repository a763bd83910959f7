"""Notices every break in service, and stores it as an outage once it has ended."""

import asyncio
import logging
import time
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from math import inf

from data import outages, timers
from data.database import Batch, Conflict, Database, Unavailable
from data.outages import Outage
from data.shards import Shards

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5
LONGEST_SILENCE = 3 * HEARTBEAT_SECONDS
"""After this long with no heartbeat, the process was frozen or its database was."""
SMALLEST_JUMP = 2
AFTER_OUTAGE = "after-outage"
"""The kind of timer that is set with each outage."""
SINCE_LAST_HEARTBEAT = -inf


class Uptime:
    """This knows when this process's players could not move: a stop, a crash, a lost connection or a clock's jump."""

    def __init__(self, database: Database, now: Callable[[], float], shards: Shards) -> None:
        self._database, self._now, self._shards = database, now, shards
        self.is_connected = False
        self.up_since = inf
        """When the last outage ended."""
        self._outages: list[Outage] = []
        self._down_since: float | None = SINCE_LAST_HEARTBEAT
        self._lock = asyncio.Lock()
        self._clocks: tuple[float, float] | None = None
        """The wall clock and the monotonic one, at the last check."""
        self._beat_at: float | None = None
        """By the monotonic clock."""
        self._was_put_back = False

    @property
    def newest_id(self) -> int:
        return self._outages[-1].id if self._outages else 0

    def outages_after(self, outage_id: int, guild_id: int) -> list[Outage]:
        first = bisect_right(self._outages, outage_id, key=lambda outage: outage.id)
        return [outage for outage in self._outages[first:] if outage.affects(guild_id)]

    def connected(self) -> None:
        self.is_connected = True

    def disconnected(self) -> None:
        self.is_connected = False
        self._go_down(self._now())

    def database_failed(self) -> None:
        self._go_down(self._now() if self._beat_at is None else SINCE_LAST_HEARTBEAT)

    async def load(self) -> None:
        """Reads the outages that have been stored since it last did."""
        found = await outages.after(self._database, self.newest_id)
        self._outages += [outage for outage in found if outage.id > self.newest_id]

    async def before_change(self, guild_id: int) -> None:
        """Learns of any jump backwards, which would otherwise be taken off a deadline that was set after it."""
        if self._was_put_back or (self._clocks and self._now() < self._clocks[0] - SMALLEST_JUMP):
            await self.check()
        if not self._shards.holds(guild_id):
            await self.load()

    async def check(self) -> None:
        """Looks for a jump or a freeze, and stores any outage that has ended. Raises `Unavailable` if it cannot."""
        async with self._lock:
            self._compare_clocks()
            while self.is_connected and (began_at := self._down_since) is not None:
                self._down_since = None
                try:
                    await self._store(began_at)
                except BaseException as error:
                    self._down_since = began_at
                    if not isinstance(error, Conflict):
                        raise
            self._was_put_back = False

    async def beat(self) -> None:
        """Stores the time. After a crash, the outage is counted from the last that was stored."""
        try:
            await self.check()
            await self._store_heartbeat()
        except Unavailable:
            self.database_failed()
        self._beat_at = time.monotonic()

    async def keep_beating(self) -> None:
        while True:
            await self.beat()
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def stop(self) -> None:
        """Stores the moment from which the next start counts its outage."""
        self._compare_clocks()
        with suppress(Unavailable):
            await self._store_heartbeat()
        self.disconnected()

    def _go_down(self, since: float) -> None:
        if self._down_since is None:
            self._down_since = since

    def _compare_clocks(self) -> None:
        now, steady = self._now(), time.monotonic()
        if self._beat_at is not None and steady - self._beat_at > LONGEST_SILENCE:
            self._beat_at = steady
            self._go_down(SINCE_LAST_HEARTBEAT)
        if self._clocks and abs(jump := now - self._clocks[0] - (steady - self._clocks[1])) > SMALLEST_JUMP:
            log.warning("The system's clock has jumped by %+d seconds.", round(jump))
            self._was_put_back = jump < 0
            self._go_down(now - jump)
        self._clocks = now, steady

    async def _store_heartbeat(self) -> None:
        if self._down_since is None and not self._lock.locked():
            outages.beat(batch := Batch(), self._shards, self._now())
            await self._database.commit(batch)

    async def _store(self, down_since: float) -> None:
        batch, shards, now = Batch(), self._shards, self._now()
        for shard_id in shards.ids:
            # If an earlier try was stored after all, so was its heartbeat, and that time is not counted twice.
            if (alive_at := await outages.last_alive(self._database, shards.count, shard_id)) is not None:
                outages.add(batch, shards.count, shard_id, max(down_since, alive_at), now)
        if batch.statements:
            timers.put(batch, AFTER_OUTAGE, f"{shards.ids[0]}/{shards.count}", now, guild_id=shards.ids[0] << 22)
        outages.beat(batch, shards, now)
        await self._database.commit(batch)
        await self.load()
        self.up_since = now
