"""What the rest of the store asks of a database. Queries are plain SQL with `$1` for a parameter."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, TypeVar

Value: TypeAlias = int | float | str | None
RowT = TypeVar("RowT")


class StoreError(Exception):
    """Nothing was stored."""


class Unavailable(StoreError):
    """The database is full, locked or out of reach."""


class Conflict(StoreError):
    """Another writer got there first."""


class Statement(NamedTuple):
    sql: str
    values: tuple[Value, ...]
    must_match: bool


@dataclass(slots=True)
class Batch:
    """Statements that are committed together or not at all. Building one first keeps each transaction to one trip."""

    statements: list[Statement] = field(default_factory=list)
    earliest_timer: float = float("inf")

    def add(self, sql: str, *values: Value) -> None:
        self.statements.append(Statement(sql, values, must_match=False))

    def guard(self, sql: str, *values: Value) -> None:
        """A write that must touch a row, or else the whole batch is a `Conflict`."""
        self.statements.append(Statement(sql, values, must_match=True))


class Database(ABC):
    shared = False
    """Whether other processes write to it too, so that what is cached must be checked."""

    def __init__(self) -> None:
        self.on_timer: Callable[[float], None] = lambda due: None
        """Told of each timer once it is stored."""

    @abstractmethod
    async def fetch(self, shape: Callable[..., RowT], sql: str, *values: Value) -> list[RowT]:
        """Each row's columns are passed to `shape`."""

    async def first(self, shape: Callable[..., RowT], sql: str, *values: Value) -> RowT | None:
        return next(iter(await self.fetch(shape, sql, *values)), None)

    async def commit(self, batch: Batch) -> None:
        await self._commit(batch)
        self.on_timer(batch.earliest_timer)

    async def write(self, sql: str, *values: Value) -> None:
        await self.commit(Batch([Statement(sql, values, must_match=False)]))

    async def scrub(self) -> bool:
        """Clear what has been deleted out of the files, where the engine allows it. False if it must be tried again."""
        return True

    @abstractmethod
    async def _commit(self, batch: Batch) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...


def placeholders(count: int) -> str:
    return ", ".join(f"${number}" for number in range(1, count + 1))
