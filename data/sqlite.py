"""SQLite, on a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

import aiosqlite

from data.copy import Layout
from data.database import Batch, Database, RowT, Unavailable, Value
from data.group_commit import GroupCommit, in_dialect, translated
from data.permissions import create_private

BUSY_SECONDS = 2
LARGEST_REBUILT = 30_000_000
"""Bytes. Every move waits while the file is rebuilt."""
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
ADVICE = {
    sqlite3.SQLITE_CORRUPT: "Restore it from a backup.",
    sqlite3.SQLITE_NOTADB: "Name another file, or restore this one from a backup.",
    sqlite3.SQLITE_CANTOPEN: "It must be a file, not a folder, and this user must be allowed to write it.",
}


class Sqlite(Database):
    """This is the database in a SQLite file, which serves one running bot."""

    def __init__(self, connection: aiosqlite.Connection, group: GroupCommit, path: Path) -> None:
        super().__init__()
        self._connection, self._group, self._path = connection, group, path

    @classmethod
    async def open(cls, path: Path) -> Self:
        group = GroupCommit()

        def connect() -> sqlite3.Connection:
            if str(path) != ":memory:":
                create_private(path)
            with ExitStack() as on_failure:
                connection = on_failure.enter_context(closing(group.connect(path, BUSY_SECONDS)))
                for pragma in PRAGMAS:
                    connection.execute(f"PRAGMA {pragma}")
                on_failure.pop_all()
            return connection

        try:
            # When aiosqlite fails to connect, its thread can outlive the event loop and print a traceback.
            await asyncio.to_thread(lambda: connect().close())
            return cls(await aiosqlite.Connection(connect, iter_chunk_size=64), group, path)
        except (sqlite3.Error, OSError) as error:
            advice = ADVICE.get(getattr(error, "sqlite_errorcode", 0), "")
            raise Unavailable(f"Cannot open the database {path}: {error}. {advice}".strip()) from error

    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        try:
            rows = await self._connection.execute_fetchall(in_dialect(sql), values)
        except sqlite3.Error as error:
            raise translated(error) from error
        return [shape(*row) for row in rows]

    async def _commit(self, batch: Batch) -> None:
        await self._group.commit(self._connection, batch)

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
            create_private(path)
            with closing(sqlite3.connect(self._path)) as source, closing(sqlite3.connect(path)) as target:
                source.backup(target)

        try:
            await asyncio.to_thread(copy)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"Cannot back the database up: {error}.") from error

    async def close(self) -> None:
        await self._connection.close()
