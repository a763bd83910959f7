"""Forgets a server some time after the bot has left it, unless it is invited back."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.app import Huzzah
from bot.host.erasure import erase_server
from bot.host.progress import DAY
from bot.host.scheduler import TryLater
from bot.ui.cog import Cog
from data import departures, timers
from data.database import Batch
from data.timers import Timer

FORGET = "forget-server"
DAYS_KEPT = 30


class Departures(Cog):
    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        bot.scheduler.handlers[FORGET] = self._forget

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(left=[guild.id])

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note(returned=[guild.id])

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Discord does not tell of what happened while the bot was down. A server in an outage is still listed."""
        known = set(await departures.known_servers(self.database, self.host.shards))
        awaiting = set(await departures.awaiting(self.database, self.host.shards, FORGET))
        present = {guild.id for guild in self.bot.guilds}
        await self._note(left=known - present - awaiting, returned=awaiting & present)

    async def _note(self, left: Iterable[int] = (), returned: Iterable[int] = ()) -> None:
        batch = Batch()
        for guild_id in left:
            timers.put(batch, FORGET, str(guild_id), self.host.now() + DAYS_KEPT * DAY, guild_id=guild_id)
        for guild_id in returned:
            timers.cancel(batch, FORGET, str(guild_id))
        if batch.statements:
            await self.database.commit(batch)

    async def _forget(self, timer: Timer) -> None:
        if not self.bot.is_ready():
            raise TryLater
        if not self.bot.get_guild(int(timer.key)):
            await erase_server(self.host, int(timer.key))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Departures(bot))
