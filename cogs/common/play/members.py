"""Finds a server's members, whose roles say which channels they can see. The gateway does not list them."""

import discord
from cachetools import TTLCache

from bot.host.progress import MINUTE
from bot.interactions.services import Services

MEMBERS_KEPT = 5000
SECONDS_TRUSTED = 10 * MINUTE


class Members:
    """This remembers who has lately used the queue, and asks Discord about anybody else."""

    def __init__(self, services: Services) -> None:
        self._sender = services.sender
        self._known = TTLCache[tuple[int, int], discord.Member](MEMBERS_KEPT, SECONDS_TRUSTED, timer=services.host.now)

    def note(self, member: discord.Member) -> None:
        self._known[member.guild.id, member.id] = member

    async def find(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        """Returns None if they have left. Raises `Undelivered` if Discord does not say."""
        if member := self._known.get((guild.id, user_id)):
            return member
        async with self._sender.request(guild.id):
            try:
                self.note(member := await guild.fetch_member(user_id))
            except discord.NotFound:
                return None
        return member

    def forget_user(self, user_id: int) -> None:
        for key in [key for key in self._known if key[1] == user_id]:
            self._known.pop(key, None)
