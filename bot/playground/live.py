"""simcord, made to run by the clock.

simcord is built for tests: each action waits until the bot is idle, and time stands still. Discord does neither,
and a person must be able to press a button while a computer player thinks.
"""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import discord
import simcord

from bot.playground.simcord_internals import NonBlockingEnv

TICK_SECONDS = 0.05
MAX_TICK_SECONDS = 0.5
"""A machine that stalls or sleeps must not run the players' clocks out."""
MAX_SETTLE_SECONDS = 60


class ChangeCounter:
    """This counts changes, and wakes whoever waits for the next one."""

    def __init__(self) -> None:
        self.count = 0
        self._next = asyncio.Event()

    def increment(self) -> None:
        self.count += 1
        self._next.set()
        self._next = asyncio.Event()

    async def wait_past(self, count: int) -> None:
        if self.count == count:
            await self._next.wait()


class LiveDiscord(NonBlockingEnv):
    """This is a simulated Discord whose clock runs by itself, and which reports each change."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=MAX_SETTLE_SECONDS)
        self.lock = asyncio.Lock()
        """simcord refuses calls that overlap."""
        self.response_timeout = timedelta(seconds=3)
        self.changes = ChangeCounter()
        self.replace_logs(self.changes.increment)
        self.move_clock_to(datetime.now(UTC))

    async def run_clock(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(TICK_SECONDS)
            async with self.lock:
                self.move_clock_to(self.now() + timedelta(seconds=min(time.monotonic() - before, MAX_TICK_SECONDS)))
                await self.settle(timeout=TICK_SECONDS / 10)  # Fires the timers that are due.

    async def wait_for_response(self, interaction: simcord.InteractionResult) -> bool:
        """Whether the bot answers in the time that Discord allows."""
        deadline = self.now() + self.response_timeout
        while not interaction.acknowledged and self.now() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout(MAX_TICK_SECONDS):
                    await self.changes.wait_past(self.changes.count)
        return interaction.acknowledged
