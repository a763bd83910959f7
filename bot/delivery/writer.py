"""Writes one table's messages."""

import logging
from dataclasses import dataclass

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.messages import MESSAGES, TableMessages, TrackedMessage
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.internals import Token
from bot.discord_api.sender import DM, Sender, nonce, recovery_id
from bot.host.progress import PING
from bot.ui.screen import Screen
from data import deliveries, timers
from data.database import Batch, Database

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60


@dataclass(frozen=True, slots=True)
class DeliveryContext:
    """This holds what every delivery shares."""

    sender: Sender
    channels: Channels
    database: Database
    answers: LRUCache[int, Token]
    """By message id, of an interaction that was answered with that message, and so can still edit it."""


@dataclass(slots=True)
class MessageWriter:
    """This edits, posts and retires a table's messages during one pass, and notes what each now shows."""

    context: DeliveryContext
    messages: TableMessages
    channel_id: int
    now: float
    must_retry: bool = False
    again_in: float | None = None
    """Seconds until another pass is due, though nothing has failed."""
    _recent_posts: dict[int, int] | None = None

    async def edit(self, shown: TrackedMessage, screen: Screen) -> bool:
        """False if only a new message will do."""
        if await self.edit_by_answer(shown, screen):
            return True
        try:
            with shown.writing(screen.digest):
                await self.context.sender.edit(
                    shown.channel_id, shown.message_id or 0, screen, guild_id=self._guild(shown.channel_id)
                )
        except Undelivered as undelivered:
            if undelivered.action is not FailureAction.POST_ANEW:
                raise
            return False
        return True

    async def edit_by_answer(self, shown: TrackedMessage, screen: Screen) -> bool:
        if not (token := self.answer_for(shown)):
            return False
        try:
            with shown.writing(screen.digest):
                await self.context.sender.edit_answer(token, screen)
        except Undelivered:
            self.context.answers.pop(shown.message_id or 0, None)
            return False
        return True

    def answer_for(self, shown: TrackedMessage) -> Token | None:
        token = self.context.answers.get(shown.message_id or 0)
        return token if token and self.now - token.issued_at < TOKEN_SECONDS else None

    async def post_once(self, channel_id: int, screen: Screen, identity: str, ping: list[int] | None = None) -> int:
        """Discord forgets a nonce within minutes, so in the channel a post that may have landed is looked for first."""
        sender, guild_id = self.context.sender, self._guild(channel_id)
        wanted = 0 if guild_id == DM else recovery_id(identity)
        if wanted and self.messages.may_have_lost_a_post:
            if self._recent_posts is None:
                self._recent_posts = await sender.find_recent(channel_id, guild_id)
            if message_id := self._recent_posts.get(wanted):
                return message_id
        return await sender.send(channel_id, screen, identity, ping=ping, guild_id=guild_id, recovery_id=wanted)

    async def post_anew(
        self, shown: TrackedMessage, name: object, screen: Screen, ping: list[int] | None = None
    ) -> int:
        identity = nonce(self.messages.table_id, name, shown.posts)
        try:
            message_id = await self.post_once(shown.channel_id, screen, identity, ping)
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.POST_ANEW:  # The nonce belongs to a message that has been deleted.
                shown.posts, self.must_retry = shown.posts + 1, True
            raise
        self.replace(shown)
        shown.message_id, shown.digest = message_id, screen.digest
        shown.posts, shown.tried_at = shown.posts + 1, self.now
        if self.messages.may_have_lost_a_post:
            shown.digest, self.again_in = "", 0
        return message_id

    def replace(self, shown: TrackedMessage) -> None:
        if shown.message_id:
            self.messages.stored.replaced.append((shown.channel_id, shown.message_id))
            shown.message_id = None

    async def retire(self, old: tuple[int, int], stub: Screen) -> None:
        """One in the channel is deleted, and one in a DM becomes the stub."""
        try:
            await (
                self.context.sender.delete(*old) if old[0] == self.channel_id else self.edit(TrackedMessage(*old), stub)
            )
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.LATER:
                raise
        self.messages.stored.replaced.remove(old)
        self.context.answers.pop(old[1], None)

    def report(self, undelivered: Undelivered) -> None:
        level = logging.ERROR if undelivered.is_bug else logging.WARNING
        log.log(level, "Table %d: a message was not delivered: %s", self.messages.table_id, undelivered)

    async def save(self, *, no_ping_at: int | None = None) -> None:
        """With `no_ping_at`, the table's ping is called off if that is still its revision."""
        messages, batch = self.messages, Batch()
        stored = MESSAGES.dump_json(messages.stored, exclude_defaults=True).decode()
        deliveries.save(batch, messages.table_id, messages.delivered, messages.stored.board.message_id, stored)
        if no_ping_at:
            timers.cancel_unless_changed(batch, PING, messages.table_id, no_ping_at)
        await self.context.database.commit(batch)

    def _guild(self, channel_id: int) -> int:
        return self.messages.guild_id if channel_id == self.channel_id else DM
