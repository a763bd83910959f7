"""PostgreSQL, which several processes can share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

import asyncpg
from pydantic import TypeAdapter

from data.address import MALFORMED, without_password
from data.copy import copy_rows
from data.database import Batch, Conflict, Database, Notification, RowT, Unavailable, Uncertain, Value
from data.schema import format_of, migrate
from data.shards import Shards
from data.sqlite import Sqlite

CHANNEL = "huzzah"
NEWS = TypeAdapter(Notification)
CONNECTIONS = 10
PATIENCE = 5
"""Seconds for a connection or a statement."""
LOCK_CLASS = 0x48757A
"""The first half of each advisory lock's key. The second is a shard's number, or one of these."""
ALL_SHARDS, MIGRATING = -1, -2

# By the server's clock, since the processes' may differ. If that is set back, the turns start afresh.
_TAKE_TURN = """
    INSERT INTO turns (name, booked_at, free_at) VALUES ($1, date_part('epoch', now()), date_part('epoch', now()) + $2)
    ON CONFLICT (name) DO UPDATE SET booked_at = excluded.booked_at, free_at = CASE
        WHEN excluded.booked_at < turns.booked_at - 5 THEN excluded.free_at
        ELSE GREATEST(excluded.free_at, turns.free_at + $2) END
    RETURNING free_at - $2 - booked_at
"""

OUT_OF_REACH = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.InsufficientPrivilegeError,
)


class Postgres(Database):
    """This is the database on a PostgreSQL server, which several processes can share."""

    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", url: str, shards: Shards) -> None:
        super().__init__()
        self._pool, self._url, self._shards = pool, url, shards

    @classmethod
    async def open(cls, url: str, shards: Shards) -> Self:
        try:
            pool = await asyncpg.create_pool(
                url,
                min_size=0,  # Or the pool would log a traceback for each try to reconnect.
                max_size=CONNECTIONS,
                timeout=PATIENCE,
                command_timeout=PATIENCE,
                max_inactive_connection_lifetime=0,
                reset=_keep_session,
            )
            await pool.execute("SELECT 1")
        except (*OUT_OF_REACH, asyncpg.PostgresError, ValueError, IndexError, OverflowError) as error:
            raise Unavailable(f"Cannot open the database at {without_password(url)}. {_refusal(error)}") from None
        return cls(pool, url, shards)

    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return [shape(*row) for row in await connection.fetch(sql, *values)]

    async def _commit(self, batch: Batch) -> None:
        is_committing = False
        try:
            with _translated():
                async with self._pool.acquire(timeout=PATIENCE) as connection, connection.transaction():
                    for sql, values, must_match in batch.statements:
                        status = await connection.execute(sql, *map(_storable, values))
                        if must_match and status.endswith(" 0"):
                            raise Conflict(sql)
                    for news in batch.news:
                        if not self._shards.holds(news.guild_id):
                            await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, NEWS.dump_json(news).decode())
                    is_committing = True
        except Unavailable as error:
            if not is_committing:
                raise
            self.on_doubt()
            raise Uncertain(str(error)) from None

    async def take_turn(self, name: str, seconds: float) -> float:
        if self._shards.is_every_shard:
            return await super().take_turn(name, seconds)
        try:
            return await self.first(float, _TAKE_TURN, name, seconds) or 0
        except Unavailable:  # Until it is back, each process keeps to its shards' share.
            return await super().take_turn(name, seconds * self._shards.count / len(self._shards.ids))

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        with _translated():
            connection = await asyncpg.connect(self._url, timeout=PATIENCE)
            try:
                await connection.execute("SELECT pg_advisory_lock($1, $2)", LOCK_CLASS, MIGRATING)
                yield
            finally:
                connection.terminate()

    async def has_table(self, name: str) -> bool:
        return bool(await self.first(bool, "SELECT to_regclass($1) IS NOT NULL", name))

    async def back_up(self, path: Path) -> None:
        """As a SQLite file, from one snapshot."""
        with _translated():
            connection = await asyncpg.connect(self._url, timeout=PATIENCE)
            file = await Sqlite.open(path)
            try:
                async with connection.transaction(isolation="repeatable_read", readonly=True):
                    snapshot = _Snapshot(connection)
                    await migrate(file, up_to=await format_of(snapshot))
                    await copy_rows(snapshot, file, await file.layout())
            finally:
                await file.close()
                connection.terminate()

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), PATIENCE)
        except TimeoutError:
            self._pool.terminate()


class _Snapshot:
    def __init__(self, connection: "asyncpg.Connection[asyncpg.Record]") -> None:
        self._connection = connection

    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        return [shape(*row) for row in await self._connection.fetch(sql, *values)]


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.UniqueViolationError, asyncpg.ForeignKeyViolationError, asyncpg.TransactionRollbackError) as error:
        raise Conflict(type(error).__name__) from None
    except OUT_OF_REACH as error:
        raise Unavailable(_reason(error)) from None


def _refusal(error: Exception) -> str:
    """An error about the address itself quotes a part of it, which may be a part of the password."""
    if isinstance(error, OSError) or (isinstance(error, OUT_OF_REACH) and not isinstance(error, ValueError)):
        return f"The reason is: {_reason(error)}"
    if isinstance(error, asyncpg.PostgresError):
        return f"The server refused it with code {error.sqlstate}. Check what follows the ? in the address."
    return f"{MALFORMED} Check what follows any ? too."


def _reason(error: Exception) -> str:
    return str(error) or type(error).__name__


def _storable(value: Value) -> Value:
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


async def _keep_session(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Nothing here alters a session, so the pool's usual reset would be a wasted trip."""
