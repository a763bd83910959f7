"""The requests that count against Discord's rate limit. Each raises `Undelivered` if it fails."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

import discord

from bot.discord_api import internals
from bot.discord_api.dm_gate import DmGate
from bot.discord_api.errors import DISCORD_ERRORS, FailureAction, Undelivered
from bot.discord_api.internals import Rendered, Token
from bot.discord_api.pacing import Pacer, Priority
from bot.discord_api.rendering import render, render_alert
from bot.ui.screen import MOST_COMPONENTS, Screen
from data import people
from data.database import Database

MESSAGES_SEARCHED = 100
LONGEST_WAIT = 30
"""Seconds that discord.py may sit out a rate limit, which is the least that it allows. A longer one is an error."""
DM = 0
"""The `guild_id` of a channel that is in no server."""

ResultT = TypeVar("ResultT")


@dataclass(slots=True)
class _Sending:
    priority: Priority
    guild_id: int
    has_permit: bool


_SENDING = ContextVar[_Sending | None]("_SENDING", default=None)


def nonce(*identity: object) -> str:
    """The same for each try at one message, even after a restart, so that Discord posts it once."""
    return blake2b(repr(identity).encode(), digest_size=12).hexdigest()


def recovery_id(nonce: str) -> int:
    """Unlike the nonce, it stays on the message, as a component's id. Discord numbers the others from 1."""
    return int(nonce, 16) % 2**30 + MOST_COMPONENTS + 1


def only(user_ids: list[int] | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids or ()]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)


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


