"""Replays every open table, for `huzzah doctor`."""

from bot.host.loading import Damaged, load_table
from data import tables
from data.connect import connect
from data.schema import is_current
from data.shards import Shards

ADVICE = "Install its game, upgrade Huzzah or mend the row, and restart. Or a moderator can use /table cancel."


async def check_tables(location: str) -> list[tuple[bool, str]]:
    """Returns whether the check passed, and what to report: once for each damaged table, or else once for them all."""
    async with await connect(location) as database:
        if not await is_current(database):
            return [(True, "They can be replayed only once the database has been migrated.")]
        open_tables, faults = await tables.open_on(database, Shards()), []
        for table in open_tables:
            stored = await tables.load(database, table.id)
            if stored and isinstance(loaded := load_table(*stored), Damaged):
                faults.append((False, f"{table.id} cannot be loaded: {loaded.reason}. {ADVICE}"))
    return faults or [(True, f"Every open table replays ({len(open_tables):,} in all).")]
