"""Servers that the bot has left, whose data waits for a while and then goes."""

from data.database import Batch, Database, placeholders
from data.shards import Shards
from data.tables import NO_SERVER


async def known_servers(database: Database, shards: Shards) -> list[int]:
    sql = f"""
        SELECT guild_id FROM (
            SELECT DISTINCT guild_id FROM tables WHERE ended_at IS NOT NULL
            UNION SELECT guild_id FROM tables WHERE ended_at IS NULL
            UNION SELECT guild_id FROM servers
            UNION SELECT guild_id FROM events
            UNION SELECT guild_id FROM game_alerts
            UNION SELECT guild_id FROM searches
            UNION SELECT guild_id FROM puzzle_attempts WHERE guild_id IS NOT NULL
        ) AS known WHERE guild_id <> {NO_SERVER} AND {shards.condition}
    """
    return await database.fetch(int, sql)


async def awaiting(database: Database, shards: Shards, timer_kind: str) -> list[int]:
    return await database.fetch(int, f"SELECT guild_id FROM timers WHERE kind = $1 AND {shards.condition}", timer_kind)


async def some_closed_tables(database: Database, guild_id: int, limit: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE guild_id = $1 AND ended_at IS NOT NULL LIMIT $2"
    return await database.fetch(int, sql, guild_id, limit)


async def delete_tables(database: Database, table_ids: list[int]) -> None:
    await database.write(f"DELETE FROM tables WHERE id IN ({placeholders(len(table_ids))})", *table_ids)


def delete_the_rest(batch: Batch, guild_id: int) -> None:
    for name in ("standings", "rivalries", "index_messages", "events", "searches", "game_alerts", "servers"):
        batch.add(f"DELETE FROM {name} WHERE guild_id = $1", guild_id)
    batch.add("UPDATE puzzle_attempts SET guild_id = NULL WHERE guild_id = $1", guild_id)
    batch.add("DELETE FROM timers WHERE guild_id = $1 AND user_id IS NULL", guild_id)  # A person's own stay theirs.
