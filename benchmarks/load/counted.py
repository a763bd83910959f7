"""`huzzah`, but it prints a line whenever it uses its database."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import bot.app
from bot.cli.main import app
from data.connect import open_database
from data.database import Database
from data.shards import Shards

ACCESS = "Database access"

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")


def _telling(method: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
    def tell(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ResultT:
        if "heartbeats" not in str([getattr(each, "statements", "") for each in args]):  # No chat causes these.
            print(ACCESS)
        return method(*args, **kwargs)

    return tell


async def _open_and_count(location: str, shards: Shards) -> Database:
    database = await open_database(location, shards)
    vars(database).update(fetch=_telling(database.fetch), commit=_telling(database.commit))
    return database


if __name__ == "__main__":
    bot.app.open_database = _open_and_count
    app()
