"""The stand-in, the bot and its database together, with tables to play at."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from data.connect import open_database
from data.database import Database
from rules.core.catalog import find_game
from tests.wire.process import BotProcess
from tests.wire.sitting import GAMES, Sitting
from tests.wire.standin import StandIn

NAMES = ("Ann", "Bob", "Cy")
SHORT = {
    "elementism": {"rounds": 4},
    "kodo": {"keywords": "tea, rain, cake", "complexity": 2},
    "life": {"turns": 5},
    "never": {"rounds": 1},
    "othello": {"size": 8},
    "poker": {"life": 20},
}
"""Options that keep a game short."""


@dataclass
class Venue:
    discord: StandIn
    bot: BotProcess
    records: Database | None = None
    sittings: list[Sitting] = field(default_factory=list)

    async def start(self) -> None:
        # The test lets go of the database first, so that the bot meets the files just as a crash left them.
        await self.close()
        await self.bot.start()
        self.records = await open_database(str(self.bot.database))
        for sitting in self.sittings:
            sitting.records = self.records

    async def close(self) -> None:
        records, self.records = self.records, None
        if records:
            await records.close()

    async def lobby(
        self, game: str, options: Mapping[str, object] | None = None, names: Sequence[str] = NAMES
    ) -> Sitting:
        """In a server of its own, with people of its own."""
        channel = self.discord.add_channel(self.discord.add_guild())
        people = [self.discord.add_person(name) for name in names[: find_game(game).most_seats]]
        self.sittings.append(sitting := Sitting(self.discord, self.records, game, channel, people))
        # With a short clock, a slow machine would see moves that nobody made.
        clock = {} if find_game(game).conversational else {"clock": "daily"}
        await sitting.open({**clock, **(SHORT.get(game, {}) if options is None else options)})
        return sitting

    async def table(self, game: str, options: Mapping[str, object] | None = None) -> Sitting:
        sitting = await self.lobby(game, options)
        await sitting.begin()
        return sitting

    async def every_game(self) -> list[Sitting]:
        return await asyncio.gather(*map(self.table, GAMES))


@asynccontextmanager
async def venue_at(database: Path | str, discord: StandIn, **environment: str) -> AsyncIterator[Venue]:
    async with BotProcess(discord, database, **{"HUZZAH_REQUESTS_PER_SECOND": "0", **environment}) as bot:
        venue = Venue(discord, bot)
        try:
            await venue.start()
            yield venue
        finally:
            await venue.close()


@asynccontextmanager
async def busy(sittings: Iterable[Sitting]) -> AsyncIterator[list[asyncio.Task]]:
    """They play on while the block runs, and then give up waiting for any answer."""
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(sitting.play()) for sitting in sittings]
        yield playing
        for task in playing:
            task.cancel()


async def finish(sittings: Iterable[Sitting], actions: float = 10) -> None:
    async with asyncio.TaskGroup() as group:
        for sitting in sittings:
            group.create_task(sitting.finish(actions))
