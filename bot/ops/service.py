"""Runs the bot as a process, and stops it cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.app import Huzzah
from bot.discord_api.internals import silence_voice_warnings
from bot.ops.login import INTENT_ADVICE, explain_discord_errors, invite_link, logged_in, reads_messages
from bot.ops.monitor import Monitor
from bot.settings import CannotStart, Settings
from data.address import is_postgres, without_password
from data.connect import connect, file_of, open_database
from data.lock import sole_use
from data.shards import Shards

if TYPE_CHECKING:
    from data.lease import Lease

log = logging.getLogger(__name__)

GC_THRESHOLDS = 700, 1, 5000
"""Young collections stay short, and full ones rare. With 10,000 tables, a full one holds every answer up for 0.1 s."""


class Service:
    """This runs the bot in this process until it fails or a signal stops it."""

    def __init__(self, settings: Settings, shards: Shards | None, *, must_sync: bool) -> None:
        self._settings, self._shards, self._must_sync = settings, shards, must_sync
        self._monitor = Monitor()
        self._may_read = False

    async def run(self) -> None:
        settings = self._settings
        start_logging(settings.log_level)
        if self._shards and not self._shards.is_every_shard and not is_postgres(settings.database):
            raise CannotStart("Processes that each run some of the shards must share PostgreSQL. Set HUZZAH_DATABASE.")
        gc.set_threshold(*GC_THRESHOLDS)
        await _first_of(self._serve(), until_signalled())
        log.info("Stopped.")

    async def _serve(self) -> None:
        settings = self._settings
        async with logged_in(settings) as (_, application):
            self._may_read = reads_messages(application)
        if not self._may_read:
            log.warning("I may not read chat, so games that listen to it have only their buttons. %s", INTENT_ADVICE)
        with sole_use(settings.database):
            await _name_database(settings.database)
            print(f"Invite the bot: {invite_link(application)}", flush=True)
            async with self._monitor.serving(settings.monitor_host, settings.monitor_port):
                await (self._take_turns() if is_postgres(settings.database) else self._run_bot())

    async def _take_turns(self) -> None:
        """Run the bot whenever this process holds its shards, and stand by whenever another does."""
        await (await open_database(self._settings.database)).close()  # A wrong address fails here, and not in a loop.
        from data.lease import Lease  # It needs the postgres extra.

        lease = Lease(self._settings.database, self._shards)
        try:
            while True:
                await lease.take(self._stand_by)
                self._monitor.is_standby = False
                await _first_of(self._run_bot(lease), lease.keep())
        finally:
            lease.release()

    def _stand_by(self) -> None:
        log.info("Another process holds these shards. Standing by.")
        self._monitor.is_standby = True

    async def _run_bot(self, lease: "Lease | None" = None) -> None:
        settings = self._settings
        bot = self._monitor.bot = Huzzah(
            settings.database,
            message_content=self._may_read,
            requests_per_second=settings.requests_per_second,
            shards=self._shards,
            gateway_url=settings.gateway_url,
            must_sync=self._must_sync,
        )
        bot.on_wired.append(gc.freeze)  # Or each full collection would go through every module again.
        if lease:
            lease.on_news, lease.on_return = bot.hear_news, bot.catch_up
        try:
            with explain_discord_errors():
                await bot.start(settings.token.get_secret_value())
        finally:
            await bot.close()
            gc.unfreeze()  # A standby may run another bot, and this one must be collected.


async def _name_database(location: str) -> None:
    """Someone who expects their games must see at once that this is the wrong database."""
    print(f"Database: {without_password(location) if is_postgres(location) else file_of(location).absolute()}")
    async with await connect(location) as database:
        if not await database.has_table("migrations"):
            print("This database is new. If you expected your earlier games, stop the bot and check HUZZAH_DATABASE.")


def start_logging(level: str) -> None:
    # Libraries stay at WARNING whatever is asked: below it they log message bodies and SQL values, and so hands.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for package in ("bot", "cogs", "data"):
        logging.getLogger(package).setLevel(level)
    silence_voice_warnings()


async def until_signalled() -> None:
    signalled = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, signalled.set)
    await signalled.wait()


async def _first_of(*works: Coroutine[object, object, None]) -> None:
    """Once one ends, the others are cancelled and given time to tidy up."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in tasks:
        if not task.cancelled():
            task.result()
