"""Hints during a game against the computer, and a review afterwards."""

from bot.app import Huzzah
from cogs.common.coach.hints import Hints
from cogs.common.coach.reviews import Reviews


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Hints(bot))
    await bot.add_cog(Reviews(bot))
