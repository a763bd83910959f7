"""Who wants to be told when somebody is looking for a game."""

from collections.abc import Sequence

from data.database import Batch, Database, placeholders


async def games_of(database: Database, guild_id: int, user_id: int) -> list[str]:
    return await database.fetch(
        str, "SELECT game FROM game_alerts WHERE guild_id = $1 AND user_id = $2", guild_id, user_id
    )


async def choose(database: Database, guild_id: int, user_id: int, games: Sequence[str]) -> None:
    batch = Batch()
    batch.add("DELETE FROM game_alerts WHERE guild_id = $1 AND user_id = $2", guild_id, user_id)
    for game in games:
        sql = "INSERT INTO game_alerts (guild_id, user_id, game, told_at) VALUES ($1, $2, $3, 0)"
        batch.add(sql, guild_id, user_id, game)
    await database.commit(batch)


async def not_told_since(database: Database, guild_id: int, games: Sequence[str], moment: float) -> list[int]:
    """Returns the people who want any of these games. Whoever was told longest ago comes first."""
    sql = f"""
        SELECT user_id FROM game_alerts
        WHERE guild_id = $1 AND told_at <= $2 AND game IN ({placeholders(len(games), after=2)})
        GROUP BY user_id ORDER BY MAX(told_at), user_id
    """
    return await database.fetch(int, sql, guild_id, moment, *games) if games else []


def note_told(batch: Batch, guild_id: int, user_id: int, now: float) -> None:
    batch.add("UPDATE game_alerts SET told_at = $3 WHERE guild_id = $1 AND user_id = $2", guild_id, user_id, now)
