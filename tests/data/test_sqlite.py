"""SQLite's plans for the reads that every move makes."""

from data import deliveries, people, tables, timers
from data.shards import Shards
from tests.data.test_store import store, table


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
