"""What happens when a channel is deleted, or the bot leaves a server."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.app import Huzzah
from bot.host.change import Change
from bot.host.erasure import erase_server
from bot.host.host import NoSuchTable
from bot.host.progress import DAY
from bot.host.scheduler import TryLater
from bot.interactions.cog import Cog, timer
from data import departures, tables, timers
from data.database import Batch
from data.timers import Timer

FORGET = "forget-server"
DAYS_KEPT = 30


class Departures(Cog):
    """This cog tidies up after a channel is deleted or the bot leaves a server."""

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(left=[guild.id])
        for table in await tables.open_in(self.database, guild.id):
            await self._lose_channel(table.channel_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note(returned=[guild.id])

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Discord does not tell of what happened while the bot was down. A server in an outage is still listed."""
        known = set(await departures.known_servers(self.database, self.host.shards))
        awaiting = set(await departures.awaiting(self.database, self.host.shards, FORGET))
        present = {guild.id for guild in self.services.client.guilds}
        await self._note(left=known - present - awaiting, returned=awaiting & present)

    async def _lose_channel(self, channel_id: int) -> None:
        """A game made of chat has no turn clock to end it, and would take up its players' room for days."""

        def end(change: Change) -> None:
            if change.table.is_running and change.table.rules.conversational:
                change.table.match.agree("end")
                change.unrated = True

        for table_id in list(channel.tables) if (channel := self.services.channels.get(channel_id)) else ():
            with suppress(NoSuchTable):
                await self.host.change(table_id, end)

    async def _note(self, left: Iterable[int] = (), returned: Iterable[int] = ()) -> None:
        batch = Batch()
        for guild_id in left:
            timers.put(batch, FORGET, str(guild_id), self.host.now() + DAYS_KEPT * DAY, guild_id=guild_id)
        for guild_id in returned:
            timers.cancel(batch, FORGET, str(guild_id))
        if batch.statements:
            await self.database.commit(batch)

    @timer(FORGET)
    async def forget(self, timer: Timer) -> None:
        if not self.services.client.is_ready():
            raise TryLater
        if not self.services.client.get_guild(int(timer.key)):
            await erase_server(self.host, int(timer.key))


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Departures(bot))
