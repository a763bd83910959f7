"""Builds a table from what is stored, or says which part of that is damaged."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from pydantic import JsonValue, TypeAdapter

from bot.host import votes
from bot.host.table import Person, Table
from data.tables import NO_SERVER, MoveRow, SeatRow, TableRow
from rules.core.catalog import find_game
from rules.core.match import CLOCKS

_ROW, _SEATS, _OPTIONS = TypeAdapter(TableRow), TypeAdapter(list[SeatRow]), TypeAdapter(dict[str, JsonValue])
_MOTION = re.compile(rf"end|pause|resume|clock ({'|'.join(CLOCKS)})|undo [0-9]{{1,5}}|set .+", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Damaged:
    """This is a table that cannot be loaded. Its row and seats are as they were stored, and are shown to nobody."""

    row: TableRow
    seats: list[SeatRow]
    reason: str
    """For the operator. It quotes nothing that is stored."""

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def is_open(self) -> bool:
        return self.row.ended_at is None

    def has_player(self, user_id: int) -> bool:
        return any(seat.user_id == user_id and seat.role == "player" for seat in self.seats)

    def may_be_cancelled_by(self, person: Person) -> bool:
        is_own = person.id == self.row.creator_id and (self.row.status == "lobby" or self.row.guild_id == NO_SERVER)
        return self.is_open and (is_own or person.moderates == self.row.guild_id)


def load_table(row: TableRow, seats: list[SeatRow], moves: Sequence[MoveRow]) -> Table | Damaged:
    """No error gets out, even as the cause of another, because its words may quote a secret move."""
    reason = "its game, or that version of the rules, is not installed"
    try:
        rules = find_game(row.game, row.rules_version)
        reason = "its row or its seats cannot be read"
        _check_rows(row, seats)
        reason = "its options cannot be read"
        for text in (row.options, *(seat.own_options for seat in seats)):
            _OPTIONS.validate_json(text)
        if row.asked_at:
            rules.options_model.read(json.loads(row.options))
        else:
            rules.options_model.check_each(Table(row, seats).option_values())
        reason = "its moves cannot be replayed"
        table = Table(row, seats, moves)
        _check_replay(table)
        reason = "its vote cannot be read"
        _check_vote(table)
    except Exception:
        return Damaged(row, seats, reason)
    return table


def _check_rows(row: TableRow, seats: list[SeatRow]) -> None:
    _ROW.validate_python(asdict(row))
    _SEATS.validate_python(list(map(asdict, seats)))
    is_open = row.status in ("lobby", "running")
    if row.clock not in (None, *CLOCKS) or len(seats) < row.named or is_open != (row.ended_at is None):
        raise ValueError


def _check_replay(table: Table) -> None:
    if table.row.status in ("running", "over") and table.is_running == bool(table.game.outcome):
        raise ValueError


def _check_vote(table: Table) -> None:
    if vote := votes.pending(table):
        if not (1 <= vote.proposer <= len(table.seats) and all(map(_MOTION.fullmatch, vote.motion))):
            raise ValueError
        model, typed = table.rules.options_model, votes.options_in(vote.motion)
        model.check_each({key: model.read_typed(key, text) for key, text in typed.items()})
