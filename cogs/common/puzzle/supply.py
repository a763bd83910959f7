"""Finds today's puzzle in the database, and mines it if nobody has yet."""

import asyncio
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from bot.host.host import Host
from bot.host.workers import Workers
from data import puzzles
from rules.core.daily import mine
from rules.core.i18n import tr
from rules.core.puzzle import Puzzle
from rules.core.refusals import Illegal


class Supply:
    """This gives each day's puzzle. However many people ask at once, a process mines it only once."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._mining = asyncio.Lock()

    def today(self) -> date:
        return datetime.fromtimestamp(self._host.now(), UTC).date()

    async def puzzle(self, day: date) -> Puzzle:
        database = self._host.database
        if stored := await puzzles.find(database, day):
            return stored
        async with self._mining:
            stored = await puzzles.find(database, day)
            return stored or await puzzles.keep(database, day, await _mined(day))


async def _mined(day: date) -> Puzzle:
    """It has a process of its own, so that no computer player waits for it."""
    with closing(Workers(1)) as workers:
        if puzzle := await workers.run(None, partial(mine, day)):
            return puzzle
    raise Illegal(tr("I could not prepare today's puzzle. Please try again in a moment."))


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(days=1), time(), UTC).timestamp()
