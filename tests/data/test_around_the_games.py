"""What the commands around the games need of the store."""

import asyncio

import pytest

from data import departures, history, personal, seasons, servers, standings
from data.database import Conflict
from data.history import Finished, Search
from data.standings import Standing


async def test_no_command_reads_a_whole_table_or_sorts_a_history(database, monkeypatch):
    plans, fetch = [], database.fetch

    async def explain(shape, sql, *values, **_):
        plans.extend(await fetch(lambda *row: row[-1], f"EXPLAIN QUERY PLAN {sql}", *values))
        return []

    monkeypatch.setattr(database, "fetch", explain)
    standing = Standing(1, "life", "Ann", rated=1, mu=25.0)
    for search in (Search(1), Search(1, 2), Search(1, None, "life"), Search(1, 2, "life")):
        for place in ({}, {"past": 3}, {"past": 3, "newer": True}):
            await history.page(database, search, 7, **place)
    await standings.leaders(database, 1, "life", 0, 10)
    await seasons.last_result(database, 1, None, 2.0)
    await seasons.name_of(database, 1, 2)
    await standings.latest_ratings(database, 1, standing, 50)
    assert not [step for step in plans if "TEMP B-TREE" in step]

    await history.finishers(database, Finished(1, "life", 1, 0, 2))
    await standings.in_game(database, 1, "life", [1, 2])
    await standings.of(database, 1, 2)
    await standings.rank(database, 1, standing)
    await standings.chief_rivals(database, 1, 2, 5)
    await standings.head_to_head(database, 1, 2, 3)
    await seasons.scores(database, 1, None, 1.0, 2.0)
    await servers.settings(database, 1)
    await departures.some_closed_tables(database, 1, 50)
    for read in (personal.export, personal.live_tables):
        await read(database, 1)
    assert {step for step in plans if step.startswith("SCAN") and "subquery" not in step} == {"SCAN chief"}


@pytest.mark.both_databases
async def test_one_managers_change_never_undoes_anothers(database):
    games = ["life", "kodo", "poker"]
    changes = (
        servers.change(database, 1, lambda settings, game=game: settings.games_off.append(game)) for game in games
    )
    results = dict(zip(games, await asyncio.gather(*changes, return_exceptions=True), strict=True))
    stored = (await servers.settings(database, 1)).games_off
    assert stored
    assert sorted(stored) == sorted(game for game, result in results.items() if not isinstance(result, Conflict))
