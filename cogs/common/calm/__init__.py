"""A calm channel: tables in threads, one live index of them, and results in a channel of their own."""

from bot.app import Huzzah
from cogs.common.calm.index import TableIndex
from cogs.common.calm.results import ResultsChannel
from cogs.common.calm.settings_page import CalmSettings


async def setup(bot: Huzzah) -> None:
    for cog in (TableIndex, ResultsChannel, CalmSettings):
        await bot.add_cog(cog(bot))
