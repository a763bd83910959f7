"""Wires the bot together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
import yarl
from discord.ext import commands

from bot.commands import cog_modules, definitions, sync
from bot.delivery.channels import Channel, Channels
from bot.delivery.courier import Courier
from bot.delivery.nudges import Nudges
from bot.delivery.post import Post
from bot.delivery.visit import Visits
from bot.host.clocks import Clocks
from bot.host.computers import Computers
from bot.host.host import Host
from bot.host.scheduler import Scheduler
from bot.host.tasks import Idle
from bot.sieve import sift_events
from bot.ui.router import Router
from bot.ui.screens import AnyScreens
from data import tables
from data.connect import open_database
from data.database import News
from data.shards import Shards

log = logging.getLogger(__name__)

GRACE = 2
"""Seconds that each kind of work in hand gets to finish when the bot stops."""
HANDLER_TASKS = ("discord.py: on_", "CommandTree")


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Huzzah(commands.AutoShardedBot):
    def __init__(
        self,
        database: str,
        *,
        message_content: bool = True,
        requests_per_second: float | None = None,
        sharing_seconds: float = 0,
        shards: Shards | None = None,
        gateway_url: str | None = None,
        must_sync: bool = False,
    ) -> None:
        """With no `shards`, this process takes as many as Discord recommends. `sharing_seconds` has no effect."""
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(
                guilds=True, guild_messages=True, dm_messages=True, message_content=message_content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
        )
        if shards:
            self.shard_ids, self.shard_count = list(shards.ids), shards.count
        self._location, self._requests_per_second, self._shards = database, requests_per_second, shards or Shards()
        self._gateway = yarl.URL(gateway_url) if gateway_url else None
        self._must_sync, self._is_wired = must_sync, False
        self._shards_down: set[int] = set()
        self.idle: Idle = lambda waiting: waiting
        self.router = Router()
        self.channels = Channels()
        self.screens: dict[str, AnyScreens] = {}
        self.chat_listeners: list[Callable[[discord.Message, Channel], Awaitable[None]]] = []
        """Each hears people's messages in channels that have an open table."""
        self.dm_listeners: list[Callable[[discord.Message], Awaitable[None]]] = []
        sift_events(self, self.channels)

    async def setup_hook(self) -> None:
        await self.wire()
        if self._shards.holds(0):
            await sync(self, self.database, is_forced=self._must_sync)

    async def wire(self) -> None:
        self.database = await open_database(self._location, self._shards)
        self.database.on_doubt = self.catch_up
        self.host = Host(self.database, now, self._shards)
        self.post = Post(self, self.database, self._requests_per_second)
        self.scheduler = Scheduler(self.host, self.idle)
        self.courier = Courier(self.host, self.post, self.channels, self.screens, self.idle)
        self.visit = Visits(self.host, self.courier, self.scheduler, self.screens)
        self._computers = Computers(self.host, self.scheduler)
        self._is_wired = True
        Clocks(self.host, self.scheduler)
        Nudges(self.host, self.courier, self.scheduler, self.screens)
        for table in await tables.open_on(self.database, self._shards):
            self.channels.add(table)
        for module in cog_modules():
            await module.setup(self)

    def hear_news(self, news: News) -> None:
        """Of what another process has stored for this one's shards."""
        if self._is_wired:
            if news.table_id:
                self.courier.wake(news.table_id)
            if news.timer_due is not None:
                self.scheduler.expect(news.timer_due)

    def catch_up(self) -> None:
        """After a break in which news may have been missed."""
        if self._is_wired and self.is_ready():
            self.scheduler.expect(0)
            self.courier.catch_up()

    async def close(self) -> None:
        was_wired, self._is_wired = self._is_wired, False
        try:
            if was_wired:
                await self.router.close(GRACE)
                await self.scheduler.stop(GRACE)
                await self.courier.stop(GRACE)
                await self._stop_listening()
                self._computers.close()
            await super().close()
        finally:
            if was_wired:
                await self.database.close()

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(self._gateway or gateway, shard_id, initial=initial)

    async def on_shard_ready(self, shard_id: int) -> None:
        if not self._shards_down:
            self.scheduler.start()
        self.courier.catch_up()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.scheduler.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.scheduler.pause()

    async def on_interaction(self, interaction: discord.Interaction[discord.Client]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.answer(interaction, self.router.press)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id:
            return
        if channel := self.channels.get(message.channel.id):
            channel.chat += 1
            for hear in self.chat_listeners:
                await hear(message, channel)
        elif not message.guild:
            for read in self.dm_listeners:
                await read(message)

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        self.courier.permissions_changed(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        self.courier.permissions_changed(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, this is only ever the bot itself."""
        self.courier.permissions_changed(after.guild.id)

    async def _stop_listening(self) -> None:
        """discord.py does not wait for its handlers, which would find the database closed."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if handlers := [task for task in asyncio.all_tasks() if task.get_name().startswith(HANDLER_TASKS)]:
            await asyncio.wait(handlers, timeout=GRACE)


async def command_definitions() -> list[dict[str, object]]:
    """As they would be sent to Discord."""
    async with Huzzah(":memory:") as bot:
        await bot.wire()
        return definitions(bot)
