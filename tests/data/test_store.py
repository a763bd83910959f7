"""The store, on SQLite and on PostgreSQL alike."""

import asyncio

import pytest
from pydantic import BaseModel

from data import deliveries, events, outages, people, schema, tables, timers
from data.connect import connect, open_database
from data.copy import copy_rows
from data.database import Batch, Conflict
from data.documents import Documents
from data.shards import Shards
from data.tables import MoveRow, SeatRow, TableRow

pytestmark = pytest.mark.both_databases

LARGEST_ID = 2**63 - 1
AWKWARD = "'; DROP TABLE tables; -- $1 ? 🎲"


async def store(database, row, *moves):
    batch = Batch()
    tables.save(batch, row)
    for number, move in moves:
        tables.add_move(batch, row.id, number, move)
    await database.commit(batch)


def table(table_id=1, guild_id=2, **more):
    return TableRow(table_id, "psywar", guild_id, 3, "00", **more)


async def test_a_table_comes_back_as_it_was_stored(database):
    row, seats = table(LARGEST_ID, deadline=1_800_000_000.123456), [SeatRow(LARGEST_ID, AWKWARD), SeatRow(None, "Bot")]
    batch = Batch()
    tables.save(batch, row)
    tables.replace_seats(batch, row.id, seats)
    tables.add_move(batch, row.id, 1, move := MoveRow(1, AWKWARD, LARGEST_ID))
    await database.commit(batch)
    assert await tables.load(database, row.id) == (row, seats, [move])
    assert await tables.open_for(database, LARGEST_ID) == [row.id]
    assert await tables.load(database, 404) is None


async def test_of_writers_of_one_revision_only_one_counts_and_the_rest_leave_nothing(database):
    await store(database, table())
    racing = [store(database, table(revision=1), (number, MoveRow(1, "truce", None))) for number in range(1, 9)]
    results = await asyncio.gather(*racing, store(database, table(table_id=9)), return_exceptions=True)
    assert [type(result) for result in results].count(Conflict) == 7
    row, _, moves = await tables.load(database, 1)
    assert (row.revision, len(moves)) == (2, 1)
    assert await tables.revision(database, 9) == 1


async def test_a_fault_late_in_a_batch_undoes_all_of_it(database):
    await store(database, row := table(), (1, MoveRow(1, "first", None)))
    with pytest.raises(Conflict):
        await store(database, row, (1, MoveRow(1, "second", None)))
    assert await tables.revision(database, 1) == 1


async def test_each_process_sees_only_its_own_shards_work(database):
    batch = Batch()
    for shard in range(4):
        tables.save(batch, table(shard + 1, guild_id=(1_000_000_000 + shard) << 22))
        timers.put(batch, "kind", str(shard + 1), 10 - shard, guild_id=(1_000_000_000 + shard) << 22)
    await database.commit(batch)
    mine = Shards((1, 2), 4)
    assert [timer.key for timer in await timers.soonest(database, mine, ["kind", "other"], 10)] == ["3", "2"]
    assert sorted(found.id for found in await tables.open_on(database, mine)) == [2, 3]
    deliveries.save(batch := Batch(), 2, 1, None, "{}")
    await database.commit(batch)
    assert await deliveries.behind(database, mine) == [3]


@pytest.mark.parametrize(("revision", "left"), [(1, ["1"]), (2, [])])
async def test_a_tables_timer_is_called_off_only_by_one_who_has_seen_its_last_change(database, revision, left):
    await store(database, row := table())
    tables.save(batch := Batch(), row)
    timers.put(batch, "ping", "1", 30)
    timers.cancel_unless_changed(batch, "ping", row.id, revision)
    await database.commit(batch)
    assert [timer.key for timer in await timers.soonest(database, Shards(), ["ping"], 10)] == left


async def test_finishing_a_timer_spares_one_that_has_replaced_it(database):
    async def set_for(due):
        batch = Batch()
        timers.put(batch, "kind", "key", due)
        await database.commit(batch)
        return (await timers.soonest(database, Shards(), ["kind"], 5))[0]

    old, new = await set_for(1), await set_for(2)
    await timers.done(database, old)
    await timers.put_off(database, new, 7)
    assert await timers.soonest(database, Shards(), ["kind"], 5) == [new._replace(due=7, failures=1)]
    await timers.done(database, new)
    assert await timers.soonest(database, Shards(), ["kind"], 5) == []


async def test_preferences_and_documents_are_each_users_own(database):
    class Note(BaseModel):
        text: str

    notes, batch = Documents("note", Note), Batch()
    for user_id, key, text in [(1, "a", "old"), (1, "a", AWKWARD), (1, "b", "gone"), (2, "a", "other")]:
        notes.put(batch, user_id, key, Note(text=text))
    notes.delete(batch, 1, "b")
    await database.commit(batch)
    await people.prefer(database, 1, "dm_channel_id", LARGEST_ID)
    await people.prefer(database, 1, "pings", False)
    assert await notes.of(database, 1) == {"a": Note(text=AWKWARD)}
    assert await people.preferences(database, 1) == (LARGEST_ID, 0, 1, 1, 0)
    assert await people.preferences(database, 2) == (None, 1, 1, 1, 0)


async def test_a_migration_backs_up_first(database, tmp_path, monkeypatch):
    await store(database, table())
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: known | {max(known) + 1: "UPDATE tables SET game = 'new';\n"})
    await schema.migrate(database, backups=tmp_path / "backups")
    assert (await tables.load(database, 1))[0].game == "new"

    (backup,) = (tmp_path / "backups").glob("*.backup")
    earlier = await connect(str(backup))
    assert (await schema.format_of(earlier), (await tables.load(earlier, 1))[0].game) == (max(known), "psywar")
    await earlier.close()


async def test_a_newer_database_is_refused_untouched(database, location):
    await database.write("INSERT INTO migrations (number) VALUES (999)")
    with pytest.raises(schema.TooNew, match="format 999"):
        await open_database(location)
    assert await database.fetch(int, "SELECT number FROM migrations ORDER BY 1") == [*schema.migrations(), 999]


async def test_processes_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    for database in await asyncio.gather(*(open_database(url) for _ in range(3))):
        assert await database.fetch(int, "SELECT number FROM migrations") == list(schema.migrations())
        await database.close()


async def test_an_outage_is_kept_until_every_running_event_has_allowed_for_it(database):
    batch = Batch()
    for began_at in (10, 20, 30):
        outages.add(batch, 1, 0, began_at, began_at + 5)
    events.save(batch, events.Event(1, 2, 3, events.Plan(), status="break", last_outage=1))
    events.save(batch, events.Event(2, 2, 3, events.Plan(), status="over"))
    await database.commit(batch)
    await outages.prune(database, 3)
    assert [outage.id for outage in await outages.after(database, 0)] == [2, 3]


async def test_a_copy_that_fails_half_way_can_be_tried_again(database):
    async with await open_database(":memory:") as source:
        await store(source, table())
        await source.fetch(int, "PRAGMA foreign_keys = OFF")
        await source.write("INSERT INTO moves (table_id, number, seat, text) VALUES (2, 1, 1, 'of no table')")
        with pytest.raises(Conflict):
            await copy_rows(source, database, await source.layout())
        await source.write("DELETE FROM moves")
        assert await copy_rows(source, database, await source.layout()) == 1
