"""Tables, their seats and their moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from data.database import Batch, Database, placeholders
from data.shards import Shards

Status: TypeAlias = Literal["lobby", "running", "over", "cancelled"]
Role: TypeAlias = Literal["invited", "player", "bystander"]
Finish: TypeAlias = Literal["won", "lost", "drew", "abandoned"]

NO_SERVER = 0
"""The `guild_id` of a table in a person's DM with the bot. It falls to shard 0, as DMs do."""


@dataclass(slots=True)
class TableRow:
    """This is a table as it is stored. Its fields are the names of the columns."""

    id: int
    """The id of the interaction that opened it, so a second delivery of that opens nothing."""
    game: str
    guild_id: int
    channel_id: int
    seed: str
    rematch_of: int | None = None
    revision: int = 0
    creator_id: int | None = None
    status: Status = "lobby"
    options: str = "{}"
    """JSON: in the lobby those that were chosen, and from the start all of them."""
    clock: str | None = None
    """None in a lobby that leaves it to the number of players."""
    named: int = 0
    """How many seats it began with."""
    asked_at: float = 0
    deadline: float | None = None
    """Of the lobby, of the decision in hand, or of a game that has no decisions."""
    prompted: int | None = None
    """The seat whose own press brought the decision in hand, and which so needs no telling."""
    vote: str | None = None
    ended_at: float | None = None
    rules_version: int = 1
    language: str = "en"
    """Of all that the channel sees."""
    server_language: str = "en"
    """The server's, as it was when `language` was set. The lobby names a language that differs from it."""
    by_invitation: int = 0
    """1 once its lobby has invited or removed someone. If it is hidden, nobody else can then join."""
    waiting_checksum: int | None = None
    """Of someone who deleted their data when they had to wait for another speaker. The next move removes it."""
    last_outage: int = 0
    """The newest outage that its deadlines allow for."""
    house_rules: int = 0
    """1 if it is not rated: it began under no named rule set or with unequal players, or a move was taken back."""
    event_id: int | None = None
    """Of the event that made it."""
    variants: str = "{}"
    """JSON: the server's variants that its lobby offers, and from the start only the one that is played."""


@dataclass(slots=True)
class SeatRow:
    """This is a seat as it is stored, with the person or computer in it."""

    user_id: int | None
    """None for a computer, and for someone who has deleted their data."""
    name: str
    role: Role = "player"
    level: str | None = None
    """A computer's."""
    own_options: str = "{}"
    """JSON: this player's values for the options that go by seat."""
    draft: str = ""
    """A move that is still being put together by pressing."""
    draft_decision: int = 0
    rating_before: int | None = None
    rating_after: int | None = None
    """Both are set when a rated table ends."""


class MoveRow(NamedTuple):
    """This is one entry of a table's record, as it is stored."""

    seat: int | None
    text: str
    cause: int | None
    """The id of the interaction or message that made it."""


class OpenTable(NamedTuple):
    """This says which game an open table plays, and where its board is."""

    id: int
    game: str
    channel_id: int
    board_id: int | None


class TableSummary(NamedTuple):
    """This holds what the limits on new tables, and lists of tables, need to know of an open one."""

    game: str
    channel_id: int
    creator_id: int | None
    status: Status
    options: str
    id: int


_TABLE = [field.name for field in fields(TableRow)]
_CHANGING = _TABLE[_TABLE.index("revision") :]
_SEAT = [field.name for field in fields(SeatRow)]
_INSERT_TABLE = f"INSERT INTO tables ({', '.join(_TABLE)}) VALUES ({placeholders(len(_TABLE))})"
_UPDATE_TABLE = (
    f"UPDATE tables SET {', '.join(f'{column} = ${number}' for number, column in enumerate(_CHANGING, 2))}"
    " WHERE id = $1 AND revision = $2 - 1"
)
_INSERT_SEAT = f"INSERT INTO seats (table_id, seat, {', '.join(_SEAT)}) VALUES ({placeholders(len(_SEAT) + 2)})"
_SELECT_TABLE = f"SELECT {', '.join(_TABLE)} FROM tables WHERE id = $1"
_SELECT_SEATS = f"SELECT {', '.join(_SEAT)} FROM seats WHERE table_id = $1 ORDER BY seat"
_SELECT_MOVES = "SELECT seat, text, cause FROM moves WHERE table_id = $1 ORDER BY number"
_CLOSE_SEATS = "UPDATE seats SET ended_at = $2, draft = '', finish = NULL WHERE table_id = $1"
_table_values, _changing_values, _seat_values = attrgetter(*_TABLE), attrgetter(*_CHANGING), attrgetter(*_SEAT)


def save(batch: Batch, row: TableRow) -> None:
    """Store the row as its next revision, or conflict with whoever stored that revision first."""
    row.revision += 1
    if row.revision == 1:
        batch.add(_INSERT_TABLE, *_table_values(row))
    else:
        batch.guard(_UPDATE_TABLE, row.id, *_changing_values(row))


