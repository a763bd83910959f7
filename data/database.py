"""What the rest of the store asks of a database. Queries are plain SQL with `$1` for a parameter."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol, Self, TypeAlias, TypeVar

from data.set_aside import SetAside

Value: TypeAlias = int | float | str | None
RowT = TypeVar("RowT")

CATCHING_UP = 0.06
"""Seconds by which turns that were missed may be made up. Any more would be a burst."""


class StoreError(Exception):
    """The store did not do what was asked."""


class Unavailable(StoreError):
    """The database is full, locked or out of reach."""


class Uncertain(Unavailable):
    """The connection broke during the commit, which may or may not have happened."""


class Conflict(StoreError):
    """Another writer got there first."""


class Statement(NamedTuple):
    """This is one SQL statement of a batch, with its values."""

    sql: str
    values: tuple[Value, ...]
    must_match: bool


class Notification(NamedTuple):
    """This tells the process that holds a server what a batch has given it to do."""

    guild_id: int
    table_id: int | None = None
    timer_due: float | None = None


News = Notification
"""Its released name. `bot.forwards` would not serve a program that imports only `data`."""


@dataclass(slots=True)
class Batch:
    """This collects statements that are committed together or not at all, in one trip to the database."""

    statements: list[Statement] = field(default_factory=list)
    news: list[Notification] = field(default_factory=list)
    can_wait: bool = False
    """It has no effect, and is kept for programs that pass it."""

    def add(self, sql: str, *values: Value) -> None:
        self.statements.append(Statement(sql, values, must_match=False))

    def guard(self, sql: str, *values: Value) -> None:
        """A write that must touch a row, or else the whole batch is a `Conflict`."""
        self.statements.append(Statement(sql, values, must_match=True))


class Reader(Protocol):
    """This is anything that can run a query and return its rows."""

    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]: ...


class Database(ABC):
    """This is the interface that SQLite and PostgreSQL share. The rest of the store uses nothing else."""

    shared = False
    """Whether other processes write to it too, so that what is cached must be checked."""

    def __init__(self) -> None:
        self.on_timer: Callable[[float], None] = lambda due: None
        """Told of each timer once it is stored."""
        self.on_doubt: Callable[[], None] = lambda: None
        """Told of a commit that was `Uncertain`."""
        self.set_aside = SetAside()
        self._next_turns: dict[str, float] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    @abstractmethod
    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        """Each row's columns are passed to `shape`."""

    async def first(self, shape: Callable[..., RowT], sql: str, *values: Value) -> RowT | None:
        return next(iter(await self.fetch(shape, sql, *values)), None)

    async def commit(self, batch: Batch) -> None:
        await self._commit(batch)
        for news in batch.news:
            if news.timer_due is not None:
                self.on_timer(news.timer_due)

    async def write(self, sql: str, *values: Value) -> None:
        await self.commit(Batch([Statement(sql, values, must_match=False)]))

    async def take_turn(self, name: str, seconds: float) -> float:
        """Books the next free period of this length, among all who share the database. Returns the wait until it."""
        now = time.monotonic()
        start = max(now - CATCHING_UP, self._next_turns.get(name, now))
        self._next_turns[name] = start + seconds
        return max(0, start - now)

    async def scrub(self) -> bool:
        """Clear what has been deleted out of the files, where the engine allows it. False if it must be tried again."""
        return True

    async def damage(self) -> str | None:
        """What is wrong with the files, where the engine can tell."""
        return None

    def alone(self) -> AbstractAsyncContextManager[None]:
        """Keeps other processes from migrating meanwhile."""
        return nullcontext()

    @abstractmethod
    async def has_table(self, name: str) -> bool: ...

    @abstractmethod
    async def back_up(self, path: Path) -> None:
        """Write a consistent copy as a SQLite file, while others go on writing."""

    @abstractmethod
    async def _commit(self, batch: Batch) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...


def placeholders(count: int, after: int = 0) -> str:
    return ", ".join(f"${after + number}" for number in range(1, count + 1))
