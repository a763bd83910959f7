"""Alerts people who are at no table, and keeps the channel clear of old alerts."""

from collections.abc import Callable, Sequence

import discord

from bot.delivery.notifier import in_language
from bot.delivery.reminders import at_most_once
from bot.discord_api.pacing import Priority
from bot.host.progress import DAY
from bot.interactions.alerting import ChannelAlert, alert_people
from bot.interactions.cog import Cog, timer
from bot.ui.screen import Screen
from cogs.common.language import language_of_guild
from data import servers, timers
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
        language = language_of_guild(guild, await servers.settings(self.database, guild.id))
        otherwise = ChannelAlert(guild.id, channel_id, in_language(language, draw)) if channel_id else None
        for message_id in await alert_people(self.services, cause, user_ids, draw, otherwise, must_be_told=True):
            batch, key = Batch(), f"{guild.id}:{channel_id}:{message_id}"
            timers.put(batch, TIDY, key, self.host.now() + seconds_shown, guild_id=guild.id)
            await self.database.commit(batch)

    @timer(TIDY)
    async def tidy(self, due: Timer) -> None:
        guild_id, channel_id, message_id = map(int, due.key.split(":"))
        with self.services.sender.sending(Priority.TIDYING, guild_id):
            await at_most_once(self.services.sender.delete(channel_id, message_id))
