"""Keeps a second bot off a SQLite file, where each would trust a cache that the other had made stale."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from data.address import is_file
from data.connect import file_of
from data.database import Unavailable
from data.permissions import create_private


@contextmanager
def sole_use(location: str) -> Iterator[None]:
    """Locks an empty database beside the real one. SQLite's locks work on every system, and die with the process."""
    with ExitStack() as held:
        if is_file(location):
            path = file_of(location).resolve()
            lock_file = Path(f"{path}.lock")
            try:
                create_private(lock_file)
                lock = held.enter_context(closing(sqlite3.connect(lock_file, timeout=0, isolation_level=None)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except (sqlite3.Error, OSError) as error:
                if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise Unavailable(
                        f"Another Huzzah is already running on {path}. Stop it first, or set HUZZAH_DATABASE to "
                        "another file. To run several at once, use PostgreSQL."
                    ) from None
                raise Unavailable(f"Cannot open the database {path}: {error}.") from error
        yield
