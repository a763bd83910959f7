from bot.api import GameCog, Huzzah
from cogs.psywar.screens import PsywarScreens


class PsywarCog(GameCog):
    screens = PsywarScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(PsywarCog(bot))
