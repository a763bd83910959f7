from bot.api import GameCog, Huzzah
from cogs.life.screens import LifeScreens


class LifeCog(GameCog):
    """This adds the `/life` commands."""

    screens = LifeScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(LifeCog(bot))
