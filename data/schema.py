"""Brings a database up to date with the numbered files in `migrations`."""

from importlib.resources import files

from data.database import Batch, Database, StoreError


class TooNew(StoreError):
    """A later release has migrated this database."""


def migrations() -> dict[int, str]:
    scripts = (file for file in (files("data") / "migrations").iterdir() if file.name.endswith(".sql"))
    return dict(sorted((int(script.name.partition("_")[0]), script.read_text("utf-8")) for script in scripts))


async def migrate(database: Database) -> None:
    await database.write("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
    applied, known = await database.fetch(int, "SELECT number FROM migrations"), migrations()
    if max(applied, default=0) > max(known):
        raise TooNew(
            f"The database is in format {max(applied)}, and this release knows only up to {max(known)}. "
            "Upgrade Huzzah, or restore a backup from before the upgrade."
        )
    for number in sorted(known.keys() - applied):
        batch = Batch()
        batch.add("INSERT INTO migrations (number) VALUES ($1)", number)
        for statement in known[number].split(";\n"):
            if statement.strip():
                batch.add(statement)
        await database.commit(batch)
