"""Reads the games of the operator's report from the database."""

from collections.abc import Iterable

from bot.ops.backups import check_exists
from bot.reports.groups import Group, groups_of
from bot.settings import CannotStart
from data import played, servers
from data.connect import connect
from data.schema import is_current


async def read_all_servers(location: str, keys: Iterable[str], *, with_computers: bool) -> list[Group]:
    """Raises `CannotStart` rather than create or migrate a database."""
    check_exists(location)
    groups = []
    async with await connect(location) as database:
        if not await is_current(database):
            raise CannotStart("The database is not in this release's format yet. Start the bot once to migrate it.")
        for game in keys:
            games = await played.games(database, game, with_computers=with_computers)
            variants = {
                guild_id: (await servers.settings(database, guild_id)).variants.get(game, {})
                for guild_id in {each.guild_id for each in games}
            }
            groups += groups_of(game, games, variants, pooled=True)
    return groups
