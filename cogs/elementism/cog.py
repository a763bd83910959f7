from bot.api import GameCog, Huzzah
from cogs.elementism.screens import ElementismScreens


class ElementismCog(GameCog):
    """This gives Elementism its slash commands."""

    screens = ElementismScreens()


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(ElementismCog(bot))
