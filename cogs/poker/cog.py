from collections.abc import Mapping

from bot.api import Argument, Change, GameCog, Huzzah, Reply, draw_ahead
from cogs.poker import picture
from cogs.poker.screens import PokerScreens


class PokerCog(GameCog):
    """This gives Battle Poker its commands, and draws the parts of its picture before they are needed."""

    screens = PokerScreens()

    async def start(self, reply: Reply, given: Mapping[str, Argument]) -> None:
        draw_ahead(picture.draw_parts)
        await super().start(reply, given)

    async def on_moves(self, change: Change) -> None:
        """For a table that an earlier process started."""
        draw_ahead(picture.draw_parts)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(PokerCog(bot))
