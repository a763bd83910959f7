"""Points for the rated games of a period. They are counted from the results, so nothing more is stored."""

from typing import NamedTuple

from data.database import Database

WIN_POINTS, DRAW_POINTS = 3, 1

_RATED = "guild_id = $1 AND rating_after IS NOT NULL AND ended_at < $2 AND game = COALESCE($3, game)"


class Score(NamedTuple):
    """This holds one player's results in a period."""

    user_id: int
    won: int
    lost: int
    drew: int

    @property
    def points(self) -> int:
        return WIN_POINTS * self.won + DRAW_POINTS * self.drew


async def scores(database: Database, guild_id: int, game: str | None, start: float, end: float) -> list[Score]:
    """Of one game, or with None of all. The most points come first, and among equals the fewest losses."""
    counts = ", ".join(f"COUNT(*) FILTER (WHERE finish = '{finish}')" for finish in Score._fields[1:])
    sql = f"SELECT user_id, {counts} FROM seats WHERE {_RATED} AND ended_at >= $4 GROUP BY user_id"
    found = await database.fetch(Score, sql, guild_id, end, game, start)
    return sorted(found, key=lambda score: (-score.points, score.lost, score.user_id))


async def last_result(database: Database, guild_id: int, game: str | None, before: float) -> float | None:
    sql = f"SELECT ended_at FROM seats WHERE {_RATED} ORDER BY ended_at DESC LIMIT 1"
    return await database.first(float, sql, guild_id, before, game)


async def name_of(database: Database, guild_id: int, user_id: int) -> str:
    """As it was at their latest game."""
    sql = "SELECT name FROM seats WHERE user_id = $1 AND guild_id = $2 ORDER BY ended_at DESC LIMIT 1"
    return await database.first(str, sql, user_id, guild_id) or ""
