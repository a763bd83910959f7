"""Things to do later. A kind and a key name each, and setting one again replaces it."""

from collections.abc import Sequence
from math import isfinite
from random import getrandbits
from typing import NamedTuple

from data.database import Batch, Database, Notification, placeholders
from data.shards import Shards

RESUME = "resume"
"""The kind of timer that tries a table again after it was set aside."""
HELD_FOR = 10**11
"""Seconds, which are thousands of years. A timer is held by adding these, so that it keeps its own time."""

_SET = """
    INSERT INTO timers (kind, key, due, guild_id, user_id, token, failures) VALUES ($1, $2, $3, $4, $5, $6, 0)
    ON CONFLICT (kind, key) DO UPDATE SET due = excluded.due, token = excluded.token, failures = 0
"""


class Timer(NamedTuple):
    """This is a stored piece of work, with the time at which it is due."""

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


def move(batch: Batch, kinds: Sequence[str], key: str, seconds: float, guild_id: int) -> None:
    """Sets each of these that exists again, that much later."""
    sql = "UPDATE timers SET due = due + $2, token = $3 WHERE key = $1 AND kind = $4"
    for kind in kinds:
        batch.add(sql, key, seconds, getrandbits(63), kind)
    if seconds < 0:  # Otherwise the scheduler wakes in time as it is.
        batch.news.append(Notification(guild_id, timer_due=0))


def cancel(batch: Batch, kind: str, key: str) -> None:
    batch.add("DELETE FROM timers WHERE kind = $1 AND key = $2", kind, key)


def cancel_unless_changed(batch: Batch, kind: str, table_id: int, revision: int) -> None:
    """A table's timer, which any later revision may have set anew."""
    is_unchanged = "EXISTS (SELECT 1 FROM tables WHERE id = $3 AND revision = $4)"
    batch.add(
        f"DELETE FROM timers WHERE kind = $1 AND key = $2 AND {is_unchanged}", kind, str(table_id), table_id, revision
    )


async def hold(database: Database, table_id: int, guild_id: int) -> None:
    """Keeps a table's timers from falling due. The new token keeps one that is running from being removed."""
    batch = Batch()
    batch.add(_SET, RESUME, str(table_id), 0, guild_id, None, 0)
    sql = f"UPDATE timers SET due = due + {HELD_FOR}, token = $2 WHERE key = $1 AND due < {HELD_FOR}"
    batch.add(sql, str(table_id), getrandbits(63))
    await database.commit(batch)


def release(batch: Batch, table_id: int) -> None:
    batch.add(f"UPDATE timers SET due = due - {HELD_FOR} WHERE key = $1 AND due >= {HELD_FOR}", str(table_id))


async def retry_held_tables(database: Database, shards: Shards, now: float) -> None:
    await database.write(f"UPDATE timers SET due = $2 WHERE kind = $1 AND {shards.condition}", RESUME, now)


def set_aside(database: Database, timer: Timer, reason: str) -> None:
    """`soonest` leaves it out, until it is set again or the bot restarts."""
    database.set_aside.add("timer", _name(timer), reason)


async def is_set(database: Database, timer: Timer) -> bool:
    """False once it has been cancelled, moved or replaced."""
    sql = "SELECT 1 FROM timers WHERE kind = $1 AND key = $2 AND token = $3"
    return bool(await database.first(int, sql, timer.kind, timer.key, timer.token))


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
    while kinds:
        spare = database.set_aside.counts()["timer"]
        found = await database.fetch(Timer, sql, *kinds, limit + spare)
        for timer in found:
            if not (isinstance(timer.due, float) and isfinite(timer.due) and isinstance(timer.failures, int)):
                set_aside(database, timer, "it cannot be read")
        if database.set_aside.counts()["timer"] == spare:  # Or else a damaged one has taken another's place.
            return [timer for timer in found if not database.set_aside.holds("timer", _name(timer))][:limit]
    return []


def _name(timer: Timer) -> str:
    return f"{timer.kind} {timer.key} (token {timer.token})"
