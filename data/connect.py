"""Opens the database that the settings name: a `postgresql://` address, or else a SQLite file."""

from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from data.database import Database, Unavailable, without_password
from data.schema import migrate
from data.shards import Shards
from data.sqlite import Sqlite

DATA_FOLDER = user_data_path("huzzah", appauthor=False)


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def file_of(location: str) -> Path:
    return Path(location).expanduser()


def exists(location: str) -> bool:
    """Whether a server's database does is learnt by connecting."""
    return "://" in location or file_of(location).exists()


async def connect(location: str, shards: Shards | None = None) -> Database:
    """As it stands, without migrating it."""
    if not is_postgres(location):
        if "://" in location:
            raise Unavailable(f"{without_password(location)} is neither a file's path nor a postgresql:// address.")
        return await Sqlite.open(file_of(location))
    if not find_spec("asyncpg"):
        raise Unavailable('PostgreSQL needs the postgres extra. In the checkout, run: pip install ".[postgres]"')
    from data.postgres import Postgres

    return await Postgres.open(location, shards or Shards())


async def open_database(location: str, shards: Shards | None = None) -> Database:
    database = await connect(location, shards)
    try:
        await migrate(database, backups=DATA_FOLDER if is_postgres(location) else file_of(location).parent)
    except BaseException:
        await database.close()
        raise
    return database
