from bot.app import Huzzah
from bot.ui.game_cog import GameCog
from cogs.othello.screens import OthelloScreens


class OthelloCog(GameCog):
    screens = OthelloScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(OthelloCog(bot))
