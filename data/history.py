"""A server's finished tables, a page at a time. A page starts from a table, so every page costs the same."""

from typing import NamedTuple

from data.database import Database, Value
from data.tables import Finish

NAMES_LISTED = 4


class Search(NamedTuple):
    """This says which of a server's finished tables to list."""

    guild_id: int
    user_id: int | None = None
    game: str | None = None


class Finished(NamedTuple):
    """This is a finished table, as the history lists it."""

    id: int
    game: str
    channel_id: int
    ended_at: float
    named: int
    rules_version: int = 1
    options: str = "{}"


class Finisher(NamedTuple):
    """This is one player of a finished table, and how the game ended for them."""

    name: str
    finish: Finish
    seats: int
    """How many played at the table in all."""


async def page(database: Database, search: Search, limit: int, *, past: int = 0, newer: bool = False) -> list[Finished]:
    """Those that ended before the table `past`, or with `newer` after it. The nearest comes first."""
    source, key = ("seats", "seats.table_id") if search.user_id else ("tables", "tables.id")
    wanted = {column: value for column, value in search._asdict().items() if value}
    values: list[Value] = list(wanted.values())
    conditions = [f"{source}.{column} = ${number}" for number, column in enumerate(wanted, 1)]
    if past:
        values.append(past)
        place = f"SELECT ended_at, id FROM tables AS mark WHERE id = ${len(values)}"
        conditions.append(f"({source}.ended_at, {key}) {'>' if newer else '<'} ({place})")
    order = "ASC" if newer else "DESC"
    sql = f"""
        SELECT tables.id, tables.game, channel_id, tables.ended_at, named, rules_version, options
        FROM {"seats JOIN tables ON tables.id = seats.table_id" if search.user_id else "tables"}
        WHERE {" AND ".join(conditions)} AND {source}.ended_at IS NOT NULL AND status = 'over'
        ORDER BY {source}.ended_at {order}, {key} {order} LIMIT {limit}
    """
    return await database.fetch(Finished, sql, *values)


async def sat_at(database: Database, table_id: int, user_id: int) -> bool:
    return bool(
        await database.first(int, "SELECT 1 FROM seats WHERE table_id = $1 AND user_id = $2", table_id, user_id)
    )


async def options_voted(database: Database, table_id: int) -> list[str]:
    """Returns the entries that changed an option, such as `set carryover true`, in order."""
    sql = "SELECT text FROM moves WHERE table_id = $1 AND seat IS NULL AND text LIKE 'set %' ORDER BY number"
    return await database.fetch(str, sql, table_id)


async def finishers(database: Database, table: Finished) -> list[Finisher]:
    """The first few, with those who lost last."""
    sql = f"""
        SELECT name, finish, COUNT(*) OVER () FROM seats WHERE table_id = $1 AND (seat <= $2 OR $2 = 0)
        ORDER BY finish = 'lost', score DESC, seat LIMIT {NAMES_LISTED}
    """
    return await database.fetch(Finisher, sql, table.id, table.named)
