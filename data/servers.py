"""What a server's managers have chosen. It is read on every use, since another process may have changed it."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from pydantic import BaseModel, JsonValue

from data.database import Batch, Database

Threads: TypeAlias = Literal["optional", "always", "never"]


class ServerSettings(BaseModel):
    games_off: list[str] = []
    """So that a new game is on until somebody turns it off."""
    channels: list[int] = []
    """Where tables may open, threads included. Empty for anywhere."""
    clock: str | None = None
    threads: Threads = "optional"
    defaults: dict[str, dict[str, JsonValue]] = {}
    """By game, the options that its tables open with."""
    switches_off: dict[str, list[str]] = {}
    """By game."""


async def settings(database: Database, guild_id: int) -> ServerSettings:
    return (await _stored(database, guild_id))[1]


async def change(database: Database, guild_id: int, alter: Callable[[ServerSettings], None]) -> ServerSettings:
    """Raises `Conflict` rather than undo another manager's change."""
    revision, current = await _stored(database, guild_id)
    alter(current)
    sql = """
        INSERT INTO servers (guild_id, revision, settings) VALUES ($1, $2, $3)
        ON CONFLICT (guild_id) DO UPDATE SET revision = excluded.revision, settings = excluded.settings
        WHERE servers.revision = excluded.revision - 1
    """
    batch = Batch()
    batch.guard(sql, guild_id, revision + 1, current.model_dump_json(exclude_defaults=True))
    await database.commit(batch)
    return current


async def _stored(database: Database, guild_id: int) -> tuple[int, ServerSettings]:
    def read(revision: int, text: str) -> tuple[int, ServerSettings]:
        return revision, ServerSettings.model_validate_json(text)

    sql = "SELECT revision, settings FROM servers WHERE guild_id = $1"
    return await database.first(read, sql, guild_id) or (0, ServerSettings())
