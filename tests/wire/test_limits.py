"""Discord makes the bot wait, or refuses it, and the rest goes on."""

import time
from itertools import pairwise

import aiohttp
import pytest

from bot.discord_api.dm_gate import SECONDS_BETWEEN_OPENINGS
from bot.host.progress import DEADLINE
from tests.wire.audit import audit
from tests.wire.bot_under_test import bot_under_test
from tests.wire.players import settled
from tests.wire.process import eventually, free_port, until

OPEN_DM = "/users/@me/channels"


def dm_openings(discord):
    return [request for request in discord.requests if request.path == OPEN_DM]


async def play_a_round(players):
    for person in players.people:
        await settled(person.slash(players.channel, "psywar move", move="100 defence"))


async def board_says(players, words):
    board = await players.board()
    await until(lambda: words in board.text, f"the board to say {words!r}", 20)


async def test_a_long_wait_for_a_dm_holds_up_no_other_message(tested):
    tested.discord.inject("POST", OPEN_DM, status=429, retry_after=600)
    players = await tested.table("psywar")
    await play_a_round(players)
    await board_says(players, "Round 2")
    await until(lambda: any("Round 1 revealed" in message.text for message in players.channel.history()), "the reveal")
    assert len(dm_openings(tested.discord)) == 1


async def test_a_long_wait_for_an_announcement_holds_up_neither_board_nor_hands(tested):
    players = await tested.table("psywar")
    tested.discord.inject("POST", f"/channels/{players.channel.id}/messages", status=429, retry_after=25)
    await play_a_round(players)
    await board_says(players, "Round 2")
    await until(lambda: all(any("Round 2" in dm.text for dm in each.dm.history()) for each in players.people), "", 20)


async def test_a_clock_does_not_run_before_its_player_could_have_been_told(tested):
    players, discord = await tested.table("othello", {"clock": "quick"}), tested.discord
    await tested.bot.stop()
    await tested.start()  # With no token left, the board needs the channel's own route.
    refused = discord.inject("PATCH", "/channels/*", status=429, retry_after=600)
    await players.command()
    await until(lambda: refused.hits, "the board's edit")
    await tested.bot.stop()
    await tested.records.write("UPDATE tables SET deadline = $1", due := time.time() + 4)
    discord.inject("PATCH", "/channels/*", status=429, retry_after=600)
    await tested.records.write("UPDATE timers SET due = $1 WHERE kind = $2", due, DEADLINE)
    await tested.start()

    async def has_been_put_off():
        return (await players.read()).row.deadline > due + 60

    await eventually(has_been_put_off, "the deadline to be put off")
    assert len(players.moves) == 1


@pytest.mark.parametrize(("code", "cause"), [(40003, "too_fast"), (20026, "flagged")])
async def test_an_objection_to_dms_pauses_them_all_and_is_reported(discord, tmp_path, code, cause):
    port = free_port()
    discord.inject("POST", OPEN_DM, status=403, code=code, times=float("inf"))
    async with bot_under_test(tmp_path / "huzzah.db", discord, HUZZAH_MONITOR_PORT=str(port)) as tested:
        for players in [await tested.table("psywar"), await tested.table("psywar")]:
            await play_a_round(players)
            await board_says(players, "Round 2")
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            assert f'huzzah_dm_pauses_total{{cause="{cause}"}} 1.0' in await response.text()
    assert len(dm_openings(discord)) == 1
    assert tested.bot.output.count("New DMs are paused") == 1


async def test_dms_are_opened_slowly_and_each_hand_notifies_in_words(discord, tmp_path):
    async with bot_under_test(tmp_path / "huzzah.db", discord, HUZZAH_REQUESTS_PER_SECOND="45") as tested:
        players = await tested.table("psywar")
        await until(lambda: all(person.notifications for person in players.people), "hands")
    times = [request.at for request in dm_openings(discord)]
    assert len(times) == 3
    assert sum(later - earlier for earlier, later in pairwise(times)) > SECONDS_BETWEEN_OPENINGS
    for person in players.people:
        assert ["Psychological War: it is your move" in text for text in person.notifications] == [True]


async def test_a_refused_result_is_sent_after_a_restart(tested):
    players = await tested.table("othello")
    refusal = tested.discord.inject("*", "/channels/*", status=403, code=50013, times=float("inf"))
    await players.finish(0)
    await until(lambda: "not delivered" in tested.bot.output, "the refusal")
    await tested.bot.stop()
    refusal.times = 0
    await tested.start()
    await audit(players)


async def test_a_game_that_ended_while_the_bot_was_away_looks_ended_once_it_is_back(tested):
    players, discord = await tested.table("kodo"), tested.discord
    await tested.bot.stop()
    await tested.start()
    discord.remove_guild(guild := players.channel.guild)
    await until(lambda: "not delivered" in tested.bot.output, "the refusal")
    discord.guilds[guild.id] = guild
    discord.gateway.dispatch("GUILD_CREATE", guild, guild.gateway_payload() | {"unavailable": None})
    await audit(players)
