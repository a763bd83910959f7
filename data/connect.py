"""Opens the database that the settings name."""

from pathlib import Path

from data.database import Database
from data.schema import migrate
from data.sqlite import Sqlite


async def open_database(location: str) -> Database:
    database = await Sqlite.open(Path(location))
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database
