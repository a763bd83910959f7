"""Each server's queue of people who want a game."""

from typing import NamedTuple

from data.database import Batch, Database, placeholders


class Search(NamedTuple):
    """This is one person's place in a server's queue. They can have one for each pace."""

    guild_id: int
    user_id: int
    pace: str
    id: int
    """Of the interaction that made it."""
    game: str
    channel_id: int
    since: float
    seen_at: float
    """When they last said that they are there."""
    match_id: int | None = None
    """The id that its table will have, once other players have been found."""
    match_game: str = ""
    matched_at: float = 0


_COLUMNS = ", ".join(Search._fields)
_IS_UNCHANGED = "guild_id = $1 AND user_id = $2 AND pace = $3 AND id = $4 AND seen_at = $5"


async def in_server(database: Database, guild_id: int) -> list[Search]:
    """The longest wait first."""
    sql = f"SELECT {_COLUMNS} FROM searches WHERE guild_id = $1 ORDER BY since, id"
    return await database.fetch(Search, sql, guild_id)


async def find(database: Database, guild_id: int, user_id: int, pace: str) -> Search | None:
    sql = f"SELECT {_COLUMNS} FROM searches WHERE guild_id = $1 AND user_id = $2 AND pace = $3"
    return await database.first(Search, sql, guild_id, user_id, pace)


def put(batch: Batch, search: Search) -> None:
    leave(batch, search.guild_id, search.user_id, search.pace)
    batch.add(f"INSERT INTO searches ({_COLUMNS}) VALUES ({placeholders(len(search))})", *search)


def leave(batch: Batch, guild_id: int, user_id: int, pace: str) -> None:
    batch.add("DELETE FROM searches WHERE guild_id = $1 AND user_id = $2 AND pace = $3", guild_id, user_id, pace)


def note_seen(batch: Batch, search: Search, now: float) -> None:
    sql = "UPDATE searches SET seen_at = $4 WHERE guild_id = $1 AND user_id = $2 AND pace = $3"
    batch.add(sql, *search[:3], now)


def set_match(batch: Batch, search: Search, match_id: int | None, game: str = "", now: float = 0) -> None:
    """Conflicts if its owner has done anything since it was read."""
    sql = f"UPDATE searches SET match_id = $6, match_game = $7, matched_at = $8 WHERE {_IS_UNCHANGED}"
    batch.guard(sql, *search[:4], search.seen_at, match_id, game, now)


def end(batch: Batch, search: Search) -> None:
    """Conflicts if its owner has done anything since it was read."""
    batch.guard(f"DELETE FROM searches WHERE {_IS_UNCHANGED}", *search[:4], search.seen_at)
