"""Reads back the chat that a table's channel had while the bot was away."""

import asyncio
import logging
from collections.abc import Sequence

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

    async def read(
        self, table_id: int, channel_id: int, after: int, threads: Sequence[int] = ()
    ) -> list[discord.Message]:
        """Returns the messages after that id, in the channel and in those threads, oldest first.

        It leaves out any that has been edited, since Discord does not keep what was first said, and any that the bot
        has replied to, since that one was not missed.
        """
        stored = (await self._deliveries.messages_of(table_id)).stored
        after = max(after, stored.heard)
        found = await self._history(table_id, channel_id, after)
        # A hidden table has no board, and must not seem to bury the others by reading the same chat again.
        if stored.board.message_id and (channel := self._channels.get(channel_id)):
            channel.chat += len(found)
        for thread_id in threads:
            found += await self._history(table_id, thread_id, after)
        answered = {each.reference.message_id for each in found if each.reference and self._sender.is_own(each)}
        missed = (message for message in found if not message.edited_at and message.id not in answered)
        return sorted(missed, key=lambda message: message.id)

    async def skip(self, table_id: int, message: discord.Message) -> None:
        """Keeps `read` from returning this message again. Only its time is stored."""
        stored = (await self._deliveries.messages_of(table_id)).stored
        stored.heard = max(stored.heard, discord.utils.time_snowflake(message.created_at, high=True))
        self._deliveries.enqueue(table_id)

    async def _history(self, table_id: int, channel_id: int, after: int) -> list[discord.Message]:
        """A passing fault is waited out, since the next message to count would put these behind it for good."""
        for failures in range(1, TRIES + 1):
            try:
                return await self._sender.history(channel_id, after, MOST_MISSED)
            except Undelivered as undelivered:
                log.warning("Table %d cannot catch up in channel %d: %s", table_id, channel_id, undelivered)
                if undelivered.action is not FailureAction.LATER:
                    break
                await self._idle(asyncio.sleep(back_off(failures)))
        return []
