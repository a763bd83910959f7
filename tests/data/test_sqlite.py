"""Reads by key run on the event loop, so they must neither wait nor search."""

import asyncio
import sqlite3
from contextlib import closing

from data import deliveries, people, tables, timers
from data.shards import Shards
from tests.data.test_store import store, table


async def test_a_table_loads_while_a_commit_is_stuck_and_shows_none_of_it(database, location):
    await store(database, row := table())
    with closing(sqlite3.connect(location, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        storing = asyncio.create_task(store(database, row))
        await asyncio.sleep(0)
        assert (await tables.load(database, row.id))[0].revision == 1
        assert not storing.done()
    await storing
    assert await tables.revision(database, row.id) == 2


async def test_every_read_by_key_follows_an_index(database, monkeypatch):
    plans, fetch = [], database.fetch

    async def explain(shape, sql, *values, by_key):
        assert by_key
        plans.extend(await fetch(lambda *row: row[-1], f"EXPLAIN QUERY PLAN {sql}", *values))
        return await fetch(shape, sql, *values)

    await store(database, table())
    monkeypatch.setattr(database, "fetch", explain)
    for read in (tables.load, tables.revision, deliveries.load, people.preferences):
        await read(database, 1)
    await timers.soonest(database, Shards(), ["ping", "deadline"], 10, by_key=True)
    assert [step for step in plans if not step.startswith("SEARCH")] == ["SCAN timers USING INDEX timers_by_due"]
