"""Reads a report's games from the database."""

import asyncio
from collections.abc import Iterable

from bot.ops.backups import check_exists
from bot.reports.groups import Group, groups_of
from bot.settings import CannotStart
from data import played, servers
from data.connect import connect
from data.database import Database
from data.schema import format_of, migrations

MOST_FOR_A_SERVER = 2000
"""Games. The newest are counted, so that a report stays quick."""


async def read_server(database: Database, guild_id: int, game: str, *, with_computers: bool) -> list[Group]:
    games = await played.games(
        database, game, with_computers=with_computers, guild_id=guild_id, limit=MOST_FOR_A_SERVER
    )
    variants = {guild_id: (await servers.settings(database, guild_id)).variants.get(game, {})}
    return await asyncio.to_thread(groups_of, game, games, variants, pooled=False)


async def read_all_servers(location: str, keys: Iterable[str], *, with_computers: bool) -> list[Group]:
    """Raises `CannotStart` rather than create or migrate a database."""
    check_exists(location)
    groups = []
    async with await connect(location) as database:
        if not await database.has_table("migrations") or await format_of(database) != max(migrations()):
            raise CannotStart("The database is not in this release's format yet. Start the bot once to migrate it.")
        for game in keys:
            games = await played.games(database, game, with_computers=with_computers)
            variants = {
                guild_id: (await servers.settings(database, guild_id)).variants.get(game, {})
                for guild_id in {each.guild_id for each in games}
            }
            groups += groups_of(game, games, variants, pooled=True)
    return groups
