"""The one way in to a table: under its lock, from its record, and stored before anybody is told."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from random import Random
from typing import TypeAlias, TypeVar, overload

from cachetools import LRUCache

from bot import metrics
from bot.host.change import SECURE, Change, SavedOptions, nothing_saved
from bot.host.event_tables import report_result, wake_event
from bot.host.loading import Damaged, load_table
from bot.host.lost_time import give_back
from bot.host.progress import follow_up, set_expiry
from bot.host.ratings import record_result
from bot.host.readers import Readers
from bot.host.table import Table
from bot.host.tasks import Locks
from bot.host.uptime import Uptime
from data import tables, timers
from data.database import Batch, Conflict, Database, Notification, Unavailable
from data.shards import Shards
from rules.core.i18n import N_, tr
from rules.core.options import Trait
from rules.core.refusals import Illegal, Refusal
from rules.core.undo import UNDO

CACHED_MOVES = 30_000
"""At most a kilobyte each."""
MOVES_TO_A_TABLE = 12
"""A table with no moves yet takes as much memory as these."""
MOVES_REPLAYED_ON_THE_LOOP = 500
TRIES = 5
HAS_STORED = ContextVar("HAS_STORED", default=False)
"""Whether this task has stored a change, after which a failure must not be called a lost move."""
SET_ASIDE = N_(
    "I cannot read that table just now, so I have set it aside and stopped its clock. It will go on once whoever runs "
    "this bot has fixed it. A moderator can close it with /table cancel."
)
UNREADABLE = N_("I cannot read that finished table just now. Its result still counts.")
CANCELLED = N_("This table was cancelled.")

ResultT = TypeVar("ResultT")
Action: TypeAlias = Callable[[Change], Awaitable[ResultT] | ResultT]


class NoSuchTable(Illegal):
    """This refuses whatever is asked of a table that the host does not have."""

    def __init__(self, message: str = N_("That table no longer exists.")) -> None:
        super().__init__(tr(message))


class DamagedTable(NoSuchTable):
    """This refuses whatever is asked of a table that cannot be loaded. Its message quotes nothing of the table."""

    def __init__(self, table: Damaged) -> None:
        super().__init__(SET_ASIDE if table.is_open else UNREADABLE if table.row.status == "over" else CANCELLED)
        self.table = table


class AlreadyCounted(Refusal):
    """This refuses a move that Discord has delivered a second time."""

    def __init__(self) -> None:
        super().__init__(tr("That move has already counted."))


class Host:
    """This keeps the tables. Every change to one goes through `change`, and every look at one through `reading`."""

    def __init__(self, database: Database, now: Callable[[], float], shards: Shards, random: Random = SECURE) -> None:
        self.database, self.now, self.shards, self.random = database, now, shards, random
        self.uptime = Uptime(database, now, shards)
        self.readers = Readers(database, now)
        self.hooks: list[Callable[[Change], Awaitable[None]]] = [record_result]
        """Each may add to the transaction of a change that holds moves."""
        self.lifecycle_hooks: list[Callable[[Change], Awaitable[None]]] = []
        """Each may add to the transaction in which a table opens, starts or closes, or its players change."""
        self.on_change: list[Callable[[Table], None]] = []
        """Each is told of a table once a change to it is stored."""
        self.on_load: list[Callable[[Table], None]] = []
        """Each is told of a table that is read from its record, as it is after another process has changed it."""
        self.on_damaged: list[Callable[[Damaged], None]] = []
        """Each is told of a table that cannot be loaded, and again once it is cancelled."""
        self.on_user_erased: list[Callable[[int], None]] = []
        """Each drops from memory a person who has deleted their data, given their id."""
        self.saved_options: SavedOptions = nothing_saved
        self.guild_locks = Locks()
        """Held while a table opens, so that two cannot both take a server's last place."""
        self._locks = Locks()
        self._cache = LRUCache[int, Table](CACHED_MOVES, getsizeof=_weight)
        self._damaged: dict[int, Damaged] = {}

    @asynccontextmanager
    async def reading(self, table_id: int) -> AsyncIterator[Table]:
        """Take what you need and let go: never wait for Discord in here."""
        async with self._locks[table_id]:
            yield await self._current(table_id)

    async def look_at(self, table_id: int) -> Table | Damaged | None:
        """For going through several tables, where one that is damaged or gone must not stop the rest."""
        try:
            async with self.reading(table_id) as table:
                return table
        except DamagedTable as damaged:
            return damaged.table
        except NoSuchTable:
            return None

    @overload
    async def change(
        self, table_id: int, action: Callable[[Change], Awaitable[ResultT]], cause: int | None = None
    ) -> ResultT: ...

    @overload
    async def change(self, table_id: int, action: Callable[[Change], ResultT], cause: int | None = None) -> ResultT: ...

    async def change(self, table_id: int, action: Action[ResultT], cause: int | None = None) -> ResultT:
        """Run the action and store what it did. It runs again if another process changed the table first."""
        async with self._locks[table_id]:
            for _ in range(TRIES - 1):
                try:
                    return await self._apply(await self._current(table_id), action, cause)
                except Conflict:
                    continue
            return await self._apply(await self._current(table_id), action, cause)

    async def give_back_time(self, table_id: int) -> None:
        """Every change gives the table any time that it has lost to outages. This one does nothing else."""
        await self.change(table_id, lambda change: None)

    async def create(self, table: Table, action: Action[None]) -> None:
        async with self._locks[table.id]:
            await self._apply(table, action, None)

    async def is_hidden_from(self, table_id: int, user_id: int) -> bool:
        """Costs no query for a table in memory that cannot be hidden."""
        if (known := self._cache.get(table_id)) and not (
            known.is_in_dm or known.rules.options_model.marked(Trait.HIDES)
        ):
            return False
        with suppress(Refusal):  # A table that cannot be read has nothing to show.
            async with self.reading(table_id) as table:
                return table.is_hidden_from(user_id)
        return False

    async def cancel_damaged(self, table: Damaged) -> None:
        """Closes an open table that `change` cannot load."""
        batch = Batch(news=[Notification(table.row.guild_id, table.id)])
        tables.cancel_damaged(batch, table.id, self.now())
        set_expiry(batch, table.row, self.now())
        report_result(batch, table.row, self.now())
        async with self._locks[table.id]:
            with suppress(Conflict):  # It has closed already.
                await self.database.commit(batch)
            self.forget(table.id)
            try:
                self._tell_of_change(await self._current(table.id))  # It loads if only its vote was damaged.
            except NoSuchTable:
                return

    def forget(self, table_id: int) -> None:
        self._cache.pop(table_id, None)
        self._damaged.pop(table_id, None)

    async def evict(self, table_ids: Iterable[int]) -> None:
        """After a write that did not go through `change`. The lock waits out any load that began before it."""
        for table_id in table_ids:
            async with self._locks[table_id]:
                self.forget(table_id)

    async def _apply(self, table: Table, action: Action[ResultT], cause: int | None) -> ResultT:
        if cause in table.causes:
            raise AlreadyCounted
        await self.uptime.before_change(table.row.guild_id)
        change = Change(self.database, table, self.now(), cause, self.random, self.saved_options)
        try:
            last_outage = max(table.row.last_outage, self.uptime.newest_id)
            got_time_back = give_back(change, self.uptime.outages_after(table.row.last_outage, table.row.guild_id))
            outcome = action(change)
            result = await outcome if inspect.isawaitable(outcome) else outcome
            if change.is_empty:
                return result
            table.row.last_outage, change.quiet = last_outage, change.quiet and not got_time_back
            if change.steps:
                follow_up(change)
                _mark_those_out(change)
                for hook in self.hooks:
                    await hook(change)
            if change.before.status == "lobby" or change.before.status != table.row.status or change.rewritten:
                for hook in self.lifecycle_hooks:
                    await hook(change)
            await change.commit()
        except BaseException as error:
            if not (isinstance(error, Refusal) and change.is_empty):
                self.forget(table.id)
            if isinstance(error, Unavailable):
                self.uptime.database_failed()
            raise
        self._publish(change)
        return result

    def _publish(self, change: Change) -> None:
        table = change.table
        HAS_STORED.set(True)
        metrics.MOVES.labels(table.row.game).inc(sum(step.entry.seat is not None for step in change.steps))
        if change.rewritten:
            self.forget(table.id)
        else:
            self._cache[table.id] = table
        if not change.quiet:
            self._tell_of_change(table)

    def _tell_of_change(self, table: Table) -> None:
        for tell in self.on_change:
            tell(table)

    async def _current(self, table_id: int) -> Table:
        table = self._cache.get(table_id) or self._damaged.get(table_id)
        if not table or (self.database.shared and await tables.revision(self.database, table_id) != table.row.revision):
            table = await self._load(table_id)
        if isinstance(table, Damaged):
            raise DamagedTable(table)
        return table

    async def _load(self, table_id: int) -> Table | Damaged:
        self.forget(table_id)
        if not (stored := await tables.load(self.database, table_id)):
            raise NoSuchTable
        undos = sum(move.seat is None and move.text.startswith(UNDO) for move in stored[2])
        is_long = len(stored[2]) * (1 + undos) > MOVES_REPLAYED_ON_THE_LOOP
        table = await asyncio.to_thread(load_table, *stored) if is_long else load_table(*stored)
        if isinstance(table, Damaged):
            await self._set_aside(table)
            return table
        self.database.set_aside.discard("table", table_id)
        self._cache[table.id] = table
        for tell in self.on_load:
            tell(table)
        return table

    async def _set_aside(self, table: Damaged) -> None:
        # The process that runs another shard's timers may be a newer release, which can read the table.
        if table.is_open and self.shards.holds(table.row.guild_id):
            await timers.hold(self.database, table.id, table.row.guild_id)
        self._damaged[table.id] = table
        if table.row.status == "cancelled" and not table.is_open:
            self.database.set_aside.discard("table", table.id)
        else:
            self.database.set_aside.add("table", table.id, table.reason)
        if table.is_open and table.row.event_id:  # Its event cannot wait for it to be mended.
            wake_event(batch := Batch(), table.row, self.now())
            await self.database.commit(batch)
        for tell in self.on_damaged:
            tell(table)


def _mark_those_out(change: Change) -> None:
    if (table := change.table).is_open:
        for seat in table.game.out - table.marked_out:
            tables.mark_out(change.batch, table.id, seat)
            table.marked_out.add(seat)


def _weight(table: Table) -> int:
    return min(CACHED_MOVES, MOVES_TO_A_TABLE + (len(table.played.steps) if table.played else 0))
