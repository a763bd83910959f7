"""`/healthz` and `/metrics`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app import Huzzah
from bot.settings import CannotStart
from data.database import StoreError
from data.schema import format_of
from data.set_aside import SetAside


class Monitor:
    """This serves the bot's health and its metrics over HTTP."""

    def __init__(self) -> None:
        self.bot: Huzzah | None = None
        self.is_standby = False

    @asynccontextmanager
    async def serving(self, host: str, port: int | None) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            if port:
                try:
                    await web.TCPSite(runner, host, port).start()
                except OSError as error:
                    advice = "Change HUZZAH_MONITOR_HOST or HUZZAH_MONITOR_PORT."
                    raise CannotStart(f"Cannot listen on {host}:{port}: {error}. {advice}") from None
            yield
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        fault = None if self.is_standby else await self._fault()
        return web.Response(status=503 if fault else 200, text=fault or ("standby" if self.is_standby else "ok"))

    async def _fault(self) -> str | None:
        if not (bot := self.bot) or not bot.is_ready():
            return "starting"
        if any(shard.is_closed() for shard in bot.shards.values()):
            return "the gateway is disconnected"
        try:
            await format_of(bot.services.database)
        except StoreError:
            return "the database is unavailable"
        return None

    async def _metrics(self, request: web.Request) -> web.Response:
        bot = self.bot if self.bot and self.bot.is_ready() else None
        metrics.OPEN_TABLES.set(sum(len(channel.tables) for channel in bot.services.channels.values()) if bot else 0)
        metrics.BACKLOG.set(bot.services.deliveries.backlog if bot else 0)
        for kind, count in (bot.services.database.set_aside if bot else SetAside()).counts().items():
            metrics.SET_ASIDE.labels(kind).set(count)
        metrics.DM_PAUSE_SECONDS.set(bot.services.sender.dm_gate.pause_left if bot else 0)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
