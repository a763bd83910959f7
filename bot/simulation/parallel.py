"""Spreads numbered games over the cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

ResultT = TypeVar("ResultT")

BATCHES_FOR_EACH_JOB = 100
"""Few enough that sending them does not slow quick games, and enough for a smooth progress bar."""


def all_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(play: Callable[[int], ResultT], games: int, jobs: int) -> Iterator[ResultT]:
    """`play(0)`, `play(1)` and so on, in that order however many processes share the work."""
    jobs = min(jobs, games)
    if jobs <= 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches the workers too. They leave it to this process, which ends them as it leaves the pool.
    # They are spawned, since forking beside the progress bar's thread could deadlock.
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(games), chunksize=1 + games // (jobs * BATCHES_FOR_EACH_JOB))
