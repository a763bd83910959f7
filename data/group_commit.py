"""Lets the batches that are waiting share one SQLite commit, which is what keeps `synchronous = FULL` quick."""

import asyncio
import sqlite3
from collections import deque
from dataclasses import dataclass
from functools import lru_cache
from operator import methodcaller
from pathlib import Path

import aiosqlite

from data.database import Batch, Conflict, Unavailable


@dataclass(slots=True, eq=False)
class _Job:
    batch: Batch
    is_done: bool = False
    error: Exception | None = None


class GroupCommit:
    """This writes all the batches that are waiting in one SQLite commit."""

    def __init__(self) -> None:
        self._waiting: list[_Job] = []
        self._handed_over = deque[_Job]()
        self._under_way: asyncio.Event | None = None

    def connect(self, path: Path, patience: float) -> sqlite3.Connection:
        """The connection for aiosqlite to wrap."""
        connection = _Committer(path, timeout=patience, isolation_level=None)
        connection.jobs = self._handed_over
        # Damaged text would otherwise fail the whole query, with an error that quotes it.
        connection.text_factory = methodcaller("decode", "utf-8", "replace")
        return connection

    async def commit(self, connection: aiosqlite.Connection, batch: Batch) -> None:
        """Whoever finds no commit under way makes one for all who are waiting. A lock would wake those one by one."""
        self._waiting.append(job := _Job(batch))
        try:
            while not job.is_done:
                await (self._under_way.wait() if self._under_way else self._commit_all(connection))
        finally:
            if job in self._waiting:  # It was cancelled, and must not be stored behind its caller's back.
                self._waiting.remove(job)
        if job.error:
            raise job.error

    async def _commit_all(self, connection: aiosqlite.Connection) -> None:
        self._under_way = finished = asyncio.Event()
        self._handed_over.extend(self._waiting)
        self._waiting.clear()
        try:
            await connection.commit()
        finally:
            self._under_way = None
            finished.set()


class _Committer(sqlite3.Connection):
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
                if not self.execute(in_dialect(sql), values).rowcount and must_match:
                    raise Conflict(sql)
        except Exception as error:
            if not self.in_transaction:  # A full disk undoes the other jobs too.
                raise
            job.error = translated(error)
            self.execute("ROLLBACK TO job")
        self.execute("RELEASE job")


@lru_cache(maxsize=512)
def in_dialect(sql: str) -> str:
    return sql.replace("$", "?")


def translated(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict(str(error))
    if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:  # That one means bad SQL.
        return Unavailable(str(error))
    return error
