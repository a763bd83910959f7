"""Opens the database that the settings name: a `postgresql://` address, or else a SQLite file."""

import os
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from data.address import check_location, is_file, is_postgres
from data.database import Database, Unavailable
from data.permissions import make_private
from data.schema import migrate
from data.shards import Shards
from data.sqlite import Sqlite

DATA_FOLDER = user_data_path("huzzah", appauthor=False)


def file_of(location: str) -> Path:
    try:
        return Path(location).expanduser()
    except RuntimeError:
        raise Unavailable(f"Cannot find the home folder in {location}. Write the path in full.") from None


def exists(location: str) -> bool:
    """Whether a server's database does is learnt by connecting."""
    return not is_file(location) or os.path.exists(file_of(location))  # noqa: PTH110 (`Path.exists` can raise)


async def connect(location: str, shards: Shards | None = None) -> Database:
    """As it stands, without migrating it."""
    check_location(location)
    if not is_postgres(location):
        return await Sqlite.open(file_of(location))
    if not find_spec("asyncpg"):
        raise Unavailable('PostgreSQL needs the postgres extra. In the checkout, run: pip install ".[postgres]"')
    from data.postgres import Postgres

    return await Postgres.open(location, shards or Shards())


async def open_database(location: str, shards: Shards | None = None) -> Database:
    database = await connect(location, shards)
    try:
        if is_file(location):
            make_private(file_of(location))
        await migrate(database, backups=DATA_FOLDER if is_postgres(location) else file_of(location).parent)
    except BaseException:
        await database.close()
        raise
    return database
