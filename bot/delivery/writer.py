"""Writes one table's messages."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.delivery.channels import Channels
from bot.delivery.messages import MESSAGES, TableMessages, TrackedMessage
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.internals import Token
from bot.discord_api.sender import DM, Sender, nonce, recovery_id
from bot.host.progress import PING
from bot.host.tasks import Locks
from bot.ui.screen import Screen
from data import deliveries, timers
from data.database import Batch, Database

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60
MOST_REPLACED = 50
"""Under long overload the oldest are left as they are. A press on one still gets the true screen."""


@dataclass(frozen=True, slots=True)
class DeliveryContext:
    """This holds what every delivery shares."""

    sender: Sender
    channels: Channels
    database: Database
    answers: LRUCache[int, Token]
    """By message id, of an interaction that was answered with that message, and so can still edit it."""
    now: Callable[[], float]
    saving: Locks = field(default_factory=Locks)


@dataclass(slots=True)
class MessageWriter:
    """This edits, posts and retires a table's messages during one pass, and notes what each now shows."""

    context: DeliveryContext
    messages: TableMessages
    channel_id: int
    now: float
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

    async def move_answer_down(self, shown: TrackedMessage, screen: Screen) -> bool:
        """Puts a private answer below the channel's newest message. False if it stays where it was."""
        if not (token := self.answer_for(shown)):
            return False
        try:
            with shown.writing(screen.digest):
                moved = await self.context.sender.move_answer_down(token, screen)
        except Undelivered:
            return False
        self.context.answers.pop(shown.message_id or 0, None)
        shown.message_id, self.context.answers[moved.follow_up_id] = moved.follow_up_id, moved
        return True

    def answer_for(self, shown: TrackedMessage) -> Token | None:
        token = self.context.answers.get(shown.message_id or 0)
        return token if token and self.now - token.issued_at < TOKEN_SECONDS else None

    async def post_once(self, channel_id: int, screen: Screen, identity: str, *, is_silent: bool = False) -> int:
        """Discord forgets a nonce within minutes, so in the channel a post that may have landed is looked for first."""
        sender, guild_id = self.context.sender, self._guild(channel_id)
        wanted = 0 if guild_id == DM else recovery_id(identity)
        if wanted and self.messages.may_have_lost_a_post:
            if self._recent_posts is None:
                self._recent_posts = await sender.find_recent(channel_id, guild_id)
            if message_id := self._recent_posts.get(wanted):
                return message_id
        try:
            return await sender.send(
                channel_id, screen, identity, guild_id=guild_id, recovery_id=wanted, is_silent=is_silent
            )
        except Undelivered as undelivered:
            self.messages.may_have_lost_a_post |= (
                undelivered.action is FailureAction.LATER and not undelivered.retry_after
            )
            raise

    async def post_anew(self, shown: TrackedMessage, name: object, screen: Screen, *, is_silent: bool = False) -> int:
        identity = nonce(self.messages.table_id, name, shown.posts)
        try:
            message_id = await self.post_once(shown.channel_id, screen, identity, is_silent=is_silent)
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.POST_ANEW:  # The nonce belongs to a message that has been deleted.
                shown.posts, undelivered.action = shown.posts + 1, FailureAction.LATER
            raise
        self.replace(shown)
        shown.message_id, shown.posts, shown.tried_at = message_id, shown.posts + 1, self.now
        shown.digest = "" if self.messages.may_have_lost_a_post else screen.digest
        self.messages.has_unsaved_post = True
        return message_id

    def note_told(self, shown: TrackedMessage, decision: int, *, starts_clock: bool) -> None:
        if starts_clock and shown.decision != decision:
            self.messages.stored.told_at = self.context.now()
        shown.decision = decision

    def replace(self, shown: TrackedMessage) -> None:
        if shown.message_id:
            self.messages.stored.replaced.append((shown.channel_id, shown.message_id))
            del self.messages.stored.replaced[:-MOST_REPLACED]
            shown.message_id = None

    async def retire(self, old: tuple[int, int], stub: Screen | None) -> None:
        """Turns the message into the stub, or deletes it if there is none."""
        try:
            await (self.edit(TrackedMessage(*old), stub) if stub else self.context.sender.delete(*old))
        except Undelivered as undelivered:
            if undelivered.action is FailureAction.LATER:
                raise
        if old in self.messages.stored.replaced:
            self.messages.stored.replaced.remove(old)
        self.context.answers.pop(old[1], None)

    def report(self, undelivered: Undelivered) -> None:
        level = logging.ERROR if undelivered.is_bug else logging.WARNING
        log.log(level, "Table %d: a message was not delivered: %s", self.messages.table_id, undelivered)

    async def save(self, *, no_ping_at: int | None = None) -> None:
        """With `no_ping_at`, the table's ping is called off if that is still its revision."""
        messages, batch = self.messages, Batch()
        async with self.context.saving[messages.table_id]:  # Or an older copy might be the last to land.
            messages.has_unsaved_post = False
            stored = MESSAGES.dump_json(messages.stored, exclude_defaults=True).decode()
            deliveries.save(batch, messages.table_id, messages.delivered, messages.stored.board.message_id, stored)
            if no_ping_at:
                timers.cancel_unless_changed(batch, PING, messages.table_id, no_ping_at)
            await self.context.database.commit(batch)

    def _guild(self, channel_id: int) -> int:
        return self.messages.guild_id if channel_id == self.channel_id else DM
