"""`/play`: a server's queue of people who want a game, and the alerts that bring them together."""

from bot.app import Huzzah
from cogs.common.play.cog import Play
from cogs.common.play.game_alerts import GameAlerts
from cogs.common.play.matchmaker import Matchmaker
from cogs.common.play.members import Members
from cogs.common.play.messenger import Messenger
from cogs.common.play.notices import Notices
from cogs.common.play.panels import Panels


async def setup(bot: Huzzah) -> None:
    members = Members(bot.services)
    panels, messenger = Panels(bot.services, members), Messenger(bot)
    await bot.add_cog(messenger)
    await bot.add_cog(Play(bot, panels))
    await bot.add_cog(Matchmaker(bot, members, panels))
    await bot.add_cog(Notices(bot, messenger, panels))
    await bot.add_cog(GameAlerts(bot, members, messenger, panels))
