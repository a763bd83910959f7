"""Keeps a second bot off a SQLite file, where each would trust a cache that the other had made stale."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from data.database import Unavailable


@contextmanager
def sole_use(location: str) -> Iterator[None]:
    """Locks an empty database beside the real one. SQLite's locks work on every system, and die with the process."""
    with ExitStack() as held:
        if "://" not in location:
            path = Path(location).expanduser().resolve()
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = held.enter_context(closing(sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except (sqlite3.Error, OSError) as error:
                if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise Unavailable(
                        f"Another Huzzah is already running on {path}. Stop it first, or set HUZZAH_DATABASE to "
                        "another file. To run several at once, use PostgreSQL."
                    ) from None
                raise Unavailable(f"Cannot open the database {path}: {error}.") from error
        yield
