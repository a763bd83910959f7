"""Brings a database up to date with the numbered files in `migrations`."""

import logging
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

from data.database import Batch, Database, Reader, StoreError

log = logging.getLogger(__name__)


class TooNew(StoreError):
    """A later release has migrated this database."""


def migrations() -> dict[int, str]:
    scripts = (file for file in (files("data") / "migrations").iterdir() if file.name.endswith(".sql"))
    return dict(sorted((int(script.name.partition("_")[0]), script.read_text("utf-8")) for script in scripts))


async def format_of(database: Reader) -> int:
    """The number of the last migration that it has had."""
    (stored,) = await database.fetch(int, "SELECT COALESCE(MAX(number), 0) FROM migrations")
    if stored > (newest := max(migrations())):
        raise TooNew(
            f"The database is in format {stored}, and this release knows only up to {newest}. "
            "Upgrade Huzzah, or restore a backup from before the upgrade."
        )
    return stored


async def is_current(database: Database) -> bool:
    """Whether it has had every migration."""
    return await database.has_table("migrations") and await format_of(database) == max(migrations())


async def migrate(database: Database, *, up_to: int | None = None, backups: Path | None = None) -> None:
    """With `backups`, a database that has been used is first copied into that folder."""
    async with database.alone():
        await database.write("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
        stored = await format_of(database)
        due = {number: script for number, script in migrations().items() if stored < number <= (up_to or number)}
        if due and stored and backups:
            backup = backups / f"huzzah-format-{stored}-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup"
            await database.back_up(backup)
            log.info("Backed the database up to %s before migrating it.", backup)
        for number, script in due.items():
            batch = Batch()
            batch.add("INSERT INTO migrations (number) VALUES ($1)", number)
            for statement in script.split(";\n"):
                if statement.strip():
                    batch.add(statement)
            await database.commit(batch)
