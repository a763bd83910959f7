from bot.api import GameCog, Huzzah
from cogs.psywar.screens import PsywarScreens


class PsywarCog(GameCog):
    """This cog gives Psychological War the commands that every game has."""

    screens = PsywarScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(PsywarCog(bot))
