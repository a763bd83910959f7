"""Things to do later. A kind and a key name each, and setting one again replaces it."""

from collections.abc import Sequence
from random import getrandbits
from typing import NamedTuple

from data.database import Batch, Database, Notification, placeholders
from data.shards import Shards

_SET = """
    INSERT INTO timers (kind, key, due, guild_id, user_id, token, failures) VALUES ($1, $2, $3, $4, $5, $6, 0)
    ON CONFLICT (kind, key) DO UPDATE SET due = excluded.due, token = excluded.token, failures = 0
"""


class Timer(NamedTuple):
    kind: str
    key: str
    due: float
    user_id: int | None
    token: int
    """Tells this setting from a later one of the same name, and makes a stable nonce."""
    failures: int


def put(batch: Batch, kind: str, key: str, due: float, *, guild_id: int = 0, user_id: int | None = None) -> None:
    """The process that holds the server runs it. One with a `user_id` goes when that user deletes their data."""
    batch.add(_SET, kind, key, due, guild_id, user_id, getrandbits(63))
    batch.news.append(Notification(guild_id, timer_due=due))


def cancel(batch: Batch, kind: str, key: str) -> None:
    batch.add("DELETE FROM timers WHERE kind = $1 AND key = $2", kind, key)


def cancel_unless_changed(batch: Batch, kind: str, table_id: int, revision: int) -> None:
    """A table's timer, which any later revision may have set anew."""
    is_unchanged = "EXISTS (SELECT 1 FROM tables WHERE id = $3 AND revision = $4)"
    batch.add(
        f"DELETE FROM timers WHERE kind = $1 AND key = $2 AND {is_unchanged}", kind, str(table_id), table_id, revision
    )


async def done(database: Database, timer: Timer) -> None:
    await database.write("DELETE FROM timers WHERE kind = $1 AND key = $2 AND token = $3", *timer[:2], timer.token)


async def put_off(database: Database, timer: Timer, due: float) -> None:
    sql = "UPDATE timers SET due = $4, failures = failures + 1 WHERE kind = $1 AND key = $2 AND token = $3"
    await database.write(sql, timer.kind, timer.key, timer.token, due)


async def soonest(database: Database, shards: Shards, kinds: Sequence[str], limit: int) -> list[Timer]:
    # The concatenation keeps SQLite on the index by time.
    sql = f"""
        SELECT kind, key, due, user_id, token, failures FROM timers
        WHERE kind || '' IN ({placeholders(len(kinds))}) AND {shards.condition} ORDER BY due LIMIT ${len(kinds) + 1}
    """
    return await database.fetch(Timer, sql, *kinds, limit) if kinds else []
