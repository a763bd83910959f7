from bot.app import Huzzah
from bot.ui.game_cog import GameCog
from cogs.life.screens import LifeScreens


class LifeCog(GameCog):
    screens = LifeScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(LifeCog(bot))
