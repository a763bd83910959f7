"""A finished table as anyone may see it. Everything here is drawn from what its game exports, never from its moves."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Self

from bot.host.table import Table
from data import tables
from data.database import Database
from data.tables import NO_SERVER, MoveRow, SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.game import AnyGame, Entry
from rules.core.i18n import tr
from rules.core.options import Options, Trait
from rules.core.record import Record
from rules.core.refusals import Illegal
from rules.core.undo import still_counting


class Archived:
    """This replays a finished table. It shares nothing with the host, so it may run on another thread.

    Have the host load the table first. If it is damaged, the errors here would quote its moves.
    """

    def __init__(self, row: TableRow, seats: list[SeatRow], moves: list[MoveRow]) -> None:
        self.row, self.seats = row, seats
        self._stored = [Entry(move.seat, move.text) for move in moves]

    @classmethod
    async def load(cls, database: Database, guild_id: int, table_id: int) -> Self:
        """A running table has secrets, and a cancelled one may have been cancelled to get at them."""
        stored = await tables.load(database, table_id)
        if not stored or stored[0].guild_id != guild_id or stored[0].status != "over":
            if guild_id == NO_SERVER:
                raise Illegal(tr("This DM has no such finished table. One from a server opens in its /history."))
            raise Illegal(tr("This server has no such finished table."))
        return cls(*stored)

    @property
    def rules(self) -> type[AnyGame]:
        return find_game(self.row.game, self.row.rules_version)

    @cached_property
    def options(self) -> Options:
        return self.rules.options_model.read(json.loads(self.row.options))

    @cached_property
    def entries(self) -> list[Entry]:
        """The game as it was played in the end, without the moves that were taken back."""
        return list(still_counting(self.rules.for_export(self.options, self.row.named, self._stored)).values())

    def record(self) -> Record:
        names = [seat.name for seat in self.seats]
        return Record.of(self.rules, self.options, self.row.named, names, self.row.seed, self._stored)

    def positions(self) -> Iterator[Table]:
        """One table over and over: as it was set up, and then after each move. A hidden game is shown in full."""
        in_view = self.options.model_copy(update=dict.fromkeys(self.options.marked(Trait.HIDES), False))
        table = Table(replace(self.row, status="running", ended_at=None, options=in_view.model_dump_json()), self.seats)
        yield table
        for entry in self.entries:
            table.match.apply(entry, table.names)
            if table.game.outcome:
                table.row = self.row
            yield table
