"""Shares out Discord's 50 requests a second. discord.py slows down only after Discord has refused it."""

import asyncio
from collections import deque
from enum import IntEnum

from bot.host.tasks import Tasks
from data.database import Database


class Priority(IntEnum):
    """This says how urgent a request is. Each value is its share of the requests when all kinds are waiting."""

    AWAITED = 100
    """Somebody is waiting for it: a hand to play from, a receipt or a ping."""
    REVEAL = 40
    BOARD = 10
    TIDYING = 1


class Pacer:
    """This grants requests at a steady rate: by priority, then to each server in turn, and never starving one."""

    def __init__(self, database: Database, requests_per_second: float | None) -> None:
        self._database, self._gap = database, 1 / requests_per_second if requests_per_second else 0
        self._waiting: dict[Priority, dict[int, deque[asyncio.Future[None]]]] = {each: {} for each in Priority}
        self._served = dict.fromkeys(Priority, 0.0)
        """How many grants each priority has had, divided by its share. The lowest goes next."""
        self._is_granting = False
        self._tasks = Tasks()

    def permit(self, priority: Priority, guild_id: int) -> asyncio.Future[None]:
        """Returns a future that is done once one request may be sent. Cancelling it gives up the place."""
        permit: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if not self._gap:
            permit.set_result(None)
            return permit
        if not self._waiting[priority]:  # It gets no credit for the time in which it asked for nothing.
            others = [self._served[each] for each in Priority if self._waiting[each]]
            self._served[priority] = max(self._served[priority], min(others, default=max(self._served.values())))
        self._waiting[priority].setdefault(guild_id, deque()).append(permit)
        if not self._is_granting:
            self._is_granting = True
            self._tasks.start(self._grant_all())
        return permit

    async def stop(self) -> None:
        await self._tasks.stop()

    async def _grant_all(self) -> None:
        try:
            while any(self._waiting.values()):
                await asyncio.sleep(await self._database.take_turn("requests", self._gap))
                self._grant_one()
        finally:
            self._is_granting = False

    def _grant_one(self) -> None:
        while waiting := [each for each in Priority if self._waiting[each]]:
            priority = min(waiting, key=lambda each: self._served[each] + 1 / each)
            servers = self._waiting[priority]
            permits = servers.pop(guild_id := next(iter(servers)))
            permit = permits.popleft()
            if permits:
                servers[guild_id] = permits
            if not permit.done():
                self._served[priority] += 1 / priority
                permit.set_result(None)
                return
