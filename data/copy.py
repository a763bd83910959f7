"""Copies every row from one database to another of the same format, and checks the copy."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from data.database import Database, Reader, StoreError, Value, placeholders

ROWS_AT_ONCE = 500


class Layout(NamedTuple):
    """This names a database table, its columns and its primary key."""

    table: str
    columns: Sequence[str]
    key: Sequence[str]


class BadCopy(StoreError):
    """The target was not empty, or the copy differed from the original."""


async def copy_rows(source: Reader, target: Database, layouts: Sequence[Layout]) -> int:
    """Returns how many there were. `layouts` has each table before those that refer to it."""
    for layout in layouts:
        if await target.fetch(int, f"SELECT 1 FROM {layout.table} LIMIT 1"):
            raise BadCopy(f"The target is not empty: it has rows in {layout.table}. Nothing was copied.")
    try:
        return sum([await _copy_table(source, target, layout) for layout in layouts])
    except BaseException:  # After Ctrl-C too, or the next try would find the target not empty.
        with suppress(StoreError):
            for layout in reversed(layouts):
                await target.write(f"DELETE FROM {layout.table}")
        raise


async def _copy_table(source: Reader, target: Database, layout: Layout) -> int:
    count = digest = 0
    width = len(layout.columns)
    async for rows in _pages(source, layout):
        tuples = ", ".join(f"({placeholders(width, after=row * width)})" for row in range(len(rows)))
        sql = f"INSERT INTO {layout.table} ({', '.join(layout.columns)}) VALUES {tuples}"
        await target.write(sql, *(value for row in rows for value in row))
        count, digest = count + len(rows), digest + _digest(rows)
    if sum([_digest(rows) async for rows in _pages(target, layout)]) != digest:
        raise BadCopy(f"The copy of {layout.table} differs from the original, so the target was emptied again.")
    return count


async def _pages(database: Reader, layout: Layout) -> AsyncIterator[list[tuple[Value, ...]]]:
    key, after = ", ".join(layout.key), list[Value]()
    while True:
        later = f"WHERE ({key}) > ({placeholders(len(after))})" if after else ""
        sql = f"SELECT {', '.join(layout.columns)} FROM {layout.table} {later} ORDER BY {key} LIMIT {ROWS_AT_ONCE}"
        if not (rows := await database.fetch(_row, sql, *after)):
            return
        yield rows
        after = [rows[-1][layout.columns.index(column)] for column in layout.key]


def _row(*values: Value) -> tuple[Value, ...]:
    return values


def _digest(rows: Sequence[tuple[Value, ...]]) -> int:
    """A sum, since the two databases sort text differently."""
    return sum(int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)
