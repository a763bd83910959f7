"""Running totals and ratings, for each player of each game in each server."""

from typing import NamedTuple

from data.database import Batch, Database, placeholders
from data.tables import TableRow

_COLUMNS = "user_id, game, name, won, lost, drew, streak, best_streak, rated, mu, sigma"
_IS_WIN = "CASE WHEN finish = 'won' THEN 1 ELSE 0 END"
# The order takes the rows' locks in the same order in every process.
_COUNT_RESULTS = f"""
    INSERT INTO standings (user_id, guild_id, game, name, won, lost, drew, streak, best_streak)
    SELECT user_id, guild_id, game, name, {_IS_WIN},
        CASE WHEN finish = 'lost' THEN 1 ELSE 0 END, CASE WHEN finish = 'drew' THEN 1 ELSE 0 END, {_IS_WIN}, {_IS_WIN}
    FROM seats WHERE table_id = $1 AND guild_id IS NOT NULL ORDER BY user_id
    ON CONFLICT (user_id, guild_id, game) DO UPDATE SET
        name = excluded.name,
        won = standings.won + excluded.won,
        lost = standings.lost + excluded.lost,
        drew = standings.drew + excluded.drew,
        streak = (standings.streak + 1) * excluded.won,
        best_streak = standings.best_streak
            + CASE WHEN standings.streak = standings.best_streak THEN excluded.won ELSE 0 END
"""
_COUNT_MEETINGS = """
    INSERT INTO rivalries (user_id, guild_id, rival_id, game, won, lost, drew)
    SELECT mine.user_id, mine.guild_id, theirs.user_id, mine.game,
        CASE WHEN mine.finish <> 'lost' AND theirs.finish = 'lost' THEN 1 ELSE 0 END,
        CASE WHEN mine.finish = 'lost' AND theirs.finish <> 'lost' THEN 1 ELSE 0 END,
        CASE WHEN mine.finish = theirs.finish THEN 1 ELSE 0 END
    FROM seats AS mine JOIN seats AS theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat
    WHERE mine.table_id = $1 AND mine.guild_id IS NOT NULL AND theirs.guild_id IS NOT NULL
    ON CONFLICT (user_id, guild_id, rival_id, game) DO UPDATE SET
        won = rivalries.won + excluded.won, lost = rivalries.lost + excluded.lost, drew = rivalries.drew + excluded.drew
"""


class Standing(NamedTuple):
    """This holds one player's totals and rating at one game in one server."""

    user_id: int
    game: str
    name: str
    """As it was at their latest game."""
    won: int = 0
    lost: int = 0
    drew: int = 0
    streak: int = 0
    """Of wins."""
    best_streak: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None


class Rivalry(NamedTuple):
    """This counts a player's wins, losses and draws against one opponent."""

    label: str
    won: int
    lost: int
    drew: int
    """Games in which both won or neither did."""


def count_result(batch: Batch, row: TableRow) -> None:
    """After the seats are closed. Where players are named, a bystander's points are no result."""
    sql = """
        UPDATE seats SET guild_id = $2, game = $3
        WHERE table_id = $1 AND user_id IS NOT NULL AND finish IS NOT NULL AND (seat <= $4 OR $4 = 0)
    """
    batch.add(sql, row.id, row.guild_id, row.game, row.named)
    batch.add(_COUNT_RESULTS, row.id)
    if row.named:
        batch.add(_COUNT_MEETINGS, row.id)


def save_skill(batch: Batch, guild_id: int, before: Standing, mu: float, sigma: float) -> None:
    """Conflicts if another table has changed this rating since it was read."""
    sql = """
        UPDATE standings SET mu = $5, sigma = $6, rated = rated + 1
        WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND rated = $4
    """
    batch.guard(sql, before.user_id, guild_id, before.game, before.rated, mu, sigma)


def save_change(batch: Batch, table_id: int, seat: int, before: int, after: int) -> None:
    sql = "UPDATE seats SET rating_before = $3, rating_after = $4 WHERE table_id = $1 AND seat = $2"
    batch.add(sql, table_id, seat, before, after)


async def in_game(database: Database, guild_id: int, game: str, user_ids: list[int]) -> dict[int, Standing]:
    count = len(user_ids)
    sql = f"""
        SELECT {_COLUMNS} FROM standings
        WHERE user_id IN ({placeholders(count)}) AND guild_id = ${count + 1} AND game || '' = ${count + 2}
    """  # The concatenation keeps SQLite off the leaderboard's index.
    return {found.user_id: found for found in await database.fetch(Standing, sql, *user_ids, guild_id, game)}


async def of(database: Database, guild_id: int, user_id: int) -> list[Standing]:
    """The most played game first."""
    sql = f"SELECT {_COLUMNS} FROM standings WHERE user_id = $1 AND guild_id = $2 ORDER BY won + lost + drew DESC, game"
    return await database.fetch(Standing, sql, user_id, guild_id)


async def leaders(database: Database, guild_id: int, game: str, skip: int, limit: int) -> list[Standing]:
    sql = f"""
        SELECT {_COLUMNS} FROM standings WHERE guild_id = $1 AND game = $2 AND mu IS NOT NULL
        ORDER BY mu DESC, user_id DESC LIMIT $3 OFFSET $4
    """
    return await database.fetch(Standing, sql, guild_id, game, limit, skip)


async def rank(database: Database, guild_id: int, standing: Standing) -> int:
    """Returns one more than the number of players with a higher `mu`, so equals share a rank."""
    sql = "SELECT COUNT(*) + 1 FROM standings WHERE guild_id = $1 AND game = $2 AND mu > $3"
    return await database.first(int, sql, guild_id, standing.game, standing.mu) or 1


async def chief_rivals(database: Database, guild_id: int, user_id: int, limit: int) -> list[Rivalry]:
    """Labelled with each rival's name."""
    sql = """
        SELECT (SELECT MAX(name) FROM standings WHERE user_id = rival_id AND guild_id = $2), won, lost, drew FROM (
            SELECT rival_id, SUM(won) AS won, SUM(lost) AS lost, SUM(drew) AS drew
            FROM rivalries WHERE user_id = $1 AND guild_id = $2
            GROUP BY rival_id ORDER BY SUM(won + lost + drew) DESC, rival_id LIMIT $3
        ) AS chief ORDER BY won + lost + drew DESC, rival_id
    """
    return await database.fetch(Rivalry, sql, user_id, guild_id, limit)


async def head_to_head(database: Database, guild_id: int, user_id: int, rival_id: int) -> list[Rivalry]:
    """Labelled with each game's key."""
    sql = "SELECT game, won, lost, drew FROM rivalries WHERE user_id = $1 AND guild_id = $2 AND rival_id = $3"
    return await database.fetch(Rivalry, sql + " ORDER BY game", user_id, guild_id, rival_id)


async def latest_ratings(database: Database, guild_id: int, standing: Standing, limit: int) -> list[int]:
    """Oldest first, beginning with the rating before the first of these games."""
    sql = """
        SELECT rating_before, rating_after FROM seats
        WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND rating_after IS NOT NULL
        ORDER BY ended_at DESC, table_id DESC LIMIT $4
    """
    values = standing.user_id, guild_id, standing.game, min(limit, standing.rated)
    changes: list[tuple[int, int]] = await database.fetch(lambda *change: change, sql, *values)
    return [changes[-1][0], *(after for _, after in reversed(changes))] if changes else []
