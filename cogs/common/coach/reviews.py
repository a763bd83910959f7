"""The Review button. Reviews wait in a queue for a worker of their own, so that they delay no computer's move."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import LRUCache

from bot.app import Huzzah
from bot.discord_api.errors import DISCORD_ERRORS, describe
from bot.host.archive import Archived
from bot.host.tasks import Tasks
from bot.host.workers import Workers
from bot.interactions.cog import Cog, control
from bot.interactions.reply import Reply
from bot.interactions.router import explain
from bot.ui.screen import Screen
from cogs.common.coach.review_screens import review_screen
from rules.core.catalog import find_computer
from rules.core.i18n import Language, current_language, tr, using_language
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.review import Review, review

log = logging.getLogger(__name__)

LONGEST_QUEUE = 12
"""Each takes at most a minute, and Discord lets an answer be edited for 15."""
REVIEWS_REMEMBERED = 200
OVERVIEW = 0


class Reviews(Cog):
    """This cog reviews a finished game for one of its players. Each person may have one review in the queue."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._workers, self._tasks, self._turn = Workers(1), Tasks(), asyncio.Lock()
        self._waiting: set[int] = set()
        self._done = LRUCache[tuple[int, Seat], Review](REVIEWS_REMEMBERED)

    async def cog_unload(self) -> None:
        await self._tasks.stop()
        self._workers.close()

    def on_user_erased(self, user_id: int) -> None:
        self._done.clear()  # A move may hold their own words.

    @control("review")
    async def open_review(self, reply: Reply, table_id: int) -> None:
        await self._answer(reply, table_id, OVERVIEW, reply.private)

    @control("review-page")
    async def turn_page(self, reply: Reply, table_id: int, page: int) -> None:
        await self._answer(reply, table_id, page, reply.show)

    async def _answer(
        self, reply: Reply, table_id: int, page: int, send: Callable[[Screen | str], Awaitable[object]]
    ) -> None:
        archived, seat = await self._open(reply.person.id, table_id)
        if (table_id, seat) in self._done:
            await send(await self._draw(archived, seat, page))
            return
        if reply.person.id in self._waiting:
            raise Illegal(tr("I am still working on your last review."))
        if len(self._waiting) >= LONGEST_QUEUE:
            raise Illegal(tr("Many people are waiting for a review. Please try again in a minute."))
        # After a deferral, the answer is a follow-up, which this interaction cannot edit.
        finish = send if reply.is_answered else reply.update
        self._waiting.add(reply.person.id)
        try:
            await send("🔎 " + tr("Going over your moves…"))
        except BaseException:
            self._waiting.remove(reply.person.id)
            raise
        # The router takes each person's presses one at a time, so waiting here would hold up their other games.
        self._tasks.start(self._finish(reply, partial(self._draw, archived, seat, page), finish, current_language()))

    async def _finish(
        self,
        reply: Reply,
        draw: Callable[[], Awaitable[Screen]],
        send: Callable[[Screen | str], Awaitable[object]],
        language: Language,
    ) -> None:
        with using_language(language):
            try:
                async with self._turn:
                    answer: Screen | str = await draw()
            except Exception as error:
                answer = explain(error, reply.id)
            finally:
                self._waiting.remove(reply.person.id)
            try:
                await send(answer)
            except DISCORD_ERRORS as error:
                log.warning("The review for %d could not be shown: %s", reply.id, describe(error))

    async def _open(self, user_id: int, table_id: int) -> tuple[Archived, Seat]:
        async with self.host.reading(table_id) as table:
            seat, row = table.seats_by_user.get(user_id, 0), table.row
        if not (0 < seat <= row.named and find_computer(row.game)):
            raise Illegal(tr("A review is of your own moves, so it is only for this table's players."))
        return await Archived.load(self.database, row.guild_id, table_id), seat

    async def _draw(self, archived: Archived, seat: Seat, page: int) -> Screen:
        row = archived.row
        if not (done := self._done.get((row.id, seat))):
            game = archived.rules, archived.options, row.named, row.seed, archived.entries
            if not (done := await self._workers.run(row.id, partial(review, *game, seat, str(row.id)))):
                raise Illegal(tr("I could not work that out just now. Please try again in a moment."))
            self._done[row.id, seat] = done
        return await asyncio.to_thread(review_screen, self.services.screens[row.game], archived, seat, done, page)
