"""SQLite, on one connection, where batches that are waiting share one commit."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import aiosqlite

from data.copy import Layout
from data.database import Batch, Conflict, Database, RowT, Unavailable, Value

BUSY_SECONDS = 2
LARGEST_REBUILT = 30_000_000
"""Bytes. Every move waits while the file is rebuilt."""
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


@dataclass(slots=True, eq=False)
class _Job:
    batch: Batch
    is_done: bool = False
    error: Exception | None = None


class _GroupCommitter(sqlite3.Connection):
    """Its `commit` runs whole transactions, so no task can see or commit half of another's."""

    jobs: deque[_Job]

    def commit(self) -> None:
        jobs = [self.jobs.popleft() for _ in range(len(self.jobs))]
        if not jobs:
            return
        try:
            self.execute("BEGIN IMMEDIATE")
            for job in jobs:
                self._run(job)
            self.execute("COMMIT")
        except Exception as error:
            for job in jobs:
                job.error = Unavailable(str(error))
            self.rollback()
        finally:
            for job in jobs:
                job.is_done = True

    def _run(self, job: _Job) -> None:
        self.execute("SAVEPOINT job")
        try:
            for sql, values, must_match in job.batch.statements:
                if not self.execute(_in_dialect(sql), values).rowcount and must_match:
                    raise Conflict(sql)
        except Exception as error:
            if not self.in_transaction:  # A full disk undoes the other jobs too.
                raise
            job.error = _translated(error)
            self.execute("ROLLBACK TO job")
        self.execute("RELEASE job")


class Sqlite(Database):
    def __init__(self, connection: aiosqlite.Connection, jobs: deque[_Job], path: Path) -> None:
        super().__init__()
        self._connection, self._jobs, self._path = connection, jobs, path
        self._waiting: list[_Job] = []
        self._under_way: asyncio.Event | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        jobs = deque[_Job]()

        def connect() -> sqlite3.Connection:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = _GroupCommitter(path, timeout=BUSY_SECONDS, isolation_level=None)
            connection.jobs = jobs
            for pragma in PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            return connection

        try:
            return cls(await aiosqlite.Connection(connect, iter_chunk_size=64), jobs, path)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"Cannot open the database {path}: {error}.") from error

    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        try:
            rows = await self._connection.execute_fetchall(_in_dialect(sql), values)
        except sqlite3.Error as error:
            raise _translated(error) from error
        return [shape(*row) for row in rows]

    async def _commit(self, batch: Batch) -> None:
        """Whoever finds no commit under way makes one for all who are waiting. A lock would wake those one by one."""
        self._waiting.append(job := _Job(batch))
        try:
            while not job.is_done:
                await (self._under_way.wait() if self._under_way else self._commit_all())
        finally:
            if job in self._waiting:  # It was cancelled, and must not be stored behind its caller's back.
                self._waiting.remove(job)
        if job.error:
            raise job.error

    async def _commit_all(self) -> None:
        self._under_way = finished = asyncio.Event()
        self._jobs.extend(self._waiting)
        self._waiting.clear()
        try:
            await self._connection.commit()
        finally:
            self._under_way = None
            finished.set()

    async def scrub(self) -> bool:
        """`secure_delete` zeroes deleted rows, but the log keeps them, and a page split can leave a stray copy."""
        if await self.first(lambda _, logged, copied: copied < logged, "PRAGMA wal_checkpoint(PASSIVE)"):
            return False  # A reader is in the way, and waiting for it would hold up every move.
        size = await self.first(int, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if size and size <= LARGEST_REBUILT:
            await self.fetch(int, "VACUUM")
        return bool(await self.first(lambda busy, *_: not busy, "PRAGMA wal_checkpoint(TRUNCATE)"))

    async def damage(self) -> str | None:
        verdict = await self.first(str, "PRAGMA quick_check(1)")
        return None if verdict == "ok" else verdict

    async def has_table(self, name: str) -> bool:
        return bool(await self.fetch(int, "SELECT 1 FROM sqlite_master WHERE name = $1", name))

    async def layout(self) -> list[Layout]:
        """Of each table that holds data, in the order they were made."""
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'migrations' ORDER BY rowid"
        columns = "SELECT name FROM pragma_table_info($1) ORDER BY cid"
        key = "SELECT name FROM pragma_table_info($1) WHERE pk ORDER BY pk"
        return [
            Layout(name, await self.fetch(str, columns, name), await self.fetch(str, key, name))
            for name in await self.fetch(str, names)
        ]

    async def back_up(self, path: Path) -> None:
        def copy() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path)) as source, closing(sqlite3.connect(path)) as target:
                source.backup(target)

        try:
            await asyncio.to_thread(copy)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"Cannot back the database up: {error}.") from error

    async def close(self) -> None:
        await self._connection.close()


@lru_cache(maxsize=512)
def _in_dialect(sql: str) -> str:
    return sql.replace("$", "?")


def _translated(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict(str(error))
    if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:  # That one means bad SQL.
        return Unavailable(str(error))
    return error
