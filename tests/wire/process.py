"""Runs the bot as an operator does: a process of its own, set up by its environment."""

import asyncio
import os
import signal
import socket
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, TypeVar

from tests.wire.fake_discord import FakeDiscord
from tests.wire.forked import ForkedProcess, fork_huzzah

ROOT = Path(__file__).parents[2]
INSTALLED = os.environ.get("WIRE_PROGRAM")
"""An installed `huzzah`, to test in place of the checkout."""
HUZZAH = (INSTALLED,) if INSTALLED else (sys.executable, "-c", "from bot.cli.main import app; app(prog_name='huzzah')")
KILLS = int(os.environ.get("WIRE_KILLS", 4))
"""In each test that kills the bot at random moments."""
LONGEST_WAIT = 90
"""Seconds. Only a failing test waits so long, and a busy machine is no failure."""

ValueT = TypeVar("ValueT")


async def until(condition: Callable[[], ValueT], what: str = "", seconds: float = LONGEST_WAIT) -> ValueT:
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what or condition}.")
        await asyncio.sleep(0.01)
    return value


async def eventually(question: Callable[[], Awaitable[ValueT]], what: str, seconds: float = LONGEST_WAIT) -> ValueT:
    """`until`, for a condition that must itself be awaited."""
    deadline = time.monotonic() + seconds
    while not (value := await question()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        await asyncio.sleep(0.02)
    return value


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class BotProcess:
    """Use it with `async with`, which kills it at the end. It can be started again after it has stopped."""

    def __init__(
        self,
        discord: FakeDiscord,
        database: Path | str,
        arguments: Sequence[str] = ("run",),
        *,
        program: Sequence[str] = HUZZAH,
        forks: bool = False,
        **environment: str,
    ) -> None:
        """With `forks` it starts sooner, by `fork_huzzah`. The tests of starting up go without."""
        self._arguments, self._forks = arguments, forks and not INSTALLED
        self.discord, self.database, self.command = discord, database, (*program, *arguments)
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("HUZZAH_", "DISCORD_"))}
        self.environment = inherited | {
            "PYTHONPATH": "" if INSTALLED else str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": discord.application.token,
            "HUZZAH_DATABASE": str(database),
            "HUZZAH_API_URL": discord.api_url,
            "HUZZAH_GATEWAY_URL": discord.gateway.url,
            **environment,
        }
        self.process: asyncio.subprocess.Process | ForkedProcess | None = None
        self._output = bytearray()
        self._reader: asyncio.Task | None = None
        self._folder = TemporaryDirectory()  # Away from any .env, which might hold a real token.

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: type | None, error: BaseException | None, traceback: object) -> None:
        await self.kill()
        self._folder.cleanup()
        if error:
            error.add_note(f"The end of the bot's output:\n{self.output[-6000:]}")

    @property
    def output(self) -> str:
        """All that it has printed and logged, over all its runs."""
        return self._output.decode(errors="replace")

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.returncode is None

    async def launch(self) -> None:
        """Start it, and wait for nothing."""
        if self._forks:
            self.process = await fork_huzzah(self._arguments, self.environment, self._folder.name)
        else:
            self.process = await self._execute()
        self._reader = asyncio.create_task(self._read(self.process.stdout))

    async def _execute(self) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *self.command,
            env=self.environment,
            cwd=self._folder.name,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )

    async def start(self, shards: Sequence[int] = (0,)) -> None:
        """Start it, and wait until it has identified as each of these shards."""
        gateway = self.discord.gateway
        earlier = set(gateway.sessions)

        def identified() -> bool:
            assert self.running, f"The bot exited:\n{self.output[-6000:]}"
            return set(shards) <= {session.shard for session in gateway.sessions if session not in earlier}

        await self.launch()
        await until(identified, "the bot to identify")

    async def exited(self) -> int:
        await until(lambda: not self.running, "the bot to exit")
        await until(self._reader.done, "the bot's own children to exit")
        return self.process.returncode

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Signal the bot alone, and return its exit code."""
        self.process.send_signal(how)
        return await self.exited()

    async def kill(self) -> None:
        """`kill -9`, for the bot and whatever it started."""
        if self.process and not self._reader.done():
            for kill in (os.killpg, os.kill):  # A fork has no group of its own at first.
                with suppress(ProcessLookupError):
                    kill(self.process.pid, signal.SIGKILL)
            await self.exited()

    async def _read(self, stream: asyncio.StreamReader) -> None:
        while chunk := await stream.read(2**16):
            self._output += chunk
