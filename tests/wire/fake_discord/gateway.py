"""Discord's gateway: identify, heartbeat, dispatch by shard, and resume."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

from aiohttp import WSMsgType, web
from discord import Intents

from tests.wire.fake_discord.world import Application, Guild

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN, BAD_SHARD, REFUSED_INTENT = 4004, 4010, 4014
MOST_REPLAYED = 2000


def shard_of(guild: Guild | None, shard_count: int) -> int:
    """Whatever has no server, as a DM has not, goes to shard 0."""
    return (guild.id >> 22) % shard_count if guild else 0


class Connection:
    """A socket that takes frames without waiting, and sends them in order."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport
        self.frames: asyncio.Queue[str] = asyncio.Queue()
        self.session: Session | None = None

    def send(self, op: int, data: object = None) -> None:
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.frames.get())


@dataclass(eq=False)
class Session:
    shard: int
    shard_count: int
    intents: Intents
    connection: Connection | None
    id: str = field(default_factory=token_hex)
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=MOST_REPLAYED), repr=False)

    def dispatch(self, event: str, data: dict) -> None:
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.connection:
            self.connection.frames.put_nowait(frame)


class Gateway:
    def __init__(self, application: Application, guilds: dict[int, Guild]) -> None:
        self._application, self._guilds = application, guilds
        self.url = ""
        self.sessions: list[Session] = []
        self.identifies = self.resumes = 0
        self.max_concurrency = 16
        self.identified_at: list[float] = []
        self.copies = 1
        """How many times each event is delivered."""
        self.refusal: int | None = None
        """A close code to answer every identify with."""
        self.open = asyncio.Event()
        """Clear it to keep new connections waiting."""
        self.open.set()

    def connected(self, shard: int = 0) -> bool:
        return any(session.shard == shard and session.connection for session in self.sessions)

    def dispatch(self, event: str, guild: Guild | None, data: dict | Callable[[Intents], dict | None]) -> None:
        """Send an event to every session of the server's shard. `data` may depend on a session's intents."""
        for session in self.sessions:
            if session.shard == shard_of(guild, session.shard_count):
                payload = data(session.intents) if callable(data) else data
                for _ in range(self.copies if payload else 0):
                    session.dispatch(event, payload)

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection. A resume then replays what was missed; a fresh identify does not."""
        for session in self.sessions:
            if connection := session.connection:
                session.connection = None
                connection.transport.abort()
        if not resumable:
            self.sessions.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self.open.wait()
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):
            await socket.prepare(request)
            await self._converse(Connection(socket, request.transport))
        return socket

    async def _converse(self, connection: Connection) -> None:
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT and (code := self._receive(connection, json.loads(frame.data))):
                    await connection.socket.close(code=code)
        finally:
            writer.cancel()
            if (session := connection.session) and session.connection is connection:
                session.connection = None

    def _receive(self, connection: Connection, frame: dict) -> int | None:
        """Returns a code to close the socket with, if any."""
        if frame["op"] == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif frame["op"] == IDENTIFY:
            return self._identify(connection, frame["d"])
        elif frame["op"] == RESUME:
            self._resume(connection, frame["d"])
        return None

    def _identify(self, connection: Connection, claim: dict) -> int | None:
        self.identifies += 1
        self.identified_at.append(time.monotonic())
        application, intents = self._application, Intents(claim["intents"])
        shard, count = claim.get("shard", (0, 1))
        if claim["token"] != application.token:
            return BAD_TOKEN
        if not 0 <= shard < count:
            return BAD_SHARD
        if intents.members or intents.presences or (intents.message_content and not application.message_content):
            return REFUSED_INTENT
        if self.refusal:
            return self.refusal
        session = connection.session = Session(shard, count, intents, connection)
        self.sessions = [*(old for old in self.sessions if old.connection or old.shard != shard), session]
        guilds = [guild for guild in self._guilds.values() if shard_of(guild, count) == shard]
        ready = {
            "v": 10,
            "user": application.user.payload(),
            "application": {"id": str(application.user.id), "flags": application.flags},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.gateway_payload())
        return None

    def _resume(self, connection: Connection, claim: dict) -> None:
        session = next((session for session in self.sessions if session.id == claim["session_id"]), None)
        if not session or session.sent[0][0] > claim["seq"] + 1:
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection, connection.session = connection, session
        for sequence, frame in session.sent:
            if sequence > claim["seq"]:
                connection.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
