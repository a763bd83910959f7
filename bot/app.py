"""Wires the bot together."""

import asyncio
import hashlib
import json
import logging
import pkgutil
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from importlib.util import find_spec

import discord
import yarl
from discord.ext import commands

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
from data import commands as synced_commands
from data import tables
from data.connect import open_database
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
        shards: Shards | None = None,
        gateway_url: str | None = None,
    ) -> None:
        """With no `shards`, this process takes as many as Discord recommends."""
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
        self._is_wired = False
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
        self.database = await open_database(self._location)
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
        for name in _cog_modules():
            await import_module(name).setup(self)
        if self._shards.holds(0):
            await self._sync_commands()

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
        await self.courier.start()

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

    async def _stop_listening(self) -> None:
        """discord.py does not wait for its handlers, which would find the database closed."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if handlers := [task for task in asyncio.all_tasks() if task.get_name().startswith(HANDLER_TASKS)]:
            await asyncio.wait(handlers, timeout=GRACE)

    async def _sync_commands(self) -> None:
        definitions = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(definitions, sort_keys=True).encode()).hexdigest()
        if digest != await synced_commands.synced_digest(self.database, self.application_id or 0):
            await self.tree.sync()
            await synced_commands.save_digest(self.database, self.application_id or 0, digest)
            log.info("Synced %d commands.", len(definitions))


def _cog_modules() -> Sequence[str]:
    """`cogs.<game>.cog` for each game, and then each module of `cogs.common` that has a `setup`."""
    packages = [found.name for found in pkgutil.iter_modules(import_module("cogs").__path__) if found.name != "common"]
    games = [f"cogs.{name}.cog" for name in packages if find_spec(f"cogs.{name}.cog")]
    common = [f"cogs.common.{found.name}" for found in pkgutil.iter_modules(import_module("cogs.common").__path__)]
    return games + [name for name in common if hasattr(import_module(name), "setup")]
