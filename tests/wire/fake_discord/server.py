"""Serves the stand-in on loopback."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Self

from aiohttp import web
from aiohttp.helpers import parse_mimetype

from tests.wire.fake_discord.people import Person
from tests.wire.fake_discord.routes import Routes
from tests.wire.fake_discord.state import State
from tests.wire.fake_discord.traffic import Fault, RateLimits, Refused, Request

API = "/api/v10"
MOST_REQUEST_BYTES = 25 * 2**20


class FakeDiscord(State):
    """Use it with `async with`, and point a bot at `api_url` and `gateway.url`."""

    def __init__(self, *, shards: int = 1, patience: float = 3, limits: bool = False, record: bool = True) -> None:
        super().__init__(shards, patience)
        self.api_url = ""
        self.limits = RateLimits(enforced=limits)
        self.latency: Callable[[], float] | None = None
        """Gives the seconds that a request takes, half on the way there and half on the way back."""
        self.faults: list[Fault] = []
        self.requests: list[Request] = []
        """Every request, as it arrives, unless `record` is off."""
        self.tally: Counter[tuple[str, str, int]] = Counter()
        """How many requests there have been of each method, route and status."""
        self.watchers: list[Callable[[Request], None]] = []
        """Each is called with every request, once it has taken effect or been refused."""
        self._record = record
        app = web.Application(client_max_size=MOST_REQUEST_BYTES)
        app.router.add_get("/gateway", self.gateway.serve)
        for (method, route), handler in Routes(self).table().items():
            app.router.add_route(method, API + route, partial(self._serve, route, handler))
        app.router.add_route("*", "/{path:.*}", partial(self._serve, "unknown", _unknown))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        host, port = self._runner.addresses[0]
        self.api_url, self.gateway.url = f"http://{host}:{port}{API}", f"ws://{host}:{port}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    def add_person(self, name: str, *, moderator: bool = False, at: int = 0) -> Person:
        person = Person(at or self.ids.next(), name, moderator=moderator, discord=self)
        self.users[person.id] = person
        return person

    def inject(self, method: str, path: str, **what) -> Fault:
        self.faults.append(fault := Fault(method, path, **what))
        return fault

    async def _serve(self, route: str, handler: Callable[[Request], object], http: web.Request) -> web.Response:
        if not self.latency:
            return await self._answer(route, handler, http)
        await asyncio.sleep(each_way := self.latency() / 2)
        return await asyncio.sleep(each_way, await self._answer(route, handler, http))

    async def _answer(self, route: str, handler: Callable[[Request], object], http: web.Request) -> web.Response:
        try:
            body, files = await _read(http)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # Its sender died half-way through.
        path, now = http.path.removeprefix(API), time.monotonic()
        request = Request(http.method, route, path, dict(http.match_info), dict(http.query), body, files, now)
        if self._record:
            self.requests.append(request)
        headers = {}
        try:
            if request.limited and http.headers.get("Authorization") != f"Bot {self.application.token}":
                raise Refused(401, 0, "401: Unauthorized")
            headers = self.limits.admit(request)
            fault = next((fault for fault in self.faults if fault.matches(request)), None)
            answer = await _suffer(fault, handler, request) if fault else handler(request)
            request.status = 204 if answer is None else 200
        except Refused as refused:
            request.status, answer, headers = refused.status, refused.body, headers | refused.headers
        except ConnectionResetError:
            answer = None
            if http.transport:
                http.transport.abort()
        self.tally[request.method, route, request.status] += 1
        for watcher in self.watchers:
            watcher(request)
        # discord.py takes a 429 without Via for a ban, and reads JSON only under this exact content type.
        headers["Via"] = "1.1 stand-in"
        if answer is None:
            return web.Response(status=204, headers=headers)
        encoded = json.dumps(answer).encode()
        return web.Response(status=request.status, body=encoded, content_type="application/json", headers=headers)


async def _read(http: web.Request) -> tuple[dict | list | None, dict[str, int]]:
    if http.content_type != "multipart/form-data":
        return json.loads(await http.read() or "null"), {}
    # aiohttp's own reader takes longer than the bot does to draw the picture, on cores that the two share.
    boundary = b"\r\n--" + parse_mimetype(http.headers["Content-Type"]).parameters["boundary"].encode()
    _, *parts, ending = (b"\r\n" + await http.read()).split(boundary)
    if ending.rstrip() != b"--":
        raise ValueError("The upload is cut short.")
    body, files = None, {}
    for part in parts:
        headers, content = part.split(b"\r\n\r\n", 1)
        names = dict(re.findall(r'(\w+)="([^"]*)"', headers.decode()))
        if names["name"] == "payload_json":
            body = json.loads(content)
        else:
            files[names["filename"]] = len(content)
    return body, files


async def _suffer(fault: Fault, handler: Callable[[Request], object], request: Request) -> object:
    fault.hits += 1
    answer = handler(request) if fault.lands else None
    if fault.until:
        await fault.until.wait()
    if fault.reset:
        raise ConnectionResetError
    if fault.status:
        raise fault.refusal()
    return answer if fault.lands else handler(request)


def _unknown(request: Request) -> None:
    raise Refused(404, 0, "The stand-in has no such route")
