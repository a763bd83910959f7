"""One stand-in, one new database, and the bots that are measured on them."""

import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil

from benchmarks.load import release
from benchmarks.load.seeding import Seeder
from data import deliveries
from data.connect import open_database
from data.database import Database
from data.shards import Shards
from tests.wire.fake_discord import FakeDiscord
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.process import HUZZAH, LONGEST_WAIT, BotProcess, until

BARE = (sys.executable, "-m", "benchmarks.load.bare")
COUNTED = (sys.executable, "-m", "benchmarks.load.counted")
MOST_IN_FLIGHT = 50


@dataclass(frozen=True)
class Setup:
    server: str | None = None
    """A PostgreSQL URL. Without one, the database is a SQLite file."""
    processes: int = 1
    scale: float = 1
    """Less than 1 for a quick look: it cuts both the tables and the seconds."""
    rate: int = 100
    """Moves a second. With pictures it is half that."""


@dataclass
class Bots:
    processes: list[BotProcess]

    def cpu_seconds(self) -> float:
        """User and system time, of every thread."""
        return sum(sum(psutil.Process(bot.process.pid).cpu_times()[:2]) for bot in self.processes)

    def megabytes(self) -> float:
        """The largest one's resident memory."""
        return max(psutil.Process(bot.process.pid).memory_info().rss for bot in self.processes) / 1e6


class Rig:
    def __init__(self, setup: Setup, discord: FakeDiscord, location: str, database: Database) -> None:
        self.setup, self.discord, self.location, self.database = setup, discord, location, database
        self.seed = Seeder(discord, database).seed

    @asynccontextmanager
    async def running(
        self, program: Sequence[str] = HUZZAH, *, limits: bool = False, released: bool = False
    ) -> AsyncIterator[Bots]:
        """It yields at the moment that the gateway says ready."""
        count, self.discord.limits.enforced = self.setup.processes, limits
        environment = {} if limits else {"HUZZAH_REQUESTS_PER_SECOND": "0"}
        if released:  # It passes over the columns that later formats have added.
            await self.database.write("DELETE FROM migrations WHERE number > $1", release.FORMAT)
            environment["PYTHONPATH"] = release.release_folder().name
        shares = [("--shards", str(shard), "--shard-count", str(count)) for shard in range(count)]
        async with AsyncExitStack() as stack:
            bots = [
                await stack.enter_async_context(
                    BotProcess(self.discord, self.location, ("run", *share), program=program, **environment)
                )
                for share in (shares if count > 1 and program is not BARE else [()])
            ]
            if len(bots) == 1:
                await bots[0].start(range(count))
            else:
                await asyncio.gather(*(bot.start([shard]) for shard, bot in enumerate(bots)))
            yield Bots(bots)
            assert not any("Traceback" in bot.output for bot in bots), "The bot met a bug."
        self.discord.gateway.drop(resumable=False)

    async def backlog(self) -> int:
        return len(await deliveries.behind(self.database, Shards()))

    async def drained(self) -> None:
        """However long that takes, so long as the backlog goes on falling."""
        least, fell_at = inf, time.monotonic()
        while backlog := await self.backlog():
            if backlog < least:
                least, fell_at = backlog, time.monotonic()
            assert time.monotonic() - fell_at < LONGEST_WAIT, f"{backlog} tables are never delivered."
            await asyncio.sleep(0.05 + backlog / 2000)

    async def stored_moves(self) -> int:
        return await self.database.first(int, "SELECT count(*) FROM moves") or 0


@asynccontextmanager
async def new_rig(setup: Setup) -> AsyncIterator[Rig]:
    gc.collect()
    gc.disable()  # A pause of the stand-in's own would be taken for the bot's.
    # It takes late answers, so that how late they were can be reported.
    discord = FakeDiscord(shards=setup.processes, patience=LONGEST_WAIT, record=False)
    async with _scratch_database(setup.server) as location, discord:
        database = await open_database(location)
        try:
            yield Rig(setup, discord, location, database)
        finally:
            await database.close()


@asynccontextmanager
async def _scratch_database(server: str | None) -> AsyncIterator[str]:
    if not server:
        with TemporaryDirectory() as folder:
            yield str(Path(folder, "huzzah.db"))
        return
    import asyncpg

    name, connection = f"huzzah_bench_{token_hex(4)}", await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        address = urlsplit(server)
        yield f"{address.scheme}://{address.netloc}/{name}?{address.query}".rstrip("?")
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


async def steadily(actions: Iterable[Callable[[], Interaction]], rate: float) -> list[float]:
    """Sends on schedule whatever the bot does. Each latency runs from when it was due."""
    start, sent = time.monotonic(), []
    for number, act in enumerate(actions):
        due = start + number / rate
        await asyncio.sleep(due - time.monotonic())
        sent.append((due, act()))
    await until(lambda: all(each.answer for _, each in sent), "every press to be answered")
    return [each.answered_at - due for due, each in sent]


async def flat_out(actions: Iterable[Callable[[], Interaction]]) -> None:
    """As fast as the bot answers."""
    pending = iter(actions)

    async def work() -> None:
        for act in pending:
            async with asyncio.timeout(LONGEST_WAIT):
                await act()

    await asyncio.gather(*(work() for _ in range(MOST_IN_FLIGHT)))
