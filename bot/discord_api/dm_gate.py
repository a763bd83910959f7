"""Keeps the bot from starting DMs faster than Discord likes. Going on after a refusal can get a bot banned."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot import metrics
from bot.discord_api.errors import FLAGGED_AS_SPAM, TOO_MANY_DMS, FailureAction, Undelivered
from data.database import Database

log = logging.getLogger(__name__)

SECONDS_BETWEEN_OPENINGS = 0.5
FIRST_PAUSE, LONGEST_PAUSE = 30, 3600


class DmGate:
    """This lets DMs be opened slowly and one at a time, and pauses them all when Discord objects."""

    def __init__(self, database: Database, *, is_paced: bool) -> None:
        self._database, self._gap = database, SECONDS_BETWEEN_OPENINGS if is_paced else 0
        self._queue = asyncio.Lock()
        self._next_pause = FIRST_PAUSE
        self._paused_until = 0.0
        self._pauses_posts = False

    @property
    def pause_left(self) -> float:
        return max(0, self._paused_until - time.monotonic())

    @asynccontextmanager
    async def opening(self) -> AsyncIterator[None]:
        """Waits for a turn to open a DM. Raises `Undelivered` during a pause."""
        async with self._queue:
            self._check_not_paused()
            if self._gap:
                await asyncio.sleep(await self._database.take_turn("dms", self._gap))
            try:
                yield
            except Undelivered as undelivered:
                if undelivered.retry_after or undelivered.code in (TOO_MANY_DMS, FLAGGED_AS_SPAM):
                    self._pause(undelivered, pauses_posts=False)
                raise

    @contextmanager
    def posting(self) -> Iterator[None]:
        """Discord may also object at the first message of a DM."""
        if self._pauses_posts:
            self._check_not_paused()
        try:
            yield
        except Undelivered as undelivered:
            if undelivered.code in (TOO_MANY_DMS, FLAGGED_AS_SPAM):
                self._pause(undelivered, pauses_posts=True)
            raise

    def _check_not_paused(self) -> None:
        if self.pause_left:
            raise Undelivered(FailureAction.LATER, "new DMs are paused", retry_after=self.pause_left)

    def _pause(self, refusal: Undelivered, *, pauses_posts: bool) -> None:
        if not self.pause_left:
            if time.monotonic() > self._paused_until + LONGEST_PAUSE:
                self._next_pause = FIRST_PAUSE
            is_flagged = refusal.code == FLAGGED_AS_SPAM
            seconds = LONGEST_PAUSE if is_flagged else refusal.retry_after or self._next_pause
            self._paused_until, self._next_pause = time.monotonic() + seconds, min(2 * self._next_pause, LONGEST_PAUSE)
            self._pauses_posts = pauses_posts
            metrics.DM_PAUSES.labels("flagged" if is_flagged else "too_fast").inc()
            cause = (
                "has flagged this bot as spam. Ask Discord's support to lift that"
                if is_flagged
                else "says that they come too fast"
            )
            log.warning("New DMs are paused for %d s, because Discord %s: %s", seconds, cause, refusal)
        refusal.retry_after = self.pause_left
