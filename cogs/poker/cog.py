from collections.abc import Mapping

from bot.app import Huzzah
from bot.host.change import Change
from bot.ui.game_cog import GameCog
from bot.ui.layout import draw_ahead
from bot.ui.reply import Reply
from bot.ui.start_command import Argument
from cogs.poker import picture
from cogs.poker.screens import PokerScreens


class PokerCog(GameCog):
    screens = PokerScreens()

    async def start(self, reply: Reply, given: Mapping[str, Argument]) -> None:
        draw_ahead(picture.draw_parts)
        await super().start(reply, given)

    async def on_moves(self, change: Change) -> None:
        """For a table that an earlier process started."""
        draw_ahead(picture.draw_parts)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(PokerCog(bot))
