"""The message that lists each server's open tables."""

from typing import NamedTuple

from data.database import Database


class IndexMessage(NamedTuple):
    """This says where a server's index is, and what it shows."""

    channel_id: int
    message_id: int
    digest: str


async def load(database: Database, guild_id: int) -> IndexMessage | None:
    sql = "SELECT channel_id, message_id, digest FROM index_messages WHERE guild_id = $1"
    return await database.first(IndexMessage, sql, guild_id)


async def save(database: Database, guild_id: int, message: IndexMessage) -> None:
    sql = """
        INSERT INTO index_messages (guild_id, channel_id, message_id, digest) VALUES ($1, $2, $3, $4)
        ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, message_id = $3, digest = $4
    """
    await database.write(sql, guild_id, *message)


async def delete(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM index_messages WHERE guild_id = $1", guild_id)
