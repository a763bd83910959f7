from bot.api import GameCog, Huzzah
from cogs.life.screens import LifeScreens


class LifeCog(GameCog):
    screens = LifeScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(LifeCog(bot))
