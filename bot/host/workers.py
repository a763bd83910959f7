"""Other processes, for calculations that would hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

log = logging.getLogger(__name__)

ResultT = TypeVar("ResultT")

MOST_WORKERS = 4
PATIENCE = 60
"""Seconds, which include the wait behind other work."""
TRIES = 3
"""A worker that dies is replaced. One that dies of the same position every time must not stop its game."""


class Workers:
    """This keeps a pool of worker processes, which starts when it is first needed and is replaced if it breaks."""

    def __init__(self, most: int = MOST_WORKERS) -> None:
        self._count = max(1, min(most, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def run(self, table_id: int | None, work: Callable[[], ResultT]) -> ResultT | None:
        """Returns None if the work fails. It and its result must pickle."""
        for _ in range(TRIES):
            self._pool = pool = self._pool or new_pool(self._count)
            try:
                async with asyncio.timeout(PATIENCE):
                    return await asyncio.get_running_loop().run_in_executor(pool, work)
            except Exception as error:
                # The error's own words might name a card.
                subject = "A calculation" if table_id is None else f"Table {table_id}: the computer"
                log.warning("%s failed with %s.", subject, type(error).__name__)
                if isinstance(error, BrokenExecutor | TimeoutError) and pool is self._pool:
                    self.close()
                if not isinstance(error, BrokenExecutor):
                    break
        return None


def new_pool(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _become_worker)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
