"""Edits, posts and retires one table's messages during one round, and notes on its desk what each now shows."""

import logging
from dataclasses import dataclass

from bot.delivery.channels import Channels
from bot.delivery.desk import MESSAGES, Desk, Shown
from bot.delivery.faults import Fate, Undelivered
from bot.delivery.post import DM, Post, mark_of, nonce
from bot.delivery.tokens import Token
from bot.host.progress import PING
from bot.host.recent import Recent
from bot.ui.screen import Screen
from data import deliveries, timers
from data.database import Batch, Database

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60


@dataclass(frozen=True, slots=True)
class Routes:
    post: Post
    channels: Channels
    database: Database
    answers: Recent[int, Token]
    """By message id, of an interaction that was answered with that message, and so can still edit it."""


@dataclass(slots=True)
class Writer:
    routes: Routes
    desk: Desk
    channel_id: int
    now: float
    must_retry: bool = False
    again_in: float | None = None
    """Seconds until another round is due, though nothing has failed."""
    _marks: dict[int, int] | None = None

    async def edit(self, shown: Shown, screen: Screen) -> bool:
        """False if only a new message will do."""
        if await self.edit_by_answer(shown, screen):
            return True
        try:
            with shown.writing(screen.digest):
                await self.routes.post.edit(
                    shown.channel_id, shown.message_id or 0, screen, guild_id=self._guild(shown.channel_id)
                )
        except Undelivered as undelivered:
            if undelivered.fate is not Fate.POST_ANEW:
                raise
            return False
        return True

    async def edit_by_answer(self, shown: Shown, screen: Screen) -> bool:
        if not (token := self.answer_for(shown)):
            return False
        try:
            with shown.writing(screen.digest):
                await self.routes.post.edit_answer(token, screen)
        except Undelivered:
            self.routes.answers.drop(shown.message_id or 0)
            return False
        return True

    def answer_for(self, shown: Shown) -> Token | None:
        token = self.routes.answers.get(shown.message_id or 0)
        return token if token and self.now - token.issued_at < TOKEN_SECONDS else None

    async def post_once(self, channel_id: int, screen: Screen, identity: str, ping: list[int] | None = None) -> int:
        """Discord forgets a nonce within minutes, so in the channel a post that may have landed is looked for first."""
        post, guild_id = self.routes.post, self._guild(channel_id)
        mark = 0 if guild_id == DM else mark_of(identity)
        if mark and self.desk.is_doubtful:
            if self._marks is None:
                self._marks = await post.recent_marks(channel_id, guild_id)
            if message_id := self._marks.get(mark):
                return message_id
        return await post.send(channel_id, screen, identity, ping=ping, guild_id=guild_id, mark=mark)

    async def post_anew(self, shown: Shown, name: object, screen: Screen, ping: list[int] | None = None) -> int:
        identity = nonce(self.desk.table_id, name, shown.posts)
        try:
            message_id = await self.post_once(shown.channel_id, screen, identity, ping)
        except Undelivered as undelivered:
            if undelivered.fate is Fate.POST_ANEW:  # The nonce belongs to a message that has been deleted.
                shown.posts, self.must_retry = shown.posts + 1, True
            raise
        self.replace(shown)
        shown.message_id, shown.digest, shown.revision = message_id, screen.digest, 0
        shown.posts, shown.tried_at = shown.posts + 1, self.now
        if self.desk.is_doubtful:
            shown.digest, self.again_in = "", 0
        return message_id

    def replace(self, shown: Shown) -> None:
        if shown.message_id:
            self.desk.messages.replaced.append((shown.channel_id, shown.message_id))
            shown.message_id = None

    async def retire(self, old: tuple[int, int], stub: Screen) -> None:
        """One in the channel is deleted, and one in a DM becomes the stub."""
        try:
            await (self.routes.post.delete(*old) if old[0] == self.channel_id else self.edit(Shown(*old), stub))
        except Undelivered as undelivered:
            if undelivered.fate is Fate.LATER:
                raise
        self.desk.messages.replaced.remove(old)
        self.routes.answers.drop(old[1])

    def report(self, undelivered: Undelivered) -> None:
        level = logging.ERROR if undelivered.is_bug else logging.WARNING
        log.log(level, "Table %d: a message was not delivered: %s", self.desk.table_id, undelivered)

    async def save(self, *, no_ping_at: int | None = None) -> None:
        """With `no_ping_at`, the table's ping is called off if that is still its revision."""
        desk, messages, batch = self.desk, self.desk.messages, Batch()
        stored = MESSAGES.dump_json(messages, exclude_defaults=True).decode()
        deliveries.save(batch, desk.table_id, desk.delivered, messages.board.message_id, stored)
        if no_ping_at:
            timers.cancel_unless_changed(batch, PING, desk.table_id, no_ping_at)
        await self.routes.database.commit(batch)

    def _guild(self, channel_id: int) -> int:
        return self.desk.guild_id if channel_id == self.channel_id else DM
