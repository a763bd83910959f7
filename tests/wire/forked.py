"""Starts `huzzah` from a process that has its modules already. Importing them takes longer than most tests do."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection


class ForkedProcess:
    """This has those parts of asyncio's `Process` that the tests use. Its errors go to `stdout` too."""

    def __init__(self, process: multiprocessing.Process, stdout: asyncio.StreamReader) -> None:
        self._process, self.pid, self.stdout = process, process.pid, stdout

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)


async def fork_huzzah(arguments: Sequence[str], environment: Mapping[str, str], folder: str) -> ForkedProcess:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.wire.preloaded"])
    reading, writing = context.Pipe(duplex=False)
    with writing:
        process = context.Process(target=_run, args=(arguments, environment, folder, writing))
        await asyncio.to_thread(process.start)
    stdout = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(stdout), reading)
    return ForkedProcess(process, stdout)


def _run(arguments: Sequence[str], environment: Mapping[str, str], folder: str, output: Connection) -> None:
    from bot.cli.main import app

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(output.fileno(), 1)
    os.dup2(output.fileno(), 2)
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", buffering=1, closefd=False)
    app(list(arguments), prog_name="huzzah")