class Sender:
    """This posts, edits and deletes messages, at a pace that keeps the bot within Discord's rate limit."""

    def __init__(self, client: discord.Client, database: Database, requests_per_second: float | None) -> None:
        self._client, self._database = client, database
        self.pacer = Pacer(database, requests_per_second)
        self.dm_gate = DmGate(database, is_paced=bool(requests_per_second))
        self._opening = set[int]()
        """The users whose DMs are waiting to be opened."""

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        nonce: str,
        *,
        ping: list[int] | None = None,
        reply_to: int | None = None,
        guild_id: int | None = None,
        recovery_id: int = 0,
        is_silent: bool = False,
    ) -> int:
        """Returns the new message's id. Only the users in `ping` are notified."""
        known, reference = self._find(channel_id, guild_id), None
        if not may_post(permissions := _permissions_in(known), known):
            raise Undelivered(FailureAction.SHUT_OUT, "no permission to post")
        if reply_to and permissions.read_message_history:
            reference = self._message(channel_id, reply_to).to_reference(fail_if_not_exists=False)
        if screen.is_alert:
            content, rendered = render_alert(screen)
        else:
            can_attach = permissions.attach_files
            content, rendered = (
                None,
                await render(screen, can_attach=can_attach, can_wait=True, recovery_id=recovery_id),
            )
        with self.dm_gate.posting() if guild_id == DM and not reply_to else nullcontext():
            async with self.request(guild_id):
                return await internals.send_message(
                    self._client,
                    channel_id,
                    rendered,
                    nonce,
                    only(ping),
                    reference,
                    content=content,
                    is_silent=is_silent,
                )

    async def edit(self, channel_id: int, message_id: int, screen: Screen, *, guild_id: int | None = None) -> None:
        rendered = await render(screen, can_attach=self.permissions(channel_id, guild_id).attach_files, can_wait=True)
        async with self.request(guild_id):
            await internals.edit_message(self._client, channel_id, message_id, rendered)

    async def edit_answer(self, token: Token, screen: Screen) -> None:
        """Free of the rate limit, for the quarter of an hour that the interaction lasts."""
        await self._by_token(token.edit_answer(await self._render_answer(token, screen)))

    async def move_answer_down(self, token: Token, screen: Screen) -> Token:
        """Sends a private answer again, and deletes the old one if it can. Returns the token of the new one."""
        moved = await self._by_token(token.follow_up_privately(await self._render_answer(token, screen)))
        with suppress(Undelivered):
            await self._by_token(token.delete_answer())
        return moved

    async def _render_answer(self, token: Token, screen: Screen) -> Rendered:
        permissions = self.permissions(token.channel_id, token.guild_id)
        return await render(screen, can_attach=permissions.attach_files, can_wait=True)

    async def _by_token(self, request: Awaitable[ResultT]) -> ResultT:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                return await request
        except DISCORD_ERRORS as error:
            raise Undelivered.because(error) from None

    async def find_recent(self, channel_id: int, guild_id: int) -> dict[int, int]:
        """The ids of the bot's own among a channel's newest messages, by their recovery ids."""
        permissions, me = self.permissions(channel_id, guild_id), self._client.user
        if not (me and permissions.view_channel and permissions.read_message_history):
            return {}
        async with self.request():
            try:
                return await internals.messages_by_component_id(self._client, channel_id, me.id, MESSAGES_SEARCHED)
            except discord.Forbidden:  # It may still be allowed to post.
                return {}

    async def history(self, channel_id: int, after: int, limit: int) -> list[discord.Message]:
        """Returns the newest messages that came after that id, oldest first."""
        found = []
        async with self.request():
            async for message in self._client.get_partial_messageable(channel_id).history(limit=limit):
                if message.id <= after:
                    break
                found.append(message)
        return found[::-1]

    def is_own(self, message: discord.Message) -> bool:
        return message.author == self._client.user

    async def find_channel(self, channel_id: int) -> object:
        """Returns None if it is gone or closed to the bot. An archived thread is in no cache, and is asked for."""
        if channel := self._client.get_channel(channel_id):
            return channel
        with suppress(Undelivered):
            async with self.request():
                return await self._client.fetch_channel(channel_id)
        return None

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.request():
            await self._message(channel_id, message_id).delete()

    async def react(self, channel_id: int, message_id: int, emoji: str) -> None:
        permissions = self.permissions(channel_id)
        if not (permissions.add_reactions and permissions.read_message_history):
            raise Undelivered(FailureAction.SHUT_OUT, "no permission to react")
        async with self.request():
            await self._message(channel_id, message_id).add_reaction(emoji)

    async def dm_channel(self, user_id: int) -> int:
        """Its id is stored, since Discord frowns on opening many."""
        chosen = await people.preferences(self._database, user_id)
        if not chosen.dms:
            raise Undelivered(FailureAction.SHUT_OUT, "they have asked for no DMs")
        if chosen.dm_channel_id:
            return chosen.dm_channel_id
        self._opening.add(user_id)
        try:
            with self.sending(Priority.AWAITED, DM):  # Any permit in hand would be old by the time of its turn.
                async with self.dm_gate.opening(), self.request():
                    channel = await self._client.create_dm(discord.Object(user_id))
            if user_id in self._opening:
                await people.prefer(self._database, user_id, "dm_channel_id", channel.id)
        finally:
            self._opening.discard(user_id)
        return channel.id

    def forget_user(self, user_id: int) -> None:
        self._opening.discard(user_id)

    async def send_dm(self, user_id: int, screen: Screen, nonce: str) -> int:
        return await self.send(await self.dm_channel(user_id), screen, nonce, guild_id=DM)

    def permissions(self, channel_id: int, guild_id: int | None = None) -> discord.Permissions:
        return _permissions_in(self._find(channel_id, guild_id))

    def can_post_in(self, channel_id: int, guild_id: int) -> bool:
        """False too for a channel that is gone, and for a forum, which takes no messages."""
        channel = self._find(channel_id, guild_id)
        return isinstance(channel, discord.abc.Messageable) and may_post(_permissions_in(channel), channel)

    @contextmanager
    def sending(self, priority: Priority, guild_id: int, *, has_permit: bool = False) -> Iterator[None]:
        """Gives this task's requests a priority. With `has_permit`, the first has already had its turn."""
        outer = _SENDING.set(_Sending(priority, guild_id, has_permit))
        try:
            yield
        finally:
            _SENDING.reset(outer)

    @asynccontextmanager
    async def request(self, guild_id: int | None = None) -> AsyncIterator[None]:
        """Waits for its turn, and turns any failure into `Undelivered`. Outside `sending`, somebody awaits it."""
        sending = _SENDING.get() or _Sending(Priority.AWAITED, guild_id or DM, has_permit=False)
        if not sending.has_permit:
            await self.pacer.permit(sending.priority, sending.guild_id)
        sending.has_permit = False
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
