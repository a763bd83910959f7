"""Fetches people who are at no table: by DM, or else in a channel."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.notifier import in_language
from bot.delivery.reminders import at_most_once
from bot.discord_api.errors import Undelivered
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import DM, nonce
from bot.host.progress import DAY
from bot.interactions.cog import Cog, timer
from bot.ui.screen import Screen
from bot.ui.text import mentions
from cogs.common.language import language_of_guild
from data import people, servers, timers
from data.database import Batch
from data.timers import Timer

TIDY = "play-tidy"


class Messenger(Cog):
    """This cog sends the queue's alerts, and later deletes those that had to go to a channel."""

    async def tell(
        self,
        guild: discord.Guild,
        user_ids: Sequence[int],
        channel_id: int | None,
        draw: Callable[[], Screen],
        cause: Timer,
        seconds_shown: float = DAY,
    ) -> None:
        """Somebody who has turned pings off gets it silently. With no `channel_id`, it goes only by DM."""
        willing, sender = await people.open_to_pings(self.database, list(user_ids)), self.services.sender
        untold = [user_id for user_id in user_ids if not await self._by_dm(user_id, draw, cause, user_id in willing)]
        if not (untold and channel_id):
            return
        language = language_of_guild(guild, await servers.settings(self.database, guild.id))
        screen = replace(in_language(language, draw), notice=mentions(untold))
        ping, identity = [user_id for user_id in untold if user_id in willing], nonce(cause.token, untold)
        if message_id := await at_most_once(sender.send(channel_id, screen, identity, ping=ping, guild_id=guild.id)):
            batch, key = Batch(), f"{guild.id}:{channel_id}:{message_id}"
            timers.put(batch, TIDY, key, self.host.now() + seconds_shown, guild_id=guild.id)
            await self.database.commit(batch)

    @timer(TIDY)
    async def tidy(self, due: Timer) -> None:
        guild_id, channel_id, message_id = map(int, due.key.split(":"))
        with self.services.sender.sending(Priority.TIDYING, guild_id):
            await at_most_once(self.services.sender.delete(channel_id, message_id))

    async def _by_dm(self, user_id: int, draw: Callable[[], Screen], cause: Timer, may_ping: bool) -> bool:
        screen, sender = in_language(await self.host.readers.language_of(user_id), draw), self.services.sender
        with suppress(Undelivered):
            channel_id = await sender.dm_channel(user_id)
            await sender.send(channel_id, screen, nonce(cause.token, user_id), guild_id=DM, is_silent=not may_ping)
            return True
        return False
