"""Requests as they are recorded, and what can befall one: a refusal, a rate limit or an injected fault."""

import asyncio
import time
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass(slots=True, eq=False)
class Request:
    method: str
    route: str
    """As the OpenAPI file spells it: `/channels/{channel_id}/messages`."""
    path: str
    ids: dict[str, str]
    query: dict[str, str]
    body: dict | list | None
    files: dict[str, int]
    """The size of each upload, by its name."""
    at: float
    status: int = 0
    """0 until it is answered, and for good if its connection was reset."""

    @property
    def limited(self) -> bool:
        """Whether it spends one of the bot's 50 requests a second. Answers to interactions do not."""
        return not self.route.startswith(("/interactions/", "/webhooks/"))


class Refused(Exception):
    def __init__(self, status: int, code: int = 0, message: str = "Refused") -> None:
        super().__init__(message)
        self.status, self.body, self.headers = status, {"code": code, "message": message}, {}


class TooFast(Refused):
    def __init__(self, seconds: float, scope: str = "user", headers: dict[str, str] | None = None) -> None:
        super().__init__(429, message="You are being rate limited.")
        self.body |= {"retry_after": round(seconds + 0.0005, 3), "global": scope == "global"}
        self.headers = {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope, **(headers or {})}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


@dataclass(eq=False)
class Fault:
    """What happens to the next `times` requests that match. `path` is a glob, such as `/channels/*/messages`."""

    method: str
    path: str
    status: int | None = None
    code: int = 0
    retry_after: float = 0.05
    reset: bool = False
    """Cut the connection in place of an answer."""
    lands: bool = False
    """The request takes effect first, and only its answer is spoilt."""
    until: asyncio.Event | None = None
    """Keep the answer back until this is set."""
    only_uploads: bool = False
    times: float = 1
    hits: int = 0

    def matches(self, request: Request) -> bool:
        if self.only_uploads and not request.files:
            return False
        return self.hits < self.times and self.method in ("*", request.method) and fnmatchcase(request.path, self.path)

    def refusal(self) -> Refused:
        return TooFast(self.retry_after) if self.status == 429 else Refused(self.status, self.code, "Injected fault")


@dataclass(slots=True)
class Window:
    ends: float = 0
    used: int = 0

    def take(self, limit: int, seconds: float, now: float) -> bool:
        if now >= self.ends:
            self.ends, self.used = now + seconds, 0
        self.used += 1
        return self.used <= limit


@dataclass
class RateLimits:
    """Discord publishes only its global limit. Those for each route are the figures commonly quoted."""

    enforced: bool = False
    each_second: int = 50
    each_route: tuple[int, float] = (5, 5.0)
    """Requests, and seconds, for one kind of request in one channel."""
    reactions: tuple[int, float] = (1, 0.25)
    _global: Window = field(default_factory=Window)
    _buckets: dict[tuple[str, str], Window] = field(default_factory=dict)

    def admit(self, request: Request) -> dict[str, str]:
        """The headers for its answer. Raises `TooFast`."""
        if not request.limited:
            return {}
        if self.enforced and not self._global.take(self.each_second, 1, request.at):
            raise TooFast(self._global.ends - request.at, "global")
        bucket = f"{request.method}{request.route}"
        if not self.enforced or "channel_id" not in request.ids:
            # Without any headers, discord.py would send a route's requests one at a time.
            return _headers(bucket, 1000, 999, 0.001)
        limit, seconds = self.reactions if "/reactions/" in request.route else self.each_route
        window = self._buckets.setdefault((bucket, request.ids["channel_id"]), Window())
        allowed = window.take(limit, seconds, request.at)
        headers = _headers(bucket, limit, max(0, limit - window.used), window.ends - request.at)
        if not allowed:
            raise TooFast(window.ends - request.at, headers=headers)
        return headers


def _headers(bucket: str, limit: int, remaining: int, reset_after: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": bucket,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
        "X-RateLimit-Reset-After": f"{reset_after + 0.0005:.3f}",
    }
