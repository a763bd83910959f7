"""Sleeps until the next stored timer. Each runs as a task of its own, so that none can hold up the others."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf

from bot.host.host import Host, NoSuchTable
from bot.host.progress import CLOCK_TIMERS
from bot.host.tasks import Idle, Tasks, back_off
from data import timers
from data.database import StoreError, Unavailable
from data.timers import Timer

log = logging.getLogger(__name__)

MOST_OF_A_KIND = 32
"""Running at once."""
READ_AT_ONCE = 8
SECONDS_BETWEEN_TRIES = 2
MOST_FAILURES = 5
"""In a row, after which a timer that meets a bug is set aside."""


class TryLater(Exception):
    """A timer's handler raises this after a passing fault outside the bot, so that the timer is tried again."""


class Scheduler:
    """This runs the timers of this process's shards, and none while players cannot reach the bot."""

    def __init__(self, host: Host, idle: Idle) -> None:
        self._host, self._idle = host, idle
        self.handlers: dict[str, Callable[[Timer], Awaitable[None]]] = {}
        """By kind. A timer goes once its handler returns, so after a crash a handler may run again."""
        self._running: defaultdict[str, set[str]] = defaultdict(set)
        self._finished: list[Timer] = []
        self._tasks, self._sleeper = Tasks(), Tasks()
        self._wake = asyncio.Event()
        self._wakes_at = inf
        self._is_started = False

    def start(self) -> None:
        """Call it again after any break in service."""
        if not self._is_started:
            self._is_started = True
            self._sleeper.start(self._run())
        self._host.uptime.connected()
        self._wake.set()

    def pause(self) -> None:
        """Players cannot reach the bot, so nothing falls due until the next `start`."""
        self._host.uptime.disconnected()

    async def stop(self, grace: float) -> None:
        await self._sleeper.stop()
        await self._tasks.stop(grace)

    def expect(self, due: float) -> None:
        if due < self._wakes_at:
            self._wake.set()

    async def _run(self) -> None:
        try:
            await self._keep_time()
        finally:
            await self._host.uptime.stop()

    async def _keep_time(self) -> None:
        while True:
            self._wake.clear()
            self._wakes_at = inf
            try:
                self._wakes_at = await self._start_those_due()
            except Unavailable as error:
                log.warning("Cannot read the timers: %s", error)
                self._host.uptime.database_failed()
                self._wakes_at = self._host.now() + SECONDS_BETWEEN_TRIES
            with suppress(TimeoutError):
                async with asyncio.timeout(None if self._wakes_at == inf else self._wakes_at - self._host.now()):
                    await self._idle(self._wake.wait())

    async def _start_those_due(self) -> float:
        """Returns when the next is due."""
        # One that finishes during the query may still be in its result, so it counts as running until the next.
        while self._finished:
            finished = self._finished.pop()
            self._running[finished.kind].discard(finished.key)
        kinds = [kind for kind in self.handlers if len(self._running[kind]) < MOST_OF_A_KIND]
        limit = sum(len(self._running[kind]) for kind in kinds) + READ_AT_ONCE
        soonest = await timers.soonest(self._host.database, self._host.shards, kinds, limit)
        await self._host.uptime.check()
        if not self._host.uptime.is_connected:
            return inf
        for timer in soonest:
            running = self._running[timer.kind]
            if timer.due > self._host.now():
                return timer.due
            if timer.key not in running and len(running) < MOST_OF_A_KIND:
                running.add(timer.key)
                self._tasks.start(self._fire(timer))
        return self._host.now() if len(soonest) == limit else inf

    async def _fire(self, timer: Timer) -> None:
        try:
            await self._handle(timer)
        except Unavailable as error:
            log.warning("The %s timer of %s must wait for the database: %s", timer.kind, timer.key, error)
            self._host.uptime.database_failed()
            await self._idle(asyncio.sleep(SECONDS_BETWEEN_TRIES))
        finally:
            self._finished.append(timer)
            self._wake.set()

    async def _is_still_due(self, timer: Timer) -> bool:
        """A table's clock may be owed time, which moves its timers."""
        if timer.kind not in CLOCK_TIMERS:
            return True
        await self._host.give_back_time(int(timer.key))
        return await timers.is_set(self._host.database, timer)

    async def _handle(self, timer: Timer) -> None:
        try:
            with suppress(NoSuchTable):
                if await self._is_still_due(timer):
                    await self.handlers[timer.kind](timer)
        except Unavailable:
            raise
        except Exception as error:
            if timer.failures >= MOST_FAILURES and not isinstance(error, TryLater | StoreError):
                timers.set_aside(self._host.database, timer, f"it keeps failing with {type(error).__name__}")
                return
            level = logging.WARNING if isinstance(error, TryLater) else logging.ERROR
            log.log(level, "The %s timer of %s failed.", timer.kind, timer.key, exc_info=level == logging.ERROR)
            await timers.put_off(self._host.database, timer, self._host.now() + back_off(timer.failures + 1))
        else:
            await timers.done(self._host.database, timer)
