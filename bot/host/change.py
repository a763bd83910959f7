"""One change to one table: all of it is stored in one transaction, or none of it counts."""

from collections.abc import Awaitable, Callable, Iterator
from copy import copy
from random import Random, SystemRandom
from typing import TypeAlias

from pydantic import JsonValue

from bot.host.table import Table, time_of
from data import tables, timers
from data.database import Batch, Database, Notification
from data.tables import MoveRow, SeatRow
from rules.core.events import Event
from rules.core.match import Step
from rules.core.names import Seat

SECURE = SystemRandom()
"""Where seeds and seatings come from, unless a test gives its own."""

SavedOptions: TypeAlias = Callable[[str, int], Awaitable[dict[str, JsonValue]]]
"""Given a game's key and a user's id, it finds what they have saved for the options that go by seat."""


async def nothing_saved(game: str, user_id: int) -> dict[str, JsonValue]:
    return {}


class Change:
    """This collects one change. Alter `table.row` or play on `table.match`, and put any other write in `batch`."""

    def __init__(
        self,
        database: Database,
        table: Table,
        now: float,
        cause: int | None,
        random: Random = SECURE,
        saved_options: SavedOptions = nothing_saved,
    ) -> None:
        self.database, self.table, self.now, self.cause, self.random = database, table, now, cause, random
        self.saved_options = saved_options
        self.batch = Batch()
        self.before = copy(table.row)
        self.first_step = len(table.played.steps) if table.played else 0
        self.decision_before = table.played.game.decision if table.played else None
        self.out_before = frozenset(table.played.game.out if table.played else ())
        self.pressed_by: Seat | None = None
        """The seat that will see this change as the answer to its own press."""
        self.quiet = False
        """Nobody but its maker can see a difference, so there is nothing to deliver."""
        self.unrated = False
        """It ends the game early without the players' consent, so the result must not move their ratings."""
        self.rewritten = False
        """What is stored no longer matches the table in memory, which must be loaded again."""

    @property
    def steps(self) -> list[Step]:
        return self.table.played.steps[self.first_step :] if self.table.played else []

    @property
    def events(self) -> Iterator[Event]:
        return (event for step in self.steps for event in step.events)

    @property
    def is_empty(self) -> bool:
        return not (self.batch.statements or self.steps) and self.table.row == self.before

    @property
    def ended_the_game(self) -> bool:
        return self.table.row.status == "over" != self.before.status

    def reseat(self, seats: list[SeatRow]) -> None:
        self.table.seat(seats)
        tables.replace_seats(self.batch, self.table.id, seats)

    def set_timer(self, kind: str, due: float | None) -> None:
        if due is None:
            timers.cancel(self.batch, kind, str(self.table.id))
        else:
            timers.put(self.batch, kind, str(self.table.id), due, guild_id=self.table.row.guild_id)

    def redact(self, number: int) -> None:
        """Take its player's own words out of a stored move."""
        text = self.table.match.steps[number].entry.text
        if (redacted := self.table.rules.redacted(number, text)) != text:
            tables.rewrite_move(self.batch, self.table.id, number, redacted)
            self.rewritten = True

    async def commit(self) -> None:
        whole = Batch(news=self.batch.news)
        if not self.quiet:
            whole.news.append(Notification(self.table.row.guild_id, self.table.id))
        tables.save(whole, self.table.row)
        for number, (entry, _) in enumerate(self.steps, self.first_step):
            if number:  # The set-up is step 0, and follows from the seed.
                tables.add_move(whole, self.table.id, number, MoveRow(*entry, self.cause))
        whole.statements += self.batch.statements
        await self.database.commit(whole)
        if self.cause and self.steps:
            self.table.causes.add(self.cause)
            self.table.moved_at |= {seat: time_of(self.cause) for (seat, _), _ in self.steps if seat}
