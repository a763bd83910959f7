"""Lets work that can wait give way to answers, which the event loop would otherwise treat alike."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import perf_counter, process_time

LITTLE_WORK = 0.002
"""Seconds of CPU. A bot that uses less while a waiter looks on has nothing better to do."""
QUICK_COMMIT, SLOW_SPELL = 0.004, 0.05
"""Seconds. Once a commit has left the CPU idle for the first, commits are not waited for during the second."""
LONGEST_WAIT = 0.1
"""Seconds for each waiter in turn, so that boards and clocks go on however busy the bot is."""


class Commits:
    """Those of moves, each of which will be followed at once by an answer."""

    def __init__(self) -> None:
        self._count = 0
        self.all_done = asyncio.Event()
        self.all_done.set()

    @contextmanager
    def one_more(self) -> Iterator[None]:
        self._count += 1
        self.all_done.clear()
        try:
            yield
        finally:
            self._count -= 1
            if not self._count:
                self.all_done.set()


class Lulls:
    def __init__(self, commits: Commits) -> None:
        self._all_done = commits.all_done
        self._queue = asyncio.Lock()
        self._slow_until = 0.0

    async def wait(self) -> None:
        """Each lull goes to one waiter, in the order they came."""
        async with self._queue:
            deadline = perf_counter() + LONGEST_WAIT
            while perf_counter() < deadline and not await self._is_lull():
                pass

    async def _is_lull(self) -> bool:
        worked = process_time()
        if self._is_answer_near():
            with suppress(TimeoutError):
                async with asyncio.timeout(QUICK_COMMIT):
                    await self._all_done.wait()
            if not self._all_done.is_set() and process_time() - worked < LITTLE_WORK:
                self._slow_until = perf_counter() + SLOW_SPELL
            return False
        await asyncio.sleep(0)
        return not self._is_answer_near() and process_time() - worked < LITTLE_WORK

    def _is_answer_near(self) -> bool:
        return not self._all_done.is_set() and perf_counter() > self._slow_until
