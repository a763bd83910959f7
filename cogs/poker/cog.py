from bot.app import Huzzah
from bot.ui.game_cog import GameCog
from cogs.poker.screens import PokerScreens


class PokerCog(GameCog):
    screens = PokerScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(PokerCog(bot))
