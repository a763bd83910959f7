"""Gives an event's tables their threads. Discord makes about one a second in a channel."""

import asyncio
from typing import Self

import discord

from bot.discord_api.errors import Undelivered
from bot.discord_api.pacing import Priority
from bot.interactions.places import make_thread
from bot.interactions.services import Services
from bot.languages import find_language
from cogs.common.events.progress import has_early_thread, start_round
from cogs.common.events.wording import thread_name
from data import events, servers
from data.events import Event, Pairing
from rules.core.i18n import using_language
from rules.core.refusals import Refusal


class EventThreads:
    """This makes threads until one is refused. The rest of the round then goes in the channel, so no table waits."""

    def __init__(self, services: Services, event: Event, channel: discord.TextChannel | None) -> None:
        self._services, self._event, self._channel = services, event, channel

    @classmethod
    async def of(cls, services: Services, event: Event) -> Self:
        channel, may = services.client.get_channel(event.channel_id), services.sender.permissions(event.channel_id)
        is_wanted = (await servers.settings(services.database, event.guild_id)).threads != "never"
        is_allowed = may.create_public_threads and may.send_messages_in_threads
        parent = channel if is_wanted and is_allowed and isinstance(channel, discord.TextChannel) else None
        return cls(services, event, parent)

    async def make_early(self) -> None:
        """Makes the threads that a large round would otherwise wait for, if it began with those who are here now."""
        event, trial = self._event, self._event.copy()
        await asyncio.to_thread(start_round, trial, self._services.host.now())
        for pairing in trial.this_round:
            if has_early_thread(event.plan, pairing) and not pairing.is_bye:
                latest = await events.load(self._services.database, event.id)
                if not latest or (latest.status, latest.round) != (event.status, event.round):
                    return
                await self.find_or_make(pairing)

    async def find_or_make(self, pairing: Pairing) -> int | None:
        if not (channel := self._channel):
            return None
        with using_language(find_language(self._event.plan.language)):
            name = thread_name(self._event, pairing)
        # It may have been made early, or just before a crash.
        for thread in channel.threads:
            is_own = thread.owner_id == channel.guild.me.id and thread.id > self._event.id
            if is_own and thread.name == name and thread.id not in self._services.channels:
                return thread.id
        try:
            with self._services.sender.sending(Priority.REVEAL, self._event.guild_id):
                return await make_thread(self._services, channel, name)
        except (Refusal, Undelivered):
            self._channel = None
            return None
