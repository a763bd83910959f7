"""Players' feedback on a result, the report that sums it up, and a server's named variants."""

from bot.app import Huzzah
from cogs.common.playtest.feedback import GivingFeedback
from cogs.common.playtest.reports import Reports
from cogs.common.playtest.variants import SavedVariants


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(GivingFeedback(bot))
    await bot.add_cog(Reports(bot))
    await bot.add_cog(SavedVariants(bot))
