from bot.api import GameCog, Huzzah
from cogs.othello.screens import OthelloScreens


class OthelloCog(GameCog):
    """This adds the `/othello` commands."""

    screens = OthelloScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(OthelloCog(bot))
