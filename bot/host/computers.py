"""Computer seats, which think in other processes so that nobody waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random

from bot.host.change import Change
from bot.host.host import Host
from data.timers import Timer
from rules.core.catalog import find_computer
from rules.core.game import View
from rules.core.refusals import Refusal

log = logging.getLogger(__name__)

MOST_WORKERS = 4
PATIENCE = 60
"""Seconds, which include the wait behind other tables' computers."""
TRIES = 3
"""A worker that dies is replaced. One that dies of the same position every time must not stop its game."""


class Computers:
    """This plays the computer seats' turns, and keeps the worker processes in which they think."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pool: ProcessPoolExecutor | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def on_turn(self, timer: Timer) -> None:
        async with self._host.reading(int(timer.key)) as table:
            if not (movers := table.computers_to_move()):
                return
            seat, decision, steps = movers[0], table.game.decision, len(table.match.steps)
            question = table.row.game, table.seats[seat - 1].level or "", table.game.view(seat)
        text = await self._think(table.id, *question)

        def move(change: Change) -> None:
            table, game = change.table, change.table.game
            if seat not in table.computers_to_move() or game.decision != decision:
                return
            try:
                table.match.play(seat, text, table.names)
            except Refusal:
                # If somebody moved meanwhile, that move has set a new timer.
                if len(table.match.steps) == steps:
                    fallback = game.view(seat).choices()[0] if game.conversational else game.default_move(seat)
                    table.match.play(seat, str(fallback), table.names)

        await self._host.change(table.id, move)

    async def _think(self, table_id: int, game: str, level: str, view: View) -> str:
        """Empty, which is no move, if it fails."""
        for _ in range(TRIES):
            self._pool = pool = self._pool or _new_pool()
            try:
                async with asyncio.timeout(PATIENCE):
                    return await asyncio.get_running_loop().run_in_executor(pool, choose_move, game, level, view)
            except Exception as error:
                # The error's own words might name a card.
                log.warning("Table %d: the computer failed with %s.", table_id, type(error).__name__)
                if isinstance(error, BrokenExecutor | TimeoutError) and pool is self._pool:
                    self.close()
                if not isinstance(error, BrokenExecutor):
                    break
        return ""


def choose_move(game: str, level: str, view: View) -> str:
    computer = find_computer(game)
    return computer.choose(level, view, Random()) if computer else ""


def _new_pool() -> ProcessPoolExecutor:
    workers = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_worker)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
