"""The requests that count against Discord's rate limit. Each raises `Undelivered` if it fails."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import blake2b

import discord
from discord.http import handle_message_parameters
from discord.utils import MISSING

from bot.delivery.faults import DISCORD_ERRORS, Fate, Undelivered
from bot.delivery.tokens import Token
from bot.ui.layout import lay_out
from bot.ui.reply import only
from bot.ui.screen import MOST_COMPONENTS, Screen
from data import people
from data.database import Database

MESSAGES_SEARCHED = 100
DM = 0
"""The `guild_id` of a channel that is in no server."""


def nonce(*identity: object) -> str:
    """The same for each try at one message, even after a restart, so that Discord posts it once."""
    return blake2b(repr(identity).encode(), digest_size=12).hexdigest()


def mark_of(nonce: str) -> int:
    """Unlike the nonce, it stays on the message, as a component's id. Discord numbers the others from 1."""
    return int(nonce, 16) % 2**30 + MOST_COMPONENTS + 1


def may_post(permissions: discord.Permissions, channel: object) -> bool:
    in_thread = isinstance(channel, discord.Thread)
    return permissions.view_channel and (
        permissions.send_messages_in_threads if in_thread else permissions.send_messages
    )


def _permissions_in(channel: object) -> discord.Permissions:
    """The bot's own, as far as the gateway has told. Where it has not, only trying will tell."""
    if isinstance(channel, discord.abc.GuildChannel) or (isinstance(channel, discord.Thread) and channel.parent):
        return channel.permissions_for(channel.guild.me) if channel.guild.me else discord.Permissions.all()
    return discord.Permissions.all()


class Post:
    def __init__(self, client: discord.Client, database: Database, requests_per_second: float | None) -> None:
        self._client, self._database = client, database
        self._gap = 1 / requests_per_second if requests_per_second else 0
        self._next_free = 0.0
        self._queue = asyncio.Lock()

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        nonce: str,
        *,
        ping: list[int] | None = None,
        reply_to: int | None = None,
        guild_id: int | None = None,
        mark: int = 0,
    ) -> int:
        """Like `edit`, it goes below discord.py's messages, which would parse the whole layout back for nothing."""
        known, reference = self._find(channel_id, guild_id), None
        if not may_post(permissions := _permissions_in(known), known):
            raise Undelivered(Fate.SHUT_OUT, "no permission to post")
        if reply_to and permissions.read_message_history:
            reference = self._message(channel_id, reply_to).to_reference(fail_if_not_exists=False).to_dict()
        view, files = await lay_out(screen, can_attach=permissions.attach_files, can_wait=True, mark=mark)
        async with self.request():
            with handle_message_parameters(
                view=view, files=files, nonce=nonce, allowed_mentions=only(ping), message_reference=reference or MISSING
            ) as message:
                return int((await self._client.http.send_message(channel_id, params=message))["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen, *, guild_id: int | None = None) -> None:
        can_attach = self.permissions(channel_id, guild_id).attach_files
        view, files = await lay_out(screen, can_attach=can_attach, can_wait=True)
        async with self.request():
            with handle_message_parameters(view=view, attachments=files, allowed_mentions=only(None)) as message:
                await self._client.http.edit_message(channel_id, message_id, params=message)

    async def edit_answer(self, token: Token, screen: Screen) -> None:
        """Free of the rate limit, for the quarter of an hour that the interaction lasts."""
        permissions = self.permissions(token.channel_id, token.guild_id)
        view, files = await lay_out(screen, can_attach=permissions.attach_files, can_wait=True)
        try:
            with handle_message_parameters(view=view, attachments=files, allowed_mentions=only(None)) as message:
                await token.edit_answer(message)
        except DISCORD_ERRORS as error:
            raise Undelivered.because(error) from None

    async def recent_marks(self, channel_id: int, guild_id: int) -> dict[int, int]:
        """The ids of the bot's own among a channel's newest messages, by their marks."""
        permissions, me = self.permissions(channel_id, guild_id), self._client.user
        if not (me and permissions.view_channel and permissions.read_message_history):
            return {}
        async with self.request():
            try:
                newest = await self._client.http.logs_from(channel_id, MESSAGES_SEARCHED)
            except discord.Forbidden:  # It may still be allowed to post.
                return {}
        own = (message for message in newest if int(message["author"]["id"]) == me.id)
        return {part.get("id", 0): int(message["id"]) for message in own for part in message.get("components", ())}

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.request():
            await self._message(channel_id, message_id).delete()

    async def react(self, channel_id: int, message_id: int, emoji: str) -> None:
        permissions = self.permissions(channel_id)
        if not (permissions.add_reactions and permissions.read_message_history):
            raise Undelivered(Fate.SHUT_OUT, "no permission to react")
        async with self.request():
            await self._message(channel_id, message_id).add_reaction(emoji)

    async def dm_channel(self, user_id: int) -> int:
        """Stored, since Discord frowns on opening many."""
        if known := (await people.preferences(self._database, user_id)).dm_channel_id:
            return known
        async with self.request():
            channel = await self._client.create_dm(discord.Object(user_id))
        await people.prefer(self._database, user_id, "dm_channel_id", channel.id)
        return channel.id

    async def send_dm(self, user_id: int, screen: Screen, nonce: str) -> int:
        return await self.send(await self.dm_channel(user_id), screen, nonce, guild_id=DM)

    def permissions(self, channel_id: int, guild_id: int | None = None) -> discord.Permissions:
        return _permissions_in(self._find(channel_id, guild_id))

    @asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        """Waits for its turn, since discord.py slows down only after Discord has refused it."""
        if self._gap:
            clock = asyncio.get_running_loop().time
            async with self._queue:
                await asyncio.sleep(max(0, self._next_free - clock()))
                # Time lost to a stall is not made up, as that would be a burst.
                self._next_free = max(self._next_free + self._gap, clock())
        try:
            yield
        except DISCORD_ERRORS as error:
            raise Undelivered.because(error) from None

    def _find(self, channel_id: int, guild_id: int | None) -> object:
        """Without the `guild_id`, discord.py looks through every server."""
        if guild_id is None:
            return self._client.get_channel(channel_id)
        return (guild := self._client.get_guild(guild_id)) and guild.get_channel_or_thread(channel_id)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
