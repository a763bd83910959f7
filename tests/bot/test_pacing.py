"""The order in which waiting requests are granted."""

import asyncio
from collections import Counter

import pytest

from bot.discord_api.pacing import Pacer, Priority
from data.connect import open_database
from data.shards import Shards


async def granted(location, requests):
    async with await open_database(location) as database:
        pacer, order = Pacer(database, 1e9), []
        permits = [pacer.permit(*request) for request in requests]
        for request, permit in zip(requests, permits, strict=True):
            permit.add_done_callback(lambda _, request=request: order.append(request))
        await asyncio.gather(*permits)
        return order


async def test_what_somebody_awaits_goes_first_and_tidying_last(location):
    requests = [(priority, 1) for priority in sorted(Priority)]
    assert await granted(location, requests) == requests[::-1]


async def test_a_flood_starves_nothing(location):
    order = await granted(location, [(priority, 1) for priority in Priority for _ in range(400)])
    assert Counter(priority for priority, _ in order[:310]).keys() == set(Priority)
    assert Counter(priority for priority, _ in order[:302])[Priority.AWAITED] in range(198, 204)


async def test_a_busy_server_does_not_hold_up_a_quiet_one(location):
    order = await granted(location, [*[(Priority.BOARD, 1)] * 50, (Priority.BOARD, 2)])
    assert order.index((Priority.BOARD, 2)) == 1


@pytest.mark.slow
async def test_processes_that_share_postgres_queue_for_the_same_turns(postgres):
    url = postgres.new_database()
    async with await open_database(url, Shards((0,), 2)) as one, await open_database(url, Shards((1,), 2)) as other:
        waits = [await database.take_turn("requests", 1000) for database in (one, other, one)]
        assert waits == pytest.approx([0, 1000, 2000], abs=100)
        assert await other.take_turn("another", 1000) == pytest.approx(0, abs=0.01)
