"""The gateway, the HTTP API or the database fails, and the games go on."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing, contextmanager
from itertools import cycle

import pytest
from discord import Permissions

from bot.host.progress import DEADLINE
from bot.ui.router import MOST_WAITING, NOT_STORED
from tests.wire.audit import audit, audit_moves
from tests.wire.process import eventually, until
from tests.wire.sitting import settled
from tests.wire.venue import busy, finish

ENDLESS = float("inf")


async def send_move(sitting):
    """Without waiting for its answer."""
    person, move = await sitting.next_move()
    return sitting.note(person, person.slash(sitting.channel, f"{sitting.game} move", move=move), move)


async def test_a_dropped_gateway_replays_what_it_can_and_the_games_go_on(venue):
    gateway, sittings = venue.discord.gateway, await venue.every_game()
    gateway.drop()
    missed = [await send_move(sitting) for sitting in sittings]
    for sitting, attempt in zip(sittings, missed, strict=True):
        await settled(attempt.sent)
        assert await sitting.holds(attempt)
    assert (gateway.identifies, gateway.resumes) == (1, 1)

    async with busy(sittings):
        gateway.drop(resumable=False)
        await until(gateway.connected, "a fresh identify")
    assert gateway.identifies == 2
    await finish(sittings, 3)
    await audit(*sittings)


async def test_no_clock_runs_out_while_nobody_can_reach_the_bot(venue):
    sitting, gateway = await venue.table("psywar", {"clock": "quick"}), venue.discord.gateway
    await venue.bot.stop()
    due = time.time() + 4
    await venue.records.write("UPDATE tables SET deadline = $1", due)
    await venue.records.write("UPDATE timers SET due = $1 WHERE kind = $2", due, DEADLINE)
    await venue.start()
    gateway.open.clear()
    gateway.drop()
    await until(lambda: time.time() > due + 0.5, "the clock to run out")
    gateway.open.set()

    async def has_a_new_clock():
        return (await sitting.read()).row.deadline != due

    await eventually(has_a_new_clock, "a new clock")
    assert not sitting.moves


async def test_events_that_come_twice_count_once(venue):
    venue.discord.gateway.copies = 2
    sittings = await venue.every_game()
    await finish(sittings)
    await audit(*sittings)
    assert len(await venue.records.fetch(int, "SELECT id FROM tables")) == len(sittings)
    assert 400 not in {request.status for request in venue.discord.requests}


async def test_429s_5xx_and_resets_lose_and_double_no_message(venue):
    discord, sittings = venue.discord, await venue.every_game()
    kinds = [{"status": 429}, {"status": 500}, {"status": 503}, {"reset": True}]
    kinds += [{"status": 502, "lands": True}, {"status": 503, "lands": True}, {"reset": True, "lands": True}]
    # Each table meets faults of its own, so that no back-off grows long.
    faults = [
        discord.inject("POST", f"/channels/{sitting.channel.id}/*", **kind)
        for kind, sitting in zip(kinds, cycle(sittings))
    ]
    faults += [discord.inject("PATCH", "*", **kind) for kind in kinds]
    await finish(sittings)
    await audit(*sittings)
    assert all(fault.hits for fault in faults)


@pytest.mark.parametrize("lands", [False, True])
async def test_a_press_is_answered_though_the_connection_is_reset(venue, lands):
    sitting = await venue.table("psywar")
    fault = venue.discord.inject("POST", "/interactions/*", reset=True, lands=lands)
    attempt = await send_move(sitting)
    await settled(attempt.sent)
    await sitting.finish(0)
    assert (fault.hits, attempt.acknowledged, attempt.sent.followups) == (1, True, [])
    await audit(sitting)


async def test_a_slow_channel_holds_up_neither_its_players_nor_other_tables(venue):
    slow, other = await venue.table("psywar"), await venue.table("psywar")
    answers = asyncio.Event()
    fault = venue.discord.inject("*", f"/channels/{slow.channel.id}/*", until=answers, times=ENDLESS)
    while not fault.hits and not await slow.is_over():
        assert (await slow.command()).acknowledged
    await slow.finish(0)
    await other.finish()
    await audit(other)
    assert fault.hits
    answers.set()
    await audit(slow)


@pytest.mark.parametrize("by_role", [False, True])
async def test_a_permanent_403_is_not_tried_again_until_permissions_change(venue, by_role):
    discord, sitting = venue.discord, await venue.table("psywar", {"stalemate": 100, "truce": False})
    other = await venue.table("psywar")
    fault = discord.inject("*", f"/channels/{sitting.channel.id}/*", status=403, code=50001, times=ENDLESS)
    for _ in range(3):
        for person in sitting.people:
            await settled(person.slash(sitting.channel, "psywar move", move="100 defence"))
        await until(lambda: fault.hits, "a refusal")
    await other.finish()
    await audit(other)
    assert fault.hits == 1

    await sitting.finish(0)
    discord.faults.clear()
    if by_role:
        guild = sitting.channel.guild
        discord.gateway.dispatch(
            "GUILD_MEMBER_UPDATE", guild, {"guild_id": str(guild.id), **guild.bot.member_payload()}
        )
    else:
        discord.deny(sitting.channel, Permissions(add_reactions=True).value)
    await until(lambda: any(message.control("Rematch") for message in sitting.channel.history()), "the result")
    await until(lambda: sum("revealed" in message.text for message in sitting.channel.history()) == 3, "each reveal")


async def test_one_persons_flood_is_slowed_and_nobody_elses_press_is(venue):
    discord, sitting = venue.discord, await venue.table("psywar")
    flooder, board, answers = sitting.people[0], await sitting.board(), asyncio.Event()
    flood = [flooder.press(board, f"open:{sitting.id}") for _ in range(100)]
    discord.inject("POST", f"/interactions/{flood[0].id}/*", until=answers)
    for press in flood[MOST_WAITING:]:
        assert "Slow down" in (await settled(press)).text

    for person in sitting.people[1:]:
        assert "✅" in (await settled(person.slash(sitting.channel, "psywar move", move="100 defence"))).text
    await until(lambda: "Decided" in board.text, "the board to follow the others")
    assert not any(press.settled for press in flood[:MOST_WAITING])
    answers.set()
    for press in flood[:MOST_WAITING]:
        assert "Your move" in (await settled(press)).text


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, timeout=60, isolation_level=None)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(bot):
    """The system refuses each of the bot's writes to a file."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process's files")
    before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, full_disk])
async def test_a_move_that_cannot_be_stored_is_said_not_to_have_counted(venue, trouble):
    sitting = await venue.table("psywar")
    await sitting.command()
    with trouble(venue.bot):
        by_command, by_dm = await sitting.command(), await sitting.write()
    assert by_command.sent.text == NOT_STORED
    assert NOT_STORED in [reply.text for reply in by_dm.sent.channel.history()]
    await audit_moves(sitting)
    assert len(sitting.moves) == 1
    await sitting.finish(5)
    await audit(sitting)
