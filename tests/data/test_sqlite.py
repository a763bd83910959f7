"""What only SQLite does: shared commits, and the plans of the reads that every move makes."""

import asyncio

from data import deliveries, people, tables, timers
from data.database import Batch
from data.shards import Shards
from tests.data.test_store import store, table


def joining(user_id, *, can_wait):
    batch = Batch(can_wait=can_wait)
    batch.add("INSERT INTO people (user_id, pings) VALUES ($1, 0)", user_id)
    return batch


async def test_a_batch_that_can_wait_goes_with_the_next_commit(database):
    database.sharing_seconds = 3600
    waiting = asyncio.create_task(database.commit(joining(1, can_wait=True)))
    await asyncio.sleep(0)
    assert await database.fetch(int, "SELECT user_id FROM people") == []
    await database.commit(joining(2, can_wait=False))
    await waiting
    assert await database.fetch(int, "SELECT user_id FROM people") == [1, 2]


async def test_a_batch_that_can_wait_goes_alone_if_no_other_comes(database):
    database.sharing_seconds = 0.001
    await database.commit(joining(1, can_wait=True))
    assert await database.fetch(int, "SELECT user_id FROM people") == [1]


async def test_every_read_by_key_follows_an_index(database, monkeypatch):
    plans, fetch = [], database.fetch

    async def explain(shape, sql, *values):
        plans.extend(await fetch(lambda *row: row[-1], f"EXPLAIN QUERY PLAN {sql}", *values))
        return await fetch(shape, sql, *values)

    await store(database, table())
    monkeypatch.setattr(database, "fetch", explain)
    for read in (tables.load, tables.revision, deliveries.load, people.preferences):
        await read(database, 1)
    await timers.soonest(database, Shards(), ["ping", "deadline"], 10)
    assert [step for step in plans if not step.startswith("SEARCH")] == ["SCAN timers USING INDEX timers_by_due"]
