"""Time that is lost to an outage comes back, and the deadlines that players see follow."""

import re
from datetime import timedelta

import discord
import pytest

from bot.host.clocks import REDRAWN_EACH_SECOND
from bot.host.progress import DAY, HOUR
from tests.cogs.common.deeds import propose, query


def seconds_left(seen, words="due"):
    with seen.env.time_context():
        return int(re.search(rf"{words} <t:(\d+):R>", seen.text)[1]) - round(discord.utils.utcnow().timestamp())


async def assert_round_ends_in(club, seconds):
    assert seconds_left(club.board) == seconds
    await club.wait(seconds - 1)
    assert "ran out of time" not in club.board.text
    await club.wait(2)
    assert "ran out of time" in club.board.text


@pytest.fixture
def jump(club, monkeypatch):
    """Moves the wall clock, and leaves the monotonic one alone."""

    def move(seconds):
        before = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: before() + timedelta(seconds=seconds))

    return move


@pytest.mark.both_databases
@pytest.mark.parametrize("down_for", [70, 9 * DAY])
async def test_a_stop_costs_a_clock_nothing_wherever_its_deadline_fell(club, ann, bob, down_for):
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(20)
    await club.restart(down_for=down_for)
    await club.wait(20)
    await club.restart(down_for=down_for)
    assert seconds_left(ann.hand) == 80
    await assert_round_ends_in(club, 80)
    assert len(await query(club, "SELECT id FROM outages")) == 1


async def test_a_lost_gateway_costs_nothing_and_a_clock_started_meanwhile_gains_nothing(club, ann, bob, cy):
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(20)
    with club.env.time_context():
        await club.bot.on_shard_disconnect(0)
    await club.wait(HOUR)
    await bob.dm("100 defence")
    await club.play("psywar", bob, cy, clock="quick")
    await club.wait(30)
    await club.bot.on_shard_resumed(0)
    await club.wait(0)
    assert (seconds_left(ann.hand), seconds_left(cy.hand)) == (100, 120)


@pytest.mark.both_databases
@pytest.mark.parametrize("seconds", [3 * DAY, -3 * DAY])
async def test_a_jump_of_the_wall_clock_is_an_outage(club, ann, bob, jump, seconds):
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(20)
    jump(seconds)
    await club.wait(99)
    assert "ran out of time" not in club.board.text
    await club.wait(2)
    assert "ran out of time" in club.board.text
    assert seconds_left(club.board) == 119


async def test_a_clock_started_just_after_the_wall_clock_was_put_back_is_whole(club, ann, bob, jump):
    await club.play("psywar", ann, bob, clock="quick")
    await ann.dm("100 defence")
    jump(-DAY)
    await bob.dm("100 defence")
    await assert_round_ends_in(club, 120)


async def test_a_reminder_moves_with_its_deadline(club, ann, bob):
    await club.play("psywar", ann, bob, clock="daily")
    await club.wait(HOUR)
    await club.restart(down_for=9 * DAY)
    await club.wait(21 * HOUR - 1)
    assert len(ann.dms) == 1
    await club.wait(1)
    assert seconds_left(ann.dms[-1], "[Dd]ue") == 2 * HOUR


async def test_a_loss_too_small_to_show_rewrites_nothing_and_still_comes_back(club, ann, bob):
    await club.play("psywar", ann, bob, clock="daily")
    before = await query(club, "SELECT revision FROM tables")
    await club.restart(down_for=20)
    assert await query(club, "SELECT revision FROM tables") == before
    await club.wait(22 * HOUR - 1)
    assert len(ann.dms) == 1
    await assert_round_ends_in(club, 2 * HOUR + 1)


async def test_lobbies_are_redrawn_a_few_at_a_time_and_stay_open_for_the_rest_of_their_hour(club, ann):
    channels = [club.guild.create_text_channel(f"room-{number}") for number in range(REDRAWN_EACH_SECOND + 1)]
    lobbies = [await ann.slash("life start", channel=channel) for channel in channels]
    await club.wait(HOUR - 1000)
    await club.restart(down_for=600)
    assert sorted(seconds_left(lobby, "closes") for lobby in lobbies) == [400] + [1000] * REDRAWN_EACH_SECOND
    await club.wait(999)
    assert {seconds_left(lobby, "closes") for lobby in lobbies} == {1}
    await club.wait(1)
    assert all("closed" in lobby.text for lobby in lobbies)


@pytest.mark.both_databases
async def test_a_vote_gets_its_time_back(club, ann, bob):
    await club.play("psywar", ann, bob)
    await club.wait(10)
    await propose(ann, "Pause")
    await club.wait(60)
    await club.restart(down_for=DAY)
    assert seconds_left(club.board, "expires") == 840
    await club.wait(839)
    assert club.board.offers("Agree")
    await club.wait(1)
    assert not club.board.offers("Agree")


async def test_kodo_keeps_its_deadline_and_ends_after_reading_what_it_missed(club, ann, bob):
    await ann.slash("kodo start", keywords="work, play", days=2)
    await club.restart(down_for=DAY)
    assert seconds_left(club.board, "Ends") == DAY
    await club.restart(down_for=2 * DAY, meanwhile=lambda: bob.say("work"))
    assert "Bob wins!" in club.result.text
    assert "time ran out" in club.result.text
