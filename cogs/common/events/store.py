"""The one way to change an event: under its lock, in one transaction, with all that follows from the change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from bot.host.host import TRIES, Host
from bot.host.tasks import Locks
from cogs.common.events.progress import advance, next_due, next_week
from data import events, timers
from data.database import Batch, Conflict
from data.events import ALERT, CHANGED, DUE, LISTING, REDRAW, Event
from rules.core.i18n import tr
from rules.core.refusals import Illegal

Action: TypeAlias = Callable[[Event], None]


class NoSuchEvent(Illegal):
    """This refuses whatever is asked of an event that is gone, or cannot be read."""

    def __init__(self) -> None:
        super().__init__(tr("That event no longer exists."))


class EventStore:
    """This reads and changes events. Nothing is cached, since their tables and other processes write to them too."""

    def __init__(self, host: Host) -> None:
        self._host, self._locks = host, Locks()

    async def read(self, event_id: int) -> Event:
        if not (event := await events.load(self._host.database, event_id)):
            raise NoSuchEvent
        return event

    async def create(self, event: Event) -> None:
        self._save(batch := Batch(), event, None)
        await self._host.database.commit(batch)

    async def change(self, event_id: int, action: Action) -> Event:
        """Runs the action and whatever is then due, and stores it all.

        It runs again if another process changed the event first.
        """
        async with self._locks[event_id]:
            for _ in range(TRIES - 1):
                with suppress(Conflict):
                    return await self._apply(event_id, action)
            return await self._apply(event_id, action)

    async def _apply(self, event_id: int, action: Action) -> Event:
        before = await self.read(event_id)
        await self._host.uptime.before_change(before.guild_id)
        self._give_back_time(event := before.copy())
        action(event)
        # Pairing a large field takes long enough to hold up other people's moves.
        await asyncio.to_thread(advance, event, self._host.now())
        if event != before:
            self._save(batch := Batch(), event, before)
            if event.is_closed and not before.is_closed and event.plan.is_weekly:
                self._save(batch, next_week(event, self._host.now()), None)
            await self._host.database.commit(batch)
        return event

    def _give_back_time(self, event: Event) -> None:
        """Nobody could play or check in during an outage."""
        outages = self._host.uptime.outages_after(event.last_outage, event.guild_id)
        if event.due and event.status in ("check-in", "playing", "break") and not event.paused_at:
            event.due += sum(outage.seconds for outage in outages)

    def _save(self, batch: Batch, event: Event, before: Event | None) -> None:
        now, is_new_stage = self._host.now(), before and before.status != event.status
        event.last_outage = max(event.last_outage, self._host.uptime.newest_id)
        events.save(batch, event, before)
        if (due := next_due(event)) is None:
            timers.cancel(batch, DUE, str(event.id))
        else:
            events.set_timer(batch, DUE, event.id, event.guild_id, due)
        if event.status != "draft":
            if not before or (before.status, before.due) != (event.status, event.due):
                events.set_timer(batch, LISTING, event.id, event.guild_id, now)
            for kind in (CHANGED, REDRAW, ALERT) if is_new_stage else (CHANGED, REDRAW):
                events.set_timer(batch, kind, event.id, event.guild_id, now)
