"""Runs events. It compares what is stored with what should be, so after a crash it simply runs again."""

from contextlib import suppress

from bot.app import Huzzah
from bot.interactions.cog import Cog, timer
from cogs.common.events.progress import may_need_early_threads
from cogs.common.events.store import EventStore, NoSuchEvent
from cogs.common.events.tables import EventTables
from cogs.common.events.threads import EventThreads
from data import events
from data.database import Batch
from data.events import CHANGED, DUE, EARLY_THREADS, REDRAW, Event
from data.timers import Timer


class EventRunner(Cog):
    """This cog moves events on when their time comes or their tables finish."""

    def __init__(self, bot: Huzzah, store: EventStore) -> None:
        super().__init__(bot)
        self._store = store

    @timer(DUE)
    async def on_due(self, timer: Timer) -> None:
        """It leaves the work to `on_changed`, of which only one runs at a time for each event."""
        with suppress(NoSuchEvent):
            event = await self._store.read(int(timer.key))
            if event.status == "draft":
                await events.delete_draft(self.database, event.id)
            else:
                await self._set_now(CHANGED, event)

    @timer(CHANGED)
    async def on_changed(self, timer: Timer) -> None:
        with suppress(NoSuchEvent):
            event = await self._store.change(int(timer.key), lambda event: None)
            await EventTables(self.services, event).bring_up_to_date()
            await self._set_now(REDRAW, event)
            if may_need_early_threads(event):
                await self._set_now(EARLY_THREADS, event)

    @timer(EARLY_THREADS)
    async def make_early_threads(self, timer: Timer) -> None:
        with suppress(NoSuchEvent):
            if may_need_early_threads(event := await self._store.read(int(timer.key))):
                await (await EventThreads.of(self.services, event)).make_early()

    async def _set_now(self, kind: str, event: Event) -> None:
        events.set_timer(batch := Batch(), kind, event.id, event.guild_id, self.host.now())
        await self.database.commit(batch)
