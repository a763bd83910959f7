"""When each shard was last in service, and the outages whose time its tables get back."""

from math import gcd, isfinite
from typing import NamedTuple, TypeVar

from data.database import Batch, Database
from data.shards import Shards

RowT = TypeVar("RowT", bound=tuple[float, ...])


class Outage(NamedTuple):
    """This is a time in which one shard's players could not move, or which the wall clock jumped over."""

    id: int
    """They rise in the order in which they were stored."""
    shard_count: int
    shard_id: int
    began_at: float
    ended_at: float

    @property
    def seconds(self) -> float:
        """It is negative if the wall clock was put back."""
        return self.ended_at - self.began_at

    def affects(self, guild_id: int) -> bool:
        return Shards((self.shard_id,), self.shard_count).holds(guild_id)


class Owed(NamedTuple):
    """This is an open table whose deadline does not yet allow for the newest outage."""

    id: int
    guild_id: int
    deadline: float
    last_outage: int


def beat(batch: Batch, shards: Shards, now: float) -> None:
    sql = """
        INSERT INTO heartbeats (shard_count, shard_id, alive_at) VALUES ($1, $2, $3)
        ON CONFLICT (shard_count, shard_id) DO UPDATE SET alive_at = excluded.alive_at
    """
    for shard_id in shards.ids:
        batch.add(sql, shards.count, shard_id, now)


async def last_alive(database: Database, shard_count: int, shard_id: int) -> float | None:
    """By the heartbeat of any shard that has held some of its servers, or else by its tables' newest decision."""
    sql = "SELECT shard_count, shard_id, alive_at FROM heartbeats"
    beats: list[tuple[int, int, float]] = await database.fetch(lambda *row: row, sql)
    if times := [at for count, other, at in _readable(beats) if (shard_id - other) % gcd(shard_count, count) == 0]:
        return max(times)
    held = Shards((shard_id,), shard_count).condition
    sql = f"SELECT asked_at FROM tables WHERE ended_at IS NULL AND {held} ORDER BY asked_at DESC LIMIT 1"
    newest: list[tuple[float]] = await database.fetch(lambda *row: row, sql)
    return next((asked_at for (asked_at,) in _readable(newest)), None)


def add(batch: Batch, shard_count: int, shard_id: int, began_at: float, ended_at: float) -> None:
    """Conflicts if another process adds one at the same moment, so that no reader can skip an id."""
    sql = """
        INSERT INTO outages (id, shard_count, shard_id, began_at, ended_at)
        VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM outages), $1, $2, $3, $4)
    """
    batch.add(sql, shard_count, shard_id, began_at, ended_at)


async def after(database: Database, outage_id: int) -> list[Outage]:
    sql = "SELECT id, shard_count, shard_id, began_at, ended_at FROM outages WHERE id > $1 ORDER BY id"
    return _readable(await database.fetch(Outage, sql, outage_id))


async def owed(database: Database, shards: Shards, newest_id: int) -> list[Owed]:
    """The soonest deadline first."""
    sql = f"""
        SELECT id, guild_id, deadline, last_outage FROM tables
        WHERE ended_at IS NULL AND deadline IS NOT NULL AND last_outage < $1 AND {shards.condition} ORDER BY deadline
    """
    return _readable(await database.fetch(Owed, sql, newest_id))


async def prune(database: Database, newest_id: int) -> None:
    """Deletes those that every open table and event has allowed for. The newest stays, so its id is not used again."""
    oldest_needed = """
        SELECT COALESCE(MIN(last_outage), $1) FROM (
            SELECT last_outage FROM tables WHERE ended_at IS NULL
            UNION SELECT last_outage FROM events WHERE status IN ('check-in', 'playing', 'break')
        ) AS running
    """
    await database.write(f"DELETE FROM outages WHERE id < $1 AND id <= ({oldest_needed})", newest_id)


def _readable(rows: list[RowT]) -> list[RowT]:
    """One damaged row must not stop every clock."""
    return [row for row in rows if all(isinstance(value, int | float) and isfinite(value) for value in row)]
