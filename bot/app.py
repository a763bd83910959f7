"""Builds the services, adds the cogs, and makes every subscription between them."""

import asyncio
import logging
import pkgutil
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType

import discord
from discord.ext import commands
from discord.utils import MISSING

from bot.delivery.channels import Channel, Channels
from bot.delivery.missed_chat import MissedChat
from bot.delivery.notifier import Notifier
from bot.delivery.queue import DeliveryQueue
from bot.delivery.reminders import OUTCOME, TurnReminders
from bot.discord_api.commands import sync
from bot.discord_api.event_filter import filter_events, watch_threads
from bot.discord_api.internals import Json, ShardedBot, command_payloads, sweep_buckets
from bot.discord_api.sender import LONGEST_WAIT, Sender
from bot.host.change import SECURE, Change
from bot.host.clocks import Clocks
from bot.host.computers import Computers
from bot.host.erasure import expire_table
from bot.host.host import Host
from bot.host.loading import Damaged
from bot.host.progress import DEADLINE, EXPIRY, PING, REMINDER, THINK
from bot.host.recovery import resume
from bot.host.scheduler import Scheduler
from bot.host.table import Table
from bot.host.tasks import Idle, Tasks
from bot.host.uptime import AFTER_OUTAGE
from bot.interactions.cog import CONTROL, TIMER, Cog
from bot.interactions.game_cog import GameCog
from bot.interactions.outside_cogs import check_cog, outside_cog_modules
from bot.interactions.router import Router
from bot.interactions.services import Services
from bot.interactions.table_reply import REDRAW, TableReplies
from bot.ui.screens import AnyScreens
from data import tables, timers
from data.connect import open_database
from data.database import Database, Notification, Unavailable
from data.shards import Shards
from rules.core.catalog import built_in_keys, outside_games, skipping_on_failure
from rules.core.outside import UnfitPackage

log = logging.getLogger(__name__)

