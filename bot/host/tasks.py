"""Background work: the locks that order it, and the tasks that do it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TypeAlias
from weakref import WeakValueDictionary

from rules.core.i18n import ENGLISH, using_language

log = logging.getLogger(__name__)

Idle: TypeAlias = Callable[[Awaitable[object]], Awaitable[object]]
"""Awaits something that only time or the outside world can finish. A simulated Discord must be told of those."""

LONGEST_BACK_OFF = 300


def back_off(failures: int) -> float:
    """Seconds to wait after this many failures in a row."""
    return min(LONGEST_BACK_OFF, 2.0 ** min(failures - 1, 20))


class Locks:
    """This keeps one lock for each id, while anybody holds or awaits it. Waiters go in the order they came."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.get(key) or self._locks.setdefault(key, asyncio.Lock())


class Tasks:
    """This keeps background tasks alive, logs their failures, and stops them together."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[object, object, None]) -> None:
        if self._stopped:
            work.close()
            return
        with using_language(ENGLISH):  # Or it would inherit the language of whoever's press began it.
            task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, seconds: float) -> None:
        """Waits for the tasks, and for any that they start, but no longer than this."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)

    async def stop(self, grace: float = 0) -> None:
        self._stopped = True
        if grace and self._running:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed.", exc_info=error)
