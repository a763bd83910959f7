"""Outages that a simulated Discord cannot make: crashes, a failing database and several processes."""

import time

import pytest

from bot.host.uptime import LONGEST_SILENCE, Uptime
from data.connect import open_database
from data.shards import Shards

pytestmark = pytest.mark.both_databases
ON_SHARD = [shard << 22 for shard in range(4)]


class Machine:
    """Its wall clock and its monotonic one move only by `wait`."""

    def __init__(self, database):
        self.database, self.elapsed = database, 0

    def wait(self, seconds):
        self.elapsed += seconds

    async def start(self, *shard_ids, count=1):
        uptime = Uptime(self.database, lambda: 1000 + self.elapsed, Shards(shard_ids or (0,), count))
        uptime.connected()
        await uptime.beat()
        return uptime


@pytest.fixture
async def machine(location, monkeypatch):
    async with await open_database(location) as database:
        machine, started = Machine(database), time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: started() + machine.elapsed)
        yield machine


def lost(uptime, guild_id=0):
    return [outage.seconds for outage in uptime.outages_after(0, guild_id)]


async def test_a_crash_counts_from_the_last_heartbeat(machine):
    crashed = await machine.start()
    machine.wait(5)
    await crashed.beat()
    machine.wait(115)
    assert lost(await machine.start()) == [115]


async def test_a_frozen_process_and_a_failed_database_count_from_the_last_heartbeat(machine):
    uptime = await machine.start()
    machine.wait(LONGEST_SILENCE + 1)
    await uptime.check()
    machine.wait(3)
    uptime.database_failed()
    machine.wait(4)
    await uptime.beat()
    assert lost(uptime) == [LONGEST_SILENCE + 1, 7]


async def test_a_crash_while_the_gateway_is_down_counts_from_the_disconnection(machine):
    crashed = await machine.start()
    crashed.disconnected()
    machine.wait(10)
    await crashed.beat()
    machine.wait(10)
    assert lost(await machine.start()) == [20]


async def test_an_outage_is_only_for_its_shards_servers_even_after_their_number_changes(machine):
    healthy, _ = await machine.start(0, count=2), await machine.start(1, count=2)
    machine.wait(10)
    await healthy.stop()
    machine.wait(50)
    await machine.start(0, 1, count=4)
    other = await machine.start(2, 3, count=4)
    assert [lost(other, guild_id) for guild_id in ON_SHARD] == [[50], [60], [50], [60]]
