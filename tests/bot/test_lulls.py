"""Against a clock of the test's own, so that a slow machine changes nothing."""

import asyncio

import pytest

from bot.host import lulls
from bot.host.lulls import LITTLE_WORK, LONGEST_WAIT, Commits, Lulls


class Machine:
    def __init__(self):
        self.seconds = 1.0

    async def work(self, turns):
        for _ in range(turns):
            self.seconds += 2 * LITTLE_WORK
            await asyncio.sleep(0)


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    for clock in ("perf_counter", "process_time"):
        monkeypatch.setattr(lulls, clock, lambda: machine.seconds)
    return machine


async def test_work_that_can_wait_goes_once_the_rush_is_over(machine):
    waiting = asyncio.create_task(Lulls(Commits()).wait())
    await machine.work(10)
    assert not waiting.done()
    await waiting


async def test_an_endless_rush_holds_it_up_only_for_a_while(machine):
    waiting = asyncio.create_task(Lulls(Commits()).wait())
    await machine.work(round(LONGEST_WAIT / LITTLE_WORK))
    assert waiting.done()


async def test_it_lets_the_answer_to_a_stored_move_go_first(machine, monkeypatch):
    monkeypatch.setattr(lulls, "QUICK_COMMIT", 60)
    commits = Commits()
    with commits.one_more():
        waiting = asyncio.create_task(Lulls(commits).wait())
        await asyncio.sleep(0.01)
        assert not waiting.done()
    await waiting


async def test_a_slow_database_does_not_hold_it_up(machine):
    commits, order = Commits(), []
    lull = Lulls(commits)

    async def go(number):
        await lull.wait()
        order.append(number)

    with commits.one_more():
        await asyncio.gather(*map(go, range(5)))
    assert order == [0, 1, 2, 3, 4]
