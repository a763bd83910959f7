"""`/event`: game nights, Swiss tournaments, leagues and knockouts."""

from bot.app import Huzzah
from cogs.common.events.cog import Events
from cogs.common.events.drafts import Drafts
from cogs.common.events.listing import EventListing
from cogs.common.events.messages import EventMessages
from cogs.common.events.organising import Organising
from cogs.common.events.runner import EventRunner
from cogs.common.events.store import EventStore


async def setup(bot: Huzzah) -> None:
    store = EventStore(bot.services.host)
    for cog in (Events, Drafts, Organising, EventRunner, EventMessages):
        await bot.add_cog(cog(bot, store))
    await bot.add_cog(EventListing(bot))
