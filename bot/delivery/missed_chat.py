"""Reads back the chat that a table's channel had while the bot was away."""

import asyncio
import logging

import discord

from bot.delivery.channels import Channels
from bot.delivery.queue import DeliveryQueue
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.sender import Sender
from bot.host.tasks import Idle, back_off

log = logging.getLogger(__name__)

MOST_MISSED = 1000
TRIES = 5


class MissedChat:
    """This lets a game that listens to chat catch up after a restart."""

    def __init__(self, sender: Sender, deliveries: DeliveryQueue, channels: Channels, idle: Idle) -> None:
        self._sender, self._deliveries, self._channels, self._idle = sender, deliveries, channels, idle

    async def read(self, table_id: int, channel_id: int, after: int) -> list[discord.Message]:
        """Returns the messages after that id, oldest first.

        A passing fault is waited out, since the next message to count would put these behind it for good.
        """
        after = max(after, (await self._deliveries.messages_of(table_id)).stored.heard)
        for failures in range(1, TRIES + 1):
            try:
                missed = await self._sender.history(channel_id, after, MOST_MISSED)
            except Undelivered as undelivered:
                log.warning("Table %d cannot catch up in channel %d: %s", table_id, channel_id, undelivered)
                if undelivered.action is not FailureAction.LATER:
                    break
                await self._idle(asyncio.sleep(back_off(failures)))
            else:
                if channel := self._channels.get(channel_id):
                    channel.chat += len(missed)
                return missed
        return []

    async def skip(self, table_id: int, message: discord.Message) -> None:
        """Keeps `read` from returning this message again. Only its time is stored."""
        stored = (await self._deliveries.messages_of(table_id)).stored
        stored.heard = max(stored.heard, discord.utils.time_snowflake(message.created_at, high=True))
        self._deliveries.enqueue(table_id)