def add_seat(batch: Batch, table_id: int, number: int, seat: SeatRow) -> None:
    batch.add(_INSERT_SEAT, table_id, number, *_seat_values(seat))


def replace_seats(batch: Batch, table_id: int, seats: Sequence[SeatRow]) -> None:
    batch.add("DELETE FROM seats WHERE table_id = $1", table_id)
    for number, seat in enumerate(seats, 1):
        add_seat(batch, table_id, number, seat)


def save_draft(batch: Batch, table_id: int, number: int, seat: SeatRow) -> None:
    sql = "UPDATE seats SET draft = $3, draft_decision = $4 WHERE table_id = $1 AND seat = $2"
    batch.add(sql, table_id, number, seat.draft, seat.draft_decision)


def add_move(batch: Batch, table_id: int, number: int, move: MoveRow) -> None:
    batch.add(
        "INSERT INTO moves (table_id, number, seat, text, cause) VALUES ($1, $2, $3, $4, $5)", table_id, number, *move
    )


def rewrite_move(batch: Batch, table_id: int, number: int, text: str) -> None:
    batch.add("UPDATE moves SET text = $3 WHERE table_id = $1 AND number = $2", table_id, number, text)


def mark_out(batch: Batch, table_id: int, number: int) -> None:
    """A seat that is out has lost already, though its table goes on."""
    batch.add("UPDATE seats SET finish = 'lost' WHERE table_id = $1 AND seat = $2", table_id, number)


def cancel_damaged(batch: Batch, table_id: int, now: float) -> None:
    """Closes an open table that cannot be loaded. Its moves and options stay."""
    sql = """
        UPDATE tables SET status = 'cancelled', ended_at = $2, deadline = NULL, vote = NULL, revision = revision + 1
        WHERE id = $1 AND ended_at IS NULL
    """
    batch.guard(sql, table_id, now)
    batch.add(_CLOSE_SEATS, table_id, now)
    batch.add("DELETE FROM timers WHERE key = $1", str(table_id))


def close_seats(batch: Batch, row: TableRow, results: Mapping[int, tuple[int, Finish]]) -> None:
    """`results` holds each seat's score and finish, and is empty for a cancelled table."""
    batch.add(_CLOSE_SEATS, row.id, row.ended_at)
    for seat, result in results.items():
        batch.add("UPDATE seats SET score = $3, finish = $4 WHERE table_id = $1 AND seat = $2", row.id, seat, *result)


async def load(database: Database, table_id: int) -> tuple[TableRow, list[SeatRow], list[MoveRow]] | None:
    while row := await database.first(TableRow, _SELECT_TABLE, table_id):
        seats = await database.fetch(SeatRow, _SELECT_SEATS, table_id)
        moves = await database.fetch(MoveRow, _SELECT_MOVES, table_id)
        # Another process may have written between these reads.
        if not database.shared or await revision(database, table_id) == row.revision:
            return row, seats, moves
    return None


async def revision(database: Database, table_id: int) -> int | None:
    return await database.first(int, "SELECT revision FROM tables WHERE id = $1", table_id)


async def open_on(database: Database, shards: Shards) -> list[OpenTable]:
    sql = f"SELECT id, game, channel_id, board_id FROM tables WHERE ended_at IS NULL AND {shards.condition}"
    return await database.fetch(OpenTable, sql)


async def open_in(database: Database, guild_id: int) -> list[OpenTable]:
    sql = "SELECT id, game, channel_id, board_id FROM tables WHERE guild_id = $1 AND ended_at IS NULL"
    return await database.fetch(OpenTable, sql, guild_id)


async def summaries_in(database: Database, guild_id: int) -> list[TableSummary]:
    sql = f"SELECT {', '.join(TableSummary._fields)} FROM tables WHERE guild_id = $1 AND ended_at IS NULL"
    return await database.fetch(TableSummary, sql, guild_id)


async def count_in_dm(database: Database, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM tables WHERE creator_id = $1 AND ended_at IS NULL AND guild_id + 0 = $2"
    return await database.first(int, sql, user_id, NO_SERVER) or 0  # The sum keeps it off the index by server.


async def open_for(database: Database, user_id: int) -> list[int]:
    """The open tables that someone has joined or created, oldest first."""
    sql = """
        SELECT table_id FROM seats WHERE user_id = $1 AND ended_at IS NULL AND role = 'player'
        UNION SELECT id FROM tables WHERE creator_id = $1 AND ended_at IS NULL
        ORDER BY 1
    """
    return await database.fetch(int, sql, user_id)


async def out_of(database: Database, user_id: int) -> list[int]:
    """The open tables that go on without someone."""
    sql = "SELECT table_id FROM seats WHERE user_id = $1 AND ended_at IS NULL AND finish IS NOT NULL"
    return await database.fetch(int, sql, user_id)


async def open_rematch(database: Database, table_id: int) -> int | None:
    return await database.first(int, "SELECT id FROM tables WHERE rematch_of = $1 AND ended_at IS NULL", table_id)
