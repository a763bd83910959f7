"""The bot is killed or stopped in the middle of busy games."""

import asyncio
import os
from random import Random

import pytest

from bot.delivery.channels import BURIED_UNDER
from bot.ui.router import NOT_STORED
from data import deliveries
from data.shards import Shards
from tests.wire.audit import audit, audit_moves
from tests.wire.process import BotProcess, eventually, until
from tests.wire.sitting import GAMES, settled
from tests.wire.standin.interactions import Interaction
from tests.wire.venue import busy, finish

KILLS = int(os.environ.get("WIRE_KILLS", 4))


async def after_requests(discord, count, playing):
    enough = len(discord.requests) + count
    await until(lambda: len(discord.requests) >= enough or all(task.done() for task in playing), "busy play")


async def test_kill_9_loses_no_acknowledged_move_and_doubles_nothing(venue):
    rng, discord = Random(), venue.discord
    live = await venue.every_game()
    for _ in range(KILLS):
        async with busy(live) as playing:
            await after_requests(discord, rng.randrange(20 * len(GAMES)), playing)
            if rng.random() < 0.5:
                # The worst moment: Discord has posted a message, and the bot never hears that it did.
                fault = discord.inject("POST", "/channels/*/messages", lands=True, until=asyncio.Event())
                await until(lambda fault=fault: fault.hits or all(task.done() for task in playing), "a post")
            await asyncio.sleep(rng.random() / 50)
            await venue.bot.kill()
        for fault in discord.faults:
            fault.until.set()
        discord.faults.clear()
        if rng.random() < 0.5:  # As after a long outage.
            discord.nonces.clear()
        await venue.start()
        for place, sitting in enumerate(live):
            await sitting.caught_up()
            await audit_moves(sitting)
            if await sitting.is_over():
                await audit(sitting)
                live[place] = await venue.table(sitting.game)
    await finish(live, float("inf") if KILLS > 10 else 10)
    await audit(*venue.sittings)
    acknowledged = sum(bool(each.entry and each.acknowledged) for table in venue.sittings for each in table.attempts)
    print(f"{KILLS} kills, {len(venue.sittings)} tables, {acknowledged} acknowledged moves")


async def test_sigterm_under_load_answers_what_it_stored_and_exits_cleanly(venue):
    sittings = await venue.every_game()
    async with busy(sittings) as playing:
        await after_requests(venue.discord, 10 * len(GAMES), playing)
        assert await venue.bot.stop() == 0
    for sitting in sittings:
        for attempt in sitting.attempts:
            if isinstance(attempt.sent, Interaction):
                assert attempt.acknowledged or not await sitting.holds(attempt)
                assert NOT_STORED not in attempt.sent.text
    await venue.start()
    await finish(sittings, 3)
    await audit(*sittings)


async def test_kodo_counts_what_was_said_during_a_crash_in_order_and_once(venue):
    discord, words = venue.discord, ["tea", "rain", "cake", "moon", "salt", "owl"]
    sitting = await venue.table("kodo", {"keywords": ", ".join(words)})
    said = []

    def say(word):
        said.append(sitting.people[len(said) % 2].say(sitting.channel, f"Fancy some {word}?"))
        for _ in range(60):  # So that the history takes several pages.
            sitting.people[2].say(sitting.channel, "Nothing to see here.")

    async def all_counted():
        await sitting.read()
        return len(sitting.moves) >= len(said)

    say(words[0])
    await eventually(all_counted, "the first keyword")
    say(words[1])
    await venue.bot.kill()
    for word in words[2:-1]:
        say(word)
    fault = discord.inject("GET", "/channels/*/messages", status=503)
    await venue.start()
    say(words[-1])
    await eventually(all_counted, "the keywords that were missed")
    assert [(move.text, move.cause) for move in sitting.moves] == list(zip(words, (m.id for m in said), strict=True))
    assert fault.hits


async def all_delivered(venue):
    async def none_is_behind():
        return not await deliveries.behind(venue.records, Shards())

    await eventually(none_is_behind, "every table to be delivered")


async def crash(venue, fault, *, for_long=True):
    """Once Discord has taken the request that meets the fault. A long outage outlasts its memory of nonces."""
    await until(lambda: fault.hits, "the post")
    await venue.bot.kill()
    fault.until.set()
    if for_long:
        venue.discord.nonces.clear()
    await venue.start()


@pytest.mark.parametrize("for_long", [False, True])
async def test_a_board_that_moved_just_before_a_crash_is_found_again(venue, for_long):
    sitting = await venue.table("psywar")
    await all_delivered(venue)
    for _ in range(BURIED_UNDER):
        sitting.people[0].say(sitting.channel, "Chatter.")
    fault = venue.discord.inject("POST", f"/channels/{sitting.channel.id}/messages", lands=True, until=asyncio.Event())
    await settled(sitting.people[0].slash(sitting.channel, "table show"))
    await crash(venue, fault, for_long=for_long)
    await sitting.command()
    await all_delivered(venue)
    await sitting.finish(0)
    await audit(sitting)


async def test_an_announcement_in_flight_is_not_repeated_after_a_long_outage(venue):
    sitting = await venue.table("psywar")
    fault = venue.discord.inject("POST", f"/channels/{sitting.channel.id}/messages", lands=True, until=asyncio.Event())
    async with busy([sitting]):
        await crash(venue, fault)
    await sitting.finish(0)
    await audit(sitting)


async def test_a_crash_just_after_start_leaves_one_lobby_and_it_works(venue):
    discord = venue.discord
    channel, ann, bob = discord.add_channel(discord.add_guild()), discord.add_person("Ann"), discord.add_person("Bob")
    await until(lambda: discord.application.commands, "the commands")
    fault = discord.inject("POST", "/interactions/*", lands=True, until=asyncio.Event())
    opened = ann.slash(channel, "psywar start")
    await crash(venue, fault)
    await all_delivered(venue)
    await settled(bob.press(opened.original, "Join"))
    assert channel.history() == [opened.original]
    assert "Bob" in opened.original.text


async def test_a_second_process_on_the_same_file_refuses_to_start(venue, tmp_path):
    sitting = await venue.table("psywar")
    (alias := tmp_path / "alias.db").symlink_to(venue.bot.database)
    async with BotProcess(venue.discord, alias) as second:
        await second.launch()
        assert await second.exited() == 2
    assert "Another Huzzah is already running" in second.output
    assert "Traceback" not in second.output
    assert venue.discord.gateway.identifies == 1
    assert (await sitting.command()).acknowledged
