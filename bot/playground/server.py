"""Serves the page on loopback, takes its requests, and pushes every change to each tab."""

import asyncio
import json
import mimetypes
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.playground.actions import REQUESTS
from bot.playground.snapshot import snapshot
from bot.playground.tips import Tip
from bot.playground.world import MODERATOR, Person, Refused, World

LOOPBACK = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
PUSH_INTERVAL_SECONDS = 0.01
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@asynccontextmanager
async def serve(world: World, port: int, tips: Sequence[Tip]) -> AsyncIterator[str]:
    """Yields the address. A busy port is given up for a free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    port = listener.getsockname()[1]
    runner = web.AppRunner(_WebApp(world, port, tips).app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://{LOOPBACK}:{port}/"
    finally:
        await runner.cleanup()


class _WebApp:
    """This holds the routes of the page, of its requests and of its live updates."""

    def __init__(self, world: World, port: int, tips: Sequence[Tip]) -> None:
        self._world, self._tips = world, [tip._asdict() for tip in tips]
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        self._assets = {path.name: path for path in STATIC.iterdir() if path.suffix in TYPES}
        self.app = web.Application(middlewares=[self._check_origin])
        self.app.router.add_get("/", self._asset)
        self.app.router.add_get("/static/{name}", self._asset)
        self.app.router.add_get("/attachments/{path:.+}", self._attachment)
        self.app.router.add_get("/live", self._live)
        self.app.router.add_post("/act", self._act)

    @web.middleware
    async def _check_origin(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Other sites can make a browser send requests to loopback, but not with these two headers right."""
        host = request.headers.get("Host")
        if host not in self._hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="The playground answers only its own page, at the address that it printed.")
        response = await handler(request)
        if not response.prepared:
            response.headers.update(HEADERS)
        return response

    async def _asset(self, request: web.Request) -> web.FileResponse:
        path = self._assets.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": f"{TYPES[path.suffix]}; charset=utf-8"})

    async def _attachment(self, request: web.Request) -> web.Response:
        content = self._world.discord.attachment(request.path)
        if content is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(request.path)[0] or "application/octet-stream"
        return web.Response(body=content, content_type=kind, headers={"Content-Disposition": "attachment"})

    async def _act(self, request: web.Request) -> web.Response:
        try:
            return web.json_response(await REQUESTS.validate_json(await request.read()).perform(self._world))
        except ValidationError as error:
            first = error.errors()[0]
            refusal = f"{first['loc'][-1]}: {first['msg']}." if first["loc"] else f"{first['msg']}."
            return web.json_response({"refusal": refusal}, status=400)
        except Refused as refused:
            return web.json_response({"refusal": str(refused)})

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        people = self._world.people
        person = people.get(request.query.get("as", ""), people[MODERATOR])
        tab = web.WebSocketResponse(compress=False)
        await tab.prepare(request)
        with self._world.open_tab(person):
            pushing = asyncio.create_task(self._push(tab, person))
            try:
                async for _ in tab:
                    pass
            finally:
                pushing.cancel()
        return tab

    async def _push(self, tab: web.WebSocketResponse, person: Person) -> None:
        discord, sent = self._world.discord, ""
        with suppress(ConnectionError):
            while True:
                count, seen = discord.changes.count, {**snapshot(self._world, person), "tips": self._tips}
                before, sent = sent, json.dumps(seen)
                changed = seen if sent != before else None
                await tab.send_json({"revision": count, "time": discord.now().timestamp(), "changed": changed})
                await asyncio.sleep(PUSH_INTERVAL_SECONDS)
                await discord.changes.wait_past(count)
