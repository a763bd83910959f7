"""Lets work that can wait give way to answers, which the event loop would otherwise treat alike."""

import asyncio
from time import perf_counter

QUIET_TURN = 0.001
"""Seconds. A turn of the event loop that is over so soon had little else to do."""
LONGEST_WAIT = 0.1
"""Seconds, so that boards and clocks go on however busy the bot is."""


class Lulls:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        """Each lull goes to one waiter, in the order they came."""
        async with self._queue:
            began = turned = perf_counter()
            while turned - began < LONGEST_WAIT:
                await asyncio.sleep(0)
                before, turned = turned, perf_counter()
                if turned - before < QUIET_TURN:
                    return
