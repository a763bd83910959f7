"""simcord, made to run by the clock.

simcord is built for tests: each action waits until the bot is idle, and time stands still. Discord does neither,
and a person must be able to press a button while a computer player thinks.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TypeVar

import discord
import simcord
from simcord.backend.models import Interaction

TICK = 0.05
LONGEST_TICK = 0.5
"""A machine that stalls or sleeps must not run the players' clocks out."""
LONGEST_SETTLE = 60
TIME_TO_ANSWER = timedelta(seconds=3)

EntryT = TypeVar("EntryT")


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


class _Tripwire(list[EntryT]):
    """Stands in for one of simcord's logs, which would grow for ever, and reports each entry instead."""

    def __init__(self, report: Callable[[], None]) -> None:
        super().__init__()
        self._report = report

    def append(self, entry: EntryT) -> None:
        self._report()


class LiveDiscord(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=LONGEST_SETTLE)
        self.turn = asyncio.Lock()
        """simcord refuses calls that overlap."""
        self.changes = Changes()
        self.backend.transcript = _Tripwire(self.changes.note)
        self.backend.http_requests = _Tripwire(self.changes.note)
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))

    async def keep_time(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(TICK)
            async with self.turn:
                self.backend.advance_clock(min(time.monotonic() - before, LONGEST_TICK))
                await self.settle(timeout=TICK / 10)  # Fires the timers that are due.

    @property
    def latest_interaction(self) -> Interaction:
        return next(reversed(self.backend.interactions.values()))

    async def answer_to(self, interaction: simcord.InteractionResult) -> bool:
        """Whether the bot answers in the time that Discord allows."""
        deadline = self.now() + TIME_TO_ANSWER
        while not interaction.acknowledged and self.now() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_TICK):
                    await self.changes.after(self.changes.count)
        return interaction.acknowledged

    async def _settle_internal(
        self,
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        idle: float = TICK,
        dispatch: str | None = None,
        _deadline: float | None = None,
    ) -> None:
        """A person's action (a `dispatch`) does not wait for the bot, and a busy bot is no error."""
        if dispatch is None:
            with suppress(TimeoutError):
                await super()._settle_internal(timeout=timeout, idle=TICK / 10, _deadline=_deadline)