SECONDS_TO_IDENTIFY = 5.5
GRACE = 2
"""Seconds that each kind of work in hand gets to finish when the bot stops."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Huzzah(ShardedBot):
    """This is the bot. It passes Discord's events to the services, which `wire` builds before it connects."""

    services: Services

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
        random: Random = SECURE,
    ) -> None:
        """With no `shards`, this process takes as many as Discord recommends.

        Seeds, seatings and the computers' choices come from `random`. `sharing_seconds` has no effect.
        """
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(
                guilds=True, guild_messages=True, dm_messages=True, message_content=message_content
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,
            guild_ready_timeout=0.5,
        )
        if shards:
            self.shard_ids, self.shard_count = list(shards.ids), shards.count
        self._location, self._requests_per_second, self._shards = database, requests_per_second, shards or Shards()
        self.gateway_url, self._random, self._must_sync, self._is_wired = gateway_url, random, must_sync, False
        self._shards_down: set[int] = set()
        self._heartbeat = Tasks()
        self._channels = Channels()
        self._screens: dict[str, AnyScreens] = {}
        self._games: dict[str, GameCog] = {}
        self.chat_listeners: list[Callable[[discord.Message, Channel], Awaitable[None]]] = []
        self.dm_listeners: list[Callable[[discord.Message], Awaitable[None]]] = []
        self.edit_listeners: list[Callable[[discord.Message], Awaitable[None]]] = []
        self.on_wired: list[Callable[[], None]] = []
        """Each is called once it is known which games are hosted."""
        self.idle: Idle = lambda waiting: waiting
        filter_events(self, self._channels)
        watch_threads(self, self._channels.add_thread)
        sweep_buckets(self)

    async def setup_hook(self) -> None:
        await self.wire()
        if self._shards.holds(0):
            await sync(self, self.services.database, is_forced=self._must_sync)

    async def connect(self, *, reconnect: bool = True) -> None:
        """A simulated Discord never calls this, so it can skip days without a heartbeat for every few seconds."""
        self._heartbeat.start(self.services.host.uptime.keep_beating())
        await super().connect(reconnect=reconnect)

    async def wire(self) -> None:
        """Opens the database, and sets up all that needs no connection to Discord."""
        self._build(database := await open_database(self._location, self._shards))
        self._is_wired = True
        await self.services.host.uptime.load()
        for table in await tables.open_on(database, self._shards):
            self._channels.add(table)
        await timers.retry_held_tables(database, self._shards, now())
        outside = outside_cog_modules()  # Before the common cogs are imported, since they list the games.
        for module in cog_modules():
            await module.setup(self)
        for key, module in outside.items():  # Last, so that Huzzah keeps any name that one of them repeats.
            with skipping_on_failure(key):
                await self._add_outside_game(key, module)
        for _, why in outside_games().skipped:
            log.warning("%s", why)
        for call in self.on_wired:
            call()

    async def _add_outside_game(self, key: str, module: ModuleType) -> None:
        if self.tree.get_command(key):
            raise UnfitPackage(f"Huzzah already has a command /{key}")
        earlier = set(self.cogs)
        try:
            await module.setup(self)
            check_cog(key, self._games.get(key))
        except BaseException:
            for name in self.cogs.keys() - earlier:
                await self.remove_cog(name)
            self._games.pop(key, None)
            self._screens.pop(key, None)
            raise

    def _build(self, database: Database) -> None:
        channels, screens = self._channels, self._screens
        host = Host(database, now, self._shards, self._random)
        sender = Sender(self, database, self._requests_per_second)
        deliveries = DeliveryQueue(host, sender, channels, screens, self.idle)
        missed_chat = MissedChat(sender, deliveries, channels, self.idle)
        table_reply = TableReplies(host, deliveries, screens)
        notifier = Notifier(host, sender, deliveries, screens)
        reminders = TurnReminders(host, deliveries, notifier, screens)
        clocks = Clocks(
            host, self.idle, deliveries.told_at, lambda table: self._games[table.row.game].catch_up(table.id)
        )
        self.scheduler, self._computers = Scheduler(host, self.idle), Computers(host)
        self.services = Services(
            self,
            database,
            host,
            sender,
            deliveries,
            missed_chat,
            notifier,
            Router(host),
            table_reply,
            channels,
            screens,
            self._computers.workers,
        )

        database.on_timer, database.on_doubt = self.scheduler.expect, self.catch_up
        host.hooks += [reminders.on_moves, self._on_moves]
        host.saved_options = lambda game, user_id: self._games[game].saved_options(user_id)
        host.on_change += [deliveries.on_change, self._on_table_changed]
        host.on_load.append(self._on_table_loaded)
        host.on_damaged.append(self._on_table_damaged)
        host.on_user_erased += [
            deliveries.forget_user,
            notifier.forget_user,
            sender.forget_user,
            host.readers.forget_user,
        ]
        self.scheduler.handlers |= {
            DEADLINE: clocks.on_deadline,
            AFTER_OUTAGE: clocks.after_outage,
            THINK: self._computers.on_turn,
            timers.RESUME: partial(resume, host),
            EXPIRY: partial(expire_table, host),
            PING: reminders.on_turn_timer,
            REMINDER: reminders.on_turn_timer,
            OUTCOME: reminders.on_outcome,
            REDRAW: table_reply.on_redraw,
        }

    async def add_cog(
        self,
        cog: commands.Cog,
        /,
        *,
        override: bool = False,
        guild: discord.abc.Snowflake | None = MISSING,
        guilds: Sequence[discord.abc.Snowflake] = MISSING,
    ) -> None:
        await super().add_cog(cog, override=override, guild=guild, guilds=guilds)
        if isinstance(cog, Cog):
            if taken := self.scheduler.handlers.keys() & cog.marked(TIMER):
                raise ValueError(f"Two timers are called {min(taken)}.")
            for name, handler in cog.marked(CONTROL).items():
                self.services.router.add(name, handler)
            self.scheduler.handlers |= cog.marked(TIMER)
            self.services.host.on_user_erased.append(cog.on_user_erased)
            self.services.host.lifecycle_hooks.append(cog.on_lifecycle)
            self.dm_listeners.append(cog.on_dm)
            self.edit_listeners.append(cog.on_edit)
            if type(cog).on_chat is not Cog.on_chat:  # Chat is too frequent to call every cog for it.
                self.chat_listeners.append(cog.on_chat)
        if isinstance(cog, GameCog):
            self._games[cog.key], self._screens[cog.key] = cog, cog.screens

    def hear_news(self, news: Notification) -> None:
        """Acts on what another process has stored for this one's shards."""
        if self._is_wired:
            if news.table_id:
                self.services.deliveries.enqueue(news.table_id)
            if news.timer_due is not None:
                self.scheduler.expect(news.timer_due)

    def catch_up(self) -> None:
        """Looks for work in the database, after a break in which notifications may have been missed."""
        if self._is_wired and self.is_ready():
            self.scheduler.expect(0)
            self.services.deliveries.catch_up()

    async def close(self) -> None:
        was_wired, self._is_wired = self._is_wired, False
        try:
            if was_wired:
                await self._heartbeat.stop()
                await self.scheduler.stop(GRACE)
                await self.services.router.close(GRACE)
                await self.services.notifier.stop(GRACE)
                await self.services.deliveries.stop(GRACE)
                await self.stop_listening(GRACE)
                self._computers.close()
            await super().close()
        finally:
            if was_wired:
                await self.services.database.close()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Discord lets only a few shards log in every five seconds, so processes take turns through the database."""
        if self._shards.is_every_shard:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            group = (shard_id or 0) % (await self.fetch_session_start_limits()).max_concurrency
            await asyncio.sleep(await self.services.database.take_turn(f"identify {group}", SECONDS_TO_IDENTIFY))

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        """A database that is away for a while is no bug."""
        if isinstance(error := sys.exception(), Unavailable):
            log.warning("The event %s could not use the database: %s", event_method, error)
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def on_shard_ready(self, shard_id: int) -> None:
        if not self._shards_down:
            self.scheduler.start()
        self.services.deliveries.catch_up()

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
            await self.services.router.answer(interaction, self.services.router.press)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id:
            return
        if message.guild and (channel := self._channels.get(message.channel.id)):
            channel.chat += 1
            for hear in self.chat_listeners:
                await hear(message, channel)
        elif not message.guild:
            for read in self.dm_listeners:
                await read(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        if message.edited_at and not (message.author.bot or message.webhook_id):
            for hear in self.edit_listeners:
                await hear(message)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.services.deliveries.permissions_changed(guild.id)

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        self.services.deliveries.permissions_changed(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        self.services.deliveries.permissions_changed(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Without the members intent, this is only ever the bot itself."""
        self.services.deliveries.permissions_changed(after.guild.id)

    async def _on_moves(self, change: Change) -> None:
        await self._games[change.table.row.game].on_moves(change)

    def _on_table_changed(self, table: Table) -> None:
        if self._shards.holds(table.row.guild_id):
            self._games[table.row.game].on_table_changed(table)

    def _on_table_loaded(self, table: Table) -> None:
        self._games[table.row.game].on_table_loaded(table)

    def _on_table_damaged(self, table: Damaged) -> None:
        if not table.is_open:
            self._channels.remove(table.row.channel_id, table.id)
            if self._shards.holds(table.row.guild_id):
                self.services.deliveries.enqueue(table.id)


async def command_definitions() -> list[Json]:
    """Returns the slash commands as they would be sent to Discord."""
    async with Huzzah(":memory:") as bot:
        await bot.wire()
        return command_payloads(bot)


def cog_modules() -> list[ModuleType]:
    """`cogs.<game>.cog` for each built-in game, and then each module of `cogs.common` that has a `setup`."""
    games = [f"cogs.{key}.cog" for key in built_in_keys() if find_spec(f"cogs.{key}.cog")]
    common = [found.name for found in pkgutil.walk_packages(import_module("cogs.common").__path__, "cogs.common.")]
    return [module for module in map(import_module, games + common) if hasattr(module, "setup")]
