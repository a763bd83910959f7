"""Real processes that share one PostgreSQL. DMs reach shard 0, and every table here is on shard 1."""

import asyncio
from contextlib import AsyncExitStack
from itertools import cycle

import pytest

from bot.interactions.router import NOT_STORED
from data.connect import open_database
from tests.wire.audit import audit
from tests.wire.bot_under_test import busy, finish
from tests.wire.events import SwissPlayers
from tests.wire.fake_discord import FakeDiscord
from tests.wire.players import RandomPlayers, settled
from tests.wire.process import KILLS, BotProcess, eventually, until


class Fleet(AsyncExitStack):
    def __init__(self, discord, url, records):
        super().__init__()
        self.discord, self.url, self.records, self.workers = discord, url, records, []

    async def worker(self, shard):
        arguments = ("run", "--shards", str(shard), "--shard-count", "2")
        worker = BotProcess(self.discord, self.url, arguments, forks=True, HUZZAH_REQUESTS_PER_SECOND="0")
        self.workers.append(await self.enter_async_context(worker))
        return worker

    async def table(self, game="psywar", *, shard=1, **options):
        channel = self.discord.add_channel(self.discord.add_guild(shard=shard))
        people = [self.discord.add_person(name) for name in ("Ann", "Bob")]
        players = RandomPlayers(self.discord, self.records, game, channel, people)
        await players.open({"clock": "daily", **options})
        await players.begin()
        return players


@pytest.fixture
async def fleet(postgres):
    url = postgres.new_database()
    async with (
        FakeDiscord(shards=2, patience=120) as discord,
        await open_database(url) as records,
        Fleet(discord, url, records) as fleet,
    ):
        await asyncio.gather(*[(await fleet.worker(shard)).start([shard]) for shard in (0, 1)])
        yield fleet
    for worker in fleet.workers:
        assert "Traceback" not in worker.output, worker.output


async def hand(players, person):
    seat = players.table.seat_of(person.id)

    async def stored():
        shown = (await players.shown()).hands.get(seat)
        return shown and person.dm.messages.get(shown.message_id)

    return await eventually(stored, "a hand")


def was_refused(fleet, press):
    """By what was sent in answer, since the other process may have redrawn that message by now."""
    answers = [request for request in fleet.discord.requests if press.token in request.path]
    return any("did not count" in str(answer.body) for answer in answers)


async def board_says(players, words):
    async def says():
        return words in (await players.board()).text

    await eventually(says, f"the board to say {words!r}")


async def test_a_move_by_dm_updates_a_board_on_the_other_shard_and_racing_moves_count_once(fleet):
    players = await fleet.table()
    ann, bob = players.people
    await settled(ann.press(await hand(players, ann), "All defence"))
    await board_says(players, "Decided: Ann")

    # Bob presses in his DM and in the channel at once, so each process gets one press.
    for finished_round in (1, 2, 3):
        panel, dm = (await settled(bob.press(await players.board(), "My plan"))).original, await hand(players, bob)
        await until(lambda dm=dm, number=finished_round: f"**Round {number}**" in dm.text, "the round's hand")
        presses = await asyncio.gather(*map(settled, [bob.press(dm, "All defence"), bob.press(panel, "All defence")]))
        assert sorted(was_refused(fleet, press) for press in presses) == [False, True]
        await settled(ann.slash(ann.dm, "psywar move", move="100 defence"))
    await players.read()
    assert len(players.moves) == 7
    await finish([players], 0)
    await audit(players)
    assert [request.method for request in fleet.discord.requests].count("PUT") == 1


async def test_the_servers_process_runs_the_computer_for_a_move_that_the_other_took(fleet):
    channel = fleet.discord.add_channel(fleet.discord.add_guild(shard=1))
    ann = fleet.discord.add_person("Ann")
    board = (await settled(ann.slash(channel, "exalted start", computer="easy", charms=False))).original
    await until(lambda: "Decided: Easy bot" in board.text, "the computer's bid")
    ann.say(ann.dm, "bid 1")
    await until(lambda: "Decided" not in board.text and "Waiting for **Ann**" in board.text, "Ann's next move")


@pytest.mark.parametrize("shard", [0, 1])
async def test_a_standby_takes_over_from_a_killed_worker_and_nothing_is_lost(fleet, shard):
    standby = await fleet.worker(shard)
    await standby.launch()
    groups = [await fleet.table(), await fleet.table("poker", life=30), await fleet.table("elementism", shard=0)]
    await until(lambda: "Standing by" in standby.output, "the standby")
    sessions = fleet.discord.gateway.sessions
    assert len(sessions) == 2
    earlier = set(sessions)
    async with busy(groups):
        await until(lambda: sum(len(players.attempts) for players in groups) > 8, "some play")
        await fleet.workers[shard].kill()
    await until(lambda: set(fleet.discord.gateway.sessions) - earlier, "the standby to take over")
    await finish(groups, 5)
    await audit(*groups)


async def test_restarting_postgres_in_mid_game_loses_nothing(fleet, postgres):
    players = await fleet.table()
    ann, bob = players.people
    await settled(ann.press(await hand(players, ann), "All defence"))
    bobs_hand = await hand(players, bob)
    await asyncio.to_thread(postgres.stop)
    try:
        assert NOT_STORED in (await settled(bob.press(bobs_hand, "All defence"))).text
        assert NOT_STORED in (await settled(bob.slash(players.channel, "psywar move", move="truce"))).text
    finally:
        await asyncio.to_thread(postgres.start)
    await settled(bob.press(bobs_hand, "All defence"))
    await board_says(players, "**Round 2**")
    await until(lambda: all("The database is back" in worker.output for worker in fleet.workers), "both to be back")
    await finish([players], 5)
    await audit(players)


async def test_processes_take_turns_to_identify(postgres):
    async with FakeDiscord(shards=2) as discord, Fleet(discord, postgres.new_database(), None) as fleet:
        discord.gateway.max_concurrency = 1
        await asyncio.gather(*[(await fleet.worker(shard)).start([shard]) for shard in (0, 1)])
    first, second = discord.gateway.identified_at
    assert second - first > 4


async def test_a_game_in_a_dm_is_run_by_shard_0(fleet):
    ann = fleet.discord.add_person("Ann")
    await fleet.workers[1].stop()
    await settled(ann.slash(ann.dm, "othello start"))
    await settled(ann.slash(ann.dm, "othello move", move="a1"))

    async def is_answered():
        sql = "SELECT COUNT(*) FROM moves JOIN tables ON id = table_id WHERE guild_id = 0 AND delivered = revision"
        sql += " AND number = (SELECT MAX(number) FROM moves) AND seat <> (SELECT seat FROM seats WHERE user_id = $1)"
        return await fleet.records.first(int, sql, ann.id)

    await eventually(is_answered, "the computer's move to be shown")
    assert len([message for message in ann.dm.history() if not message.only_for]) == 1


async def test_killing_either_shard_loses_no_result_of_an_event_and_makes_no_table_twice(fleet):
    shards, kills = cycle([1, 0, 1]), 0

    async def kill():
        await fleet.workers[next(shards)].kill()

    async def start():
        await asyncio.gather(*(each.start([shard]) for shard, each in enumerate(fleet.workers) if not each.running))

    while kills < KILLS:
        channel = fleet.discord.add_channel(fleet.discord.add_guild(shard=1))
        players = SwissPlayers(fleet.discord, fleet.records, channel, 7)
        await players.publish(clock="daily", rounds=3)
        await players.sign_up()
        kills += await players.play_through_kills(kill, start)
        await players.audit(rounds=3)
