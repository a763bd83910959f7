"""The bot is killed or stopped in the middle of busy games."""

import asyncio
from random import Random

import pytest

from bot.delivery.channels import BURIED_UNDER
from bot.interactions.router import NOT_STORED
from data import deliveries
from data.shards import Shards
from tests.wire.audit import audit, audit_moves
from tests.wire.bot_under_test import busy, finish
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.players import GAMES, settled
from tests.wire.process import KILLS, BotProcess, eventually, until


async def after_requests(discord, count, playing):
    enough = len(discord.requests) + count
    await until(lambda: len(discord.requests) >= enough or all(task.done() for task in playing), "busy play")


async def test_kill_9_loses_no_acknowledged_move_and_doubles_nothing(tested):
    rng, discord = Random(), tested.discord
    live = await tested.every_game()
    for _ in range(KILLS):
        async with busy(live) as playing:
            await after_requests(discord, rng.randrange(20 * len(GAMES)), playing)
            if rng.random() < 0.5:
                # The worst moment: Discord has posted a message, and the bot never hears that it did.
                fault = discord.inject("POST", "/channels/*/messages", lands=True, until=asyncio.Event())
                await until(lambda fault=fault: fault.hits or all(task.done() for task in playing), "a post")
            await asyncio.sleep(rng.random() / 50)
            await tested.bot.kill()
        for fault in discord.faults:
            fault.until.set()
        discord.faults.clear()
        if rng.random() < 0.5:  # As after a long outage.
            discord.nonces.clear()
        await tested.start()
        for place, players in enumerate(live):
            await players.caught_up()
            await audit_moves(players)
            if await players.is_over():
                await audit(players)
                live[place] = await tested.table(players.game)
    await finish(live, float("inf") if KILLS > 10 else 10)
    await audit(*tested.groups)
    acknowledged = sum(bool(each.entry and each.acknowledged) for table in tested.groups for each in table.attempts)
    print(f"{KILLS} kills, {len(tested.groups)} tables, {acknowledged} acknowledged moves")


async def test_sigterm_under_load_answers_what_it_stored_and_exits_cleanly(tested):
    groups = await tested.every_game()
    async with busy(groups) as playing:
        await after_requests(tested.discord, 10 * len(GAMES), playing)
        assert await tested.bot.stop() == 0
    for players in groups:
        for attempt in players.attempts:
            if isinstance(attempt.sent, Interaction):
                assert attempt.acknowledged or not await players.holds(attempt)
                assert NOT_STORED not in attempt.sent.text
    await tested.start()
    await finish(groups, 3)
    await audit(*groups)


async def test_kodo_counts_what_was_said_during_a_crash_in_order_and_once(tested):
    discord, words = tested.discord, ["tea", "rain", "cake", "moon", "salt", "owl"]
    players = await tested.table("kodo", {"keywords": ", ".join(words)})
    said = []

    def say(word):
        said.append(players.people[len(said) % 2].say(players.channel, f"Fancy some {word}?"))
        for _ in range(60):  # So that the history takes several pages.
            players.people[2].say(players.channel, "Nothing to see here.")

    async def all_counted():
        await players.read()
        return len(players.moves) >= len(said)

    say(words[0])
    await eventually(all_counted, "the first keyword")
    say(words[1])
    await tested.bot.kill()
    for word in words[2:-1]:
        say(word)
    fault = discord.inject("GET", "/channels/*/messages", status=503)
    await tested.start()
    say(words[-1])
    await eventually(all_counted, "the keywords that were missed")
    assert [(move.text, move.cause) for move in players.moves] == list(zip(words, (m.id for m in said), strict=True))
    assert fault.hits


async def all_delivered(tested):
    async def none_is_behind():
        return not await deliveries.behind(tested.records, Shards())

    await eventually(none_is_behind, "every table to be delivered")


async def crash(tested, fault, *, for_long=True):
    """Once Discord has taken the request that meets the fault. A long outage outlasts its memory of nonces."""
    await until(lambda: fault.hits, "the post")
    await tested.bot.kill()
    fault.until.set()
    if for_long:
        tested.discord.nonces.clear()
    await tested.start()


async def table_with_a_moving_board(tested):
    """Discord takes the new board, and the fault holds back its answer."""
    players = await tested.table("psywar")
    await all_delivered(tested)
    for _ in range(BURIED_UNDER):
        players.people[0].say(players.channel, "Chatter.")
    fault = tested.discord.inject("POST", f"/channels/{players.channel.id}/messages", lands=True, until=asyncio.Event())
    await settled(players.people[0].slash(players.channel, "table show"))
    return players, fault


@pytest.mark.parametrize("for_long", [False, True])
async def test_a_board_that_moved_just_before_a_crash_is_found_again(tested, for_long):
    players, fault = await table_with_a_moving_board(tested)
    await crash(tested, fault, for_long=for_long)
    await players.command()
    await all_delivered(tested)
    await players.finish(0)
    await audit(players)


async def test_a_board_that_was_moving_at_a_crash_is_found_again_though_the_game_has_ended(tested):
    players, fault = await table_with_a_moving_board(tested)
    await until(lambda: fault.hits, "the board to move")
    await players.finish(0)  # Its result waits behind that post.
    await crash(tested, fault)
    await audit(players)


async def test_an_announcement_in_flight_is_not_repeated_after_a_long_outage(tested):
    players = await tested.table("psywar")
    fault = tested.discord.inject("POST", f"/channels/{players.channel.id}/messages", lands=True, until=asyncio.Event())
    async with busy([players]):
        await crash(tested, fault)
    await players.finish(0)
    await audit(players)


async def test_a_crash_just_after_start_leaves_one_lobby_and_it_works(tested):
    discord = tested.discord
    channel, ann, bob = discord.add_channel(discord.add_guild()), discord.add_person("Ann"), discord.add_person("Bob")
    await until(lambda: discord.application.commands, "the commands")
    fault = discord.inject("POST", "/interactions/*", lands=True, until=asyncio.Event())
    opened = ann.slash(channel, "psywar start")
    await crash(tested, fault)
    await all_delivered(tested)
    await settled(bob.press(opened.original, "Join"))
    assert channel.history() == [opened.original]
    assert "Bob" in opened.original.text


async def test_a_second_process_on_the_same_file_refuses_to_start(tested, tmp_path):
    players = await tested.table("psywar")
    (alias := tmp_path / "alias.db").symlink_to(tested.bot.database)
    async with BotProcess(tested.discord, alias) as second:
        await second.launch()
        assert await second.exited() == 2
    assert "Another Huzzah is already running" in second.output
    assert "Traceback" not in second.output
    assert tested.discord.gateway.identifies == 1
    assert (await players.command()).acknowledged
