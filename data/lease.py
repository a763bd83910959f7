"""Holds a process's shards in PostgreSQL, and listens for what other processes store for them.

Both use one connection, so a process that dies lets go of its shards at once.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import asyncpg

from data.database import Notification
from data.postgres import ALL_SHARDS, CHANNEL, LOCK_CLASS, NEWS, OUT_OF_REACH, PATIENCE
from data.shards import Shards

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
HEAD_START = 3
"""Seconds that a standby leaves the last holder to come back after the database does."""
# A host that vanishes without closing its connection loses its shards after about 20 seconds.
KEEPALIVE = {"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "3", "tcp_keepalives_count": "3"}


class Lease:
    """This holds a process's shards in PostgreSQL, and listens for the work that other processes store for them."""

    def __init__(self, url: str, shards: Shards | None) -> None:
        """With no `shards` it is for all of them, however many there are."""
        self._url, self._shards = url, shards
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None
        self.on_news: Callable[[Notification], None] = lambda news: None
        self.on_return: Callable[[], None] = lambda: None
        """Called when a lost connection is back, since news was missed meanwhile."""

    async def take(self, on_waiting: Callable[[], None]) -> None:
        """Waits as a standby for as long as another process holds any of the shards."""
        await self._connect()
        is_first_try = True
        while True:
            try:
                if await self._try_locks():
                    return
                if is_first_try:
                    on_waiting()
                is_first_try = False
                await asyncio.sleep(POLL_SECONDS)
            except OUT_OF_REACH:
                await self._connect()
                await asyncio.sleep(HEAD_START)

    async def keep(self) -> None:
        """Returns only if another process took the shards while this one was cut off."""
        while True:
            with suppress(*OUT_OF_REACH):
                while self._connection:
                    await self._connection.execute("SELECT 1")
                    await asyncio.sleep(POLL_SECONDS)
            log.warning("Lost the connection to the database.")
            await self._connect()
            with suppress(*OUT_OF_REACH):
                if not await self._try_locks():
                    return
                log.info("The database is back.")
                self.on_return()

    def release(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None

    async def _connect(self) -> None:
        while True:
            self.release()
            with suppress(*OUT_OF_REACH):
                self._connection = await asyncpg.connect(
                    self._url, timeout=PATIENCE, command_timeout=PATIENCE, server_settings=KEEPALIVE
                )
                await self._connection.add_listener(CHANNEL, self._hear)
                return
            await asyncio.sleep(POLL_SECONDS)

    async def _try_locks(self) -> bool:
        """All or none, so that two standbys cannot each hold half."""
        if not (connection := self._connection):
            return False
        wanted = [("pg_try_advisory_lock", ALL_SHARDS)]
        if self._shards:
            wanted = [("pg_try_advisory_lock_shared", ALL_SHARDS)]
            wanted += [("pg_try_advisory_lock", shard) for shard in self._shards.ids]
        for function, key in wanted:
            if not await connection.fetchval(f"SELECT {function}($1, $2)", LOCK_CLASS, key):
                await connection.execute("SELECT pg_advisory_unlock_all()")
                return False
        return True

    def _hear(self, connection: object, sender: int, channel: str, payload: object, /) -> None:
        news = NEWS.validate_json(str(payload))
        if not self._shards or self._shards.holds(news.guild_id):
            self.on_news(news)
