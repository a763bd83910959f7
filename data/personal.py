"""Everything that the store holds about one person: finding it, exporting it and removing it."""

import json
from typing import TypeAlias

from data.database import Batch, Database, Value
from data.tables import TableRow

NAMELESS = "Deleted player"

Rows: TypeAlias = list[dict[str, Value]]

_OWN_COLUMNS = {
    "people": "dm_channel_id, pings, heard, dms, alerts_by_dm, language, locale",
    "documents": "kind, key, body",
    "puzzle_attempts": "day, tries, draft, solved_at, guild_id",
    "feedback": "table_id, fun, fair, comment",
    "searches": "guild_id, pace, id, game, channel_id, since, seen_at, match_id, match_game, matched_at",
    "game_alerts": "guild_id, game, told_at",
    "timers": "kind, key, due, guild_id",
    "standings": "guild_id, game, name, won, lost, drew, streak, best_streak, rated, mu, sigma",
    "rivalries": "guild_id, rival_id, game, won, lost, drew",
}
"""The columns of each table whose rows are wholly one person's."""

_SHARED_QUERIES = {
    "seats": (
        "table_id, tables.game, tables.guild_id, channel_id, status, seat, name, role, own_options, draft, "
        "tables.ended_at, score, finish, rating_before, rating_after",
        "seats JOIN tables ON tables.id = seats.table_id WHERE user_id = $1 ORDER BY table_id",
    ),
    "tables_opened": ("id, game, guild_id, channel_id", "tables WHERE creator_id = $1 ORDER BY id"),
    "events": (
        "event_id, guild_id, number, name, state, rating, seed",
        "entrants JOIN events ON events.id = event_id WHERE user_id = $1 ORDER BY event_id",
    ),
    "moves": (
        "moves.table_id, number, text, cause",
        "seats JOIN moves ON moves.table_id = seats.table_id AND moves.seat = seats.seat"
        " WHERE user_id = $1 ORDER BY moves.table_id, number",
    ),
}


async def export(database: Database, user_id: int) -> dict[str, Rows]:
    """Their own moves only, and no seed, so it holds no secret of anybody else's."""
    queries = {
        name: (columns, f"{name} WHERE user_id = $1") for name, columns in _OWN_COLUMNS.items()
    } | _SHARED_QUERIES
    stored = {name: await _rows(database, columns, source, user_id) for name, (columns, source) in queries.items()}
    return stored | {"event_rounds": await _event_rounds(database, user_id)}


async def live_tables(database: Database, user_id: int) -> list[int]:
    """Those that are open or not yet delivered, where they have any kind of seat or are the creator."""
    sql = """
        SELECT id FROM seats JOIN tables ON tables.id = seats.table_id
        WHERE user_id = $1 AND (tables.ended_at IS NULL OR delivered < revision)
        UNION SELECT id FROM tables WHERE creator_id = $1 AND (ended_at IS NULL OR delivered < revision)
    """
    return await database.fetch(int, sql, user_id)


async def some_tables(database: Database, user_id: int, limit: int) -> set[int]:
    """Empty once no table knows them."""
    seated = await database.fetch(int, "SELECT table_id FROM seats WHERE user_id = $1 LIMIT $2", user_id, limit)
    return set(
        seated or await database.fetch(int, "SELECT id FROM tables WHERE creator_id = $1 LIMIT $2", user_id, limit)
    )


def mark_rewritten(batch: Batch, row: TableRow) -> None:
    """Raises a closed table's revision, which tells other processes, and leaves nothing to deliver."""
    sql = """
        UPDATE tables SET revision = revision + 1, delivered = delivered + 1, creator_id = $3, options = $4
        WHERE id = $1 AND revision = $2
    """
    batch.guard(sql, row.id, row.revision, row.creator_id, row.options)


def vacate_seat(batch: Batch, table_id: int, seat: int, cause: int | None) -> None:
    """Its moves and result stay. `cause` replaces the ids of the messages that made them, which lead to the person."""
    sql = """
        UPDATE seats SET user_id = NULL, name = $3, own_options = '{}', draft = '',
            rating_before = NULL, rating_after = NULL, guild_id = NULL, game = NULL
        WHERE table_id = $1 AND seat = $2
    """
    batch.add(sql, table_id, seat, NAMELESS)
    batch.add("UPDATE moves SET cause = $3 WHERE table_id = $1 AND seat = $2", table_id, seat, cause)


def blank_moves(batch: Batch, table_id: int, seat: int | None) -> None:
    """Of one seat, or with None of every seat."""
    batch.add("UPDATE moves SET text = '' WHERE table_id = $1 AND seat = COALESCE($2, seat)", table_id, seat)


def delete_the_rest(batch: Batch, user_id: int) -> None:
    for name in _OWN_COLUMNS:
        batch.add(f"DELETE FROM {name} WHERE user_id = $1", user_id)
    batch.add("DELETE FROM rivalries WHERE rival_id = $1", user_id)


async def _event_rounds(database: Database, user_id: int) -> Rows:
    """These say more than their seats, since a bye has no table and an organiser may correct a result."""
    sql = """
        SELECT pairings.event_id, round, entrants.number, pairings.entrants, results
        FROM entrants JOIN pairings ON pairings.event_id = entrants.event_id
        WHERE user_id = $1 ORDER BY pairings.event_id, round
    """
    rounds: Rows = []
    for event_id, round_number, own, entrants, results in await database.fetch(lambda *row: row, sql, user_id):
        if own in (seated := json.loads(entrants)):
            result = "bye" if len(seated) == 1 else results and json.loads(results)[seated.index(own)]
            rounds.append({"event_id": event_id, "round": round_number, "result": result})
    return rounds


async def _rows(database: Database, columns: str, source: str, user_id: int) -> Rows:
    keys = [column.rpartition(".")[2] for column in columns.split(", ")]
    return await database.fetch(
        lambda *values: dict(zip(keys, values, strict=True)), f"SELECT {columns} FROM {source}", user_id
    )
