"""How finished games went, for the playtest reports. Nothing here is replayed, and nothing names a player."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from data.database import Database, placeholders
from data.feedback import Feedback
from data.tables import Finish
from rules.core.match import RESIGN, TIMEOUT
from rules.core.undo import UNDO

TABLES_AT_ONCE = 200
"""So that no move waits long for the database."""


@dataclass(slots=True)
class Played:
    """This sums up one finished table."""

    id: int
    guild_id: int
    rules_version: int
    options: str
    named: int
    finishes: dict[int, Finish] = field(default_factory=dict)
    """By seat, bystanders included."""
    moves: int = 0
    """Without those that were taken back."""
    resignations: int = 0
    options_voted: int = 0
    feedback: list[Feedback] = field(default_factory=list)


async def games(
    database: Database, game: str, *, with_computers: bool, guild_id: int | None = None, limit: int | None = None
) -> list[Played]:
    """Returns the games with a computer in some seat, or else those with none. The newest comes first."""
    sql = f"""
        SELECT id, guild_id, rules_version, options, named FROM tables
        WHERE game = $1 {"" if guild_id is None else "AND guild_id = $2"} AND ended_at IS NOT NULL AND status = 'over'
        AND {"" if with_computers else "NOT"} EXISTS (SELECT 1 FROM seats WHERE table_id = id AND level IS NOT NULL)
        ORDER BY ended_at DESC, id DESC {f"LIMIT {limit}" if limit else ""}
    """
    found = await database.fetch(Played, sql, game, *([] if guild_id is None else [guild_id]))
    for first in range(0, len(found), TABLES_AT_ONCE):
        await _fill_in(database, {played.id: played for played in found[first : first + TABLES_AT_ONCE]})
    return found


async def _fill_in(database: Database, by_id: Mapping[int, Played]) -> None:
    def add_finish(table_id: int, seat: int, finish: Finish) -> None:
        by_id[table_id].finishes[seat] = finish

    def add_counts(table_id: int, moves: int, resignations: int, options_voted: int) -> None:
        played = by_id[table_id]
        played.moves, played.resignations, played.options_voted = moves, resignations, options_voted

    def add_feedback(table_id: int, fun: int | None, fair: int | None, comment: str) -> None:
        by_id[table_id].feedback.append(Feedback(fun, fair, comment))

    these = f"table_id IN ({placeholders(len(by_id))})"
    undone = f"CASE WHEN seat IS NULL AND text LIKE '{UNDO} %' THEN CAST(SUBSTR(text, {len(UNDO) + 2}) AS INTEGER) END"
    counts = f"""
        SELECT table_id, COUNT(seat) - COALESCE(SUM({undone}), 0),
            COUNT(*) FILTER (WHERE text IN ('{RESIGN}', '{TIMEOUT}{RESIGN}')),
            COUNT(*) FILTER (WHERE seat IS NULL AND text LIKE 'set %')
        FROM moves WHERE {these} GROUP BY table_id
    """
    await database.fetch(add_finish, f"SELECT table_id, seat, finish FROM seats WHERE {these}", *by_id)
    await database.fetch(add_counts, counts, *by_id)
    await database.fetch(add_feedback, f"SELECT table_id, fun, fair, comment FROM feedback WHERE {these}", *by_id)
