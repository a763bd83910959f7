"""`/puzzle`: one position a day, the same for everybody, and a server's daily post of it."""

from bot.app import Huzzah
from cogs.common.puzzle.posting import PuzzlePosts
from cogs.common.puzzle.solving import Puzzles
from cogs.common.puzzle.supply import Supply


async def setup(bot: Huzzah) -> None:
    supply = Supply(bot.services.host)
    await bot.add_cog(Puzzles(bot, supply))
    await bot.add_cog(PuzzlePosts(bot, supply))
