"""Backups, and the move from SQLite to PostgreSQL."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import CannotStart
from data.address import is_postgres, without_password
from data.connect import connect, exists, open_database
from data.copy import Layout, copy_rows
from data.lock import sole_use
from data.schema import migrate
from data.sqlite import Sqlite


async def back_up(location: str, file: Path) -> None:
    """The file appears only once it is whole."""
    check_exists(location)
    if exists(str(file)):
        raise CannotStart(f"{file} exists already, and I will not write over it. Choose another name.")
    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            async with await connect(location) as database:
                if is_postgres(location) and not await database.has_table("migrations"):
                    raise CannotStart(f"Huzzah has stored nothing at {without_password(location)}. Check the address.")
                await database.back_up(partial := Path(folder) / file.name)
            partial.rename(file)
    except OSError as error:
        raise CannotStart(f"Cannot write {file}: {error.strerror}.") from None


async def copy_to_postgres(location: str, url: str) -> int:
    """Returns how many rows were copied. The source is left as it was."""
    if is_postgres(location) or not is_postgres(url):
        raise CannotStart("HUZZAH_DATABASE must be the SQLite file, and --to a postgresql:// address.")
    check_exists(location)
    with sole_use(location), TemporaryDirectory() as folder:
        await back_up(location, snapshot := Path(folder) / "huzzah.db")
        async with await Sqlite.open(snapshot) as source, await open_database(url) as target:
            await migrate(source)
            return await copy_rows(source, target, await _layouts())


async def _layouts() -> list[Layout]:
    """Of a new database, since one that was rebuilt from a dump may have a table before one that it refers to."""
    async with await Sqlite.open(Path(":memory:")) as new:
        await migrate(new)
        return await new.layout()


def check_exists(location: str) -> None:
    if not exists(location):
        raise CannotStart(f"There is no database at {location}. Set HUZZAH_DATABASE to where it is.")
