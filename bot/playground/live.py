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

TICK = 0.05
LONGEST_TICK = 0.5
"""A machine that stalls or sleeps must not run the players' clocks out."""
LONGEST_SETTLE = 60
TIME_TO_ANSWER = timedelta(seconds=3)


class Changes:
    """Counts changes, and wakes whoever waits for the next."""

    def __init__(self) -> None:
        self.count = 0
        self._next = asyncio.Event()

    def note(self) -> None:
        self.count += 1
        self._next.set()
        self._next = asyncio.Event()

    async def after(self, count: int) -> None:
        if self.count == count:
            await self._next.wait()


class LiveDiscord(NonBlockingEnv):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=LONGEST_SETTLE)
        self.turn = asyncio.Lock()
        """simcord refuses calls that overlap."""
        self.changes = Changes()
        self.replace_logs(self.changes.note)
        self.move_clock_to(datetime.now(UTC))

    async def keep_time(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(TICK)
            async with self.turn:
                self.move_clock_to(self.now() + timedelta(seconds=min(time.monotonic() - before, LONGEST_TICK)))
                await self.settle(timeout=TICK / 10)  # Fires the timers that are due.

    async def answer_to(self, interaction: simcord.InteractionResult) -> bool:
        """Whether the bot answers in the time that Discord allows."""
        deadline = self.now() + TIME_TO_ANSWER
        while not interaction.acknowledged and self.now() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_TICK):
                    await self.changes.after(self.changes.count)
        return interaction.acknowledged
