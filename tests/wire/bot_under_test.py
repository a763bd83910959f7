"""The stand-in, the bot and its database together, with tables to play at."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from data.connect import open_database
from data.database import Database
from rules.core.catalog import find_game
from tests.wire.fake_discord import FakeDiscord
from tests.wire.players import GAMES, RandomPlayers
from tests.wire.process import BotProcess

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
class BotUnderTest:
    discord: FakeDiscord
    bot: BotProcess
    records: Database | None = None
    groups: list[RandomPlayers] = field(default_factory=list)

    async def start(self) -> None:
        # The test lets go of the database first, so that the bot meets the files just as a crash left them.
        await self.close()
        await self.bot.start()
        self.records = await open_database(str(self.bot.database))
        for players in self.groups:
            players.records = self.records

    async def close(self) -> None:
        records, self.records = self.records, None
        if records:
            await records.close()

    async def lobby(
        self, game: str, options: Mapping[str, object] | None = None, names: Sequence[str] = NAMES
    ) -> RandomPlayers:
        """In a server of its own, with people of its own."""
        channel = self.discord.add_channel(self.discord.add_guild())
        people = [self.discord.add_person(name) for name in names[: find_game(game).most_seats]]
        self.groups.append(players := RandomPlayers(self.discord, self.records, game, channel, people))
        # With a short clock, a slow machine would see moves that nobody made.
        clock = {} if find_game(game).conversational else {"clock": "daily"}
        await players.open({**clock, **(SHORT.get(game, {}) if options is None else options)})
        return players

    async def table(self, game: str, options: Mapping[str, object] | None = None) -> RandomPlayers:
        players = await self.lobby(game, options)
        await players.begin()
        return players

    async def every_game(self) -> list[RandomPlayers]:
        return await asyncio.gather(*map(self.table, GAMES))


@asynccontextmanager
async def bot_under_test(database: Path | str, discord: FakeDiscord, **environment: str) -> AsyncIterator[BotUnderTest]:
    async with BotProcess(discord, database, forks=True, **{"HUZZAH_REQUESTS_PER_SECOND": "0", **environment}) as bot:
        tested = BotUnderTest(discord, bot)
        try:
            await tested.start()
            yield tested
        finally:
            await tested.close()


@asynccontextmanager
async def busy(groups: Iterable[RandomPlayers]) -> AsyncIterator[list[asyncio.Task]]:
    """They play on while the block runs, and then give up waiting for any answer."""
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(players.play()) for players in groups]
        yield playing
        for task in playing:
            task.cancel()


async def finish(groups: Iterable[RandomPlayers], actions: float = 10) -> None:
    async with asyncio.TaskGroup() as group:
        for players in groups:
            group.create_task(players.finish(actions))
