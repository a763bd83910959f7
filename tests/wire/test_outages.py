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
from bot.interactions.router import MOST_WAITING, NOT_STORED
from tests.wire.audit import audit, audit_moves
from tests.wire.bot_under_test import busy, finish
from tests.wire.players import settled
from tests.wire.process import eventually, until

ENDLESS = float("inf")


async def send_move(players):
    """Without waiting for its answer."""
    person, move = await players.next_move()
    return players.note(person, person.slash(players.channel, f"{players.game} move", move=move), move)


async def test_a_dropped_gateway_replays_what_it_can_and_the_games_go_on(tested):
    gateway, groups = tested.discord.gateway, await tested.every_game()
    gateway.drop()
    missed = [await send_move(players) for players in groups]
    for players, attempt in zip(groups, missed, strict=True):
        await settled(attempt.sent)
        assert await players.holds(attempt)
    assert (gateway.identifies, gateway.resumes) == (1, 1)

    async with busy(groups):
        gateway.drop(resumable=False)
        await until(gateway.connected, "a fresh identify")
    assert gateway.identifies == 2
    await finish(groups, 3)
    await audit(*groups)


async def test_no_clock_runs_out_while_nobody_can_reach_the_bot(tested):
    players, gateway = await tested.table("psywar", {"clock": "quick"}), tested.discord.gateway
    await tested.bot.stop()
    due = time.time() + 4
    await tested.records.write("UPDATE tables SET deadline = $1", due)
    await tested.records.write("UPDATE timers SET due = $1 WHERE kind = $2", due, DEADLINE)
    await tested.start()
    gateway.open.clear()
    gateway.drop()
    await until(lambda: time.time() > due + 0.5, "the clock to run out")
    gateway.open.set()

    async def has_a_new_clock():
        return (await players.read()).row.deadline != due

    await eventually(has_a_new_clock, "a new clock")
    assert not players.moves


async def test_a_move_behind_a_flood_of_junk_is_stored_and_answered(tested):
    players = await tested.table("psywar")
    ann = players.people[0]
    for number in range(300):
        ann.say(ann.dm, f"junk {number}")
    move = ann.say(ann.dm, "100 defence")
    await until(lambda: any(reply.reply_to == move.id for reply in ann.dm.history()), "the receipt")
    assert await tested.records.fetch(str, "SELECT text FROM moves") == ["100 defence"]
    assert sum(bool(reply.reply_to) for reply in ann.dm.history()) <= 6


async def test_time_lost_to_a_kill_comes_back_from_the_last_heartbeat(tested):
    players = await tested.table("psywar", {"clock": "quick"})
    due = (await players.read()).row.deadline
    await tested.bot.kill()
    await tested.records.write("UPDATE heartbeats SET alive_at = alive_at - 100")
    await tested.records.write("UPDATE tables SET deadline = deadline - 110")
    await tested.start()

    async def has_time_back():
        return (await players.read()).row.deadline > due - 10

    await eventually(has_time_back, "the time to come back")
    await until(
        lambda: any(f"<t:{int(players.table.row.deadline)}:R>" in each.text for each in players.channel.history()),
        "the board",
    )


async def test_events_that_come_twice_count_once(tested):
    tested.discord.gateway.copies = 2
    groups = await tested.every_game()
    await finish(groups)
    await audit(*groups)
    assert len(await tested.records.fetch(int, "SELECT id FROM tables")) == len(groups)
    assert 400 not in {request.status for request in tested.discord.requests}


async def test_429s_5xx_and_resets_lose_and_double_no_message(tested):
    discord, groups = tested.discord, await tested.every_game()
    kinds = [{"status": 429}, {"status": 500}, {"status": 503}, {"reset": True}]
    kinds += [{"status": 502, "lands": True}, {"status": 503, "lands": True}, {"reset": True, "lands": True}]
    # Each table meets faults of its own, so that no back-off grows long.
    faults = [
        discord.inject("POST", f"/channels/{players.channel.id}/*", **kind)
        for kind, players in zip(kinds, cycle(groups))
    ]
    faults += [discord.inject("PATCH", "*", **kind) for kind in kinds]
    await finish(groups)
    await audit(*groups)
    assert all(fault.hits for fault in faults)


@pytest.mark.parametrize("lands", [False, True])
async def test_a_press_is_answered_though_the_connection_is_reset(tested, lands):
    players = await tested.table("psywar")
    fault = tested.discord.inject("POST", "/interactions/*", reset=True, lands=lands)
    attempt = await send_move(players)
    await settled(attempt.sent)
    await players.finish(0)
    assert (fault.hits, attempt.acknowledged, attempt.sent.followups) == (1, True, [])
    await audit(players)


async def test_a_slow_channel_holds_up_neither_its_players_nor_other_tables(tested):
    slow, other = await tested.table("psywar"), await tested.table("psywar")
    answers = asyncio.Event()
    fault = tested.discord.inject("*", f"/channels/{slow.channel.id}/*", until=answers, times=ENDLESS)
    while not fault.hits and not await slow.is_over():
        assert (await slow.command()).acknowledged
    await slow.finish(0)
    await other.finish()
    await audit(other)
    assert fault.hits
    answers.set()
    await audit(slow)


@pytest.mark.parametrize("by_role", [False, True])
async def test_a_permanent_403_is_not_tried_again_until_permissions_change(tested, by_role):
    discord, players = tested.discord, await tested.table("psywar", {"stalemate": 100, "truce": False})
    other = await tested.table("psywar")
    fault = discord.inject("*", f"/channels/{players.channel.id}/*", status=403, code=50001, times=ENDLESS)
    for _ in range(3):
        for person in players.people:
            await settled(person.slash(players.channel, "psywar move", move="100 defence"))
        await until(lambda: fault.hits, "a refusal")
    await other.finish()
    await audit(other)
    assert fault.hits == 1

    await players.finish(0)
    discord.faults.clear()
    if by_role:
        guild = players.channel.guild
        discord.gateway.dispatch(
            "GUILD_MEMBER_UPDATE", guild, {"guild_id": str(guild.id), **guild.bot.member_payload()}
        )
    else:
        discord.deny(players.channel, Permissions(add_reactions=True).value)
    await until(lambda: any(message.control("Rematch") for message in players.channel.history()), "the result")
    await until(lambda: sum("revealed" in message.text for message in players.channel.history()) == 3, "each reveal")


async def test_one_persons_flood_is_slowed_and_nobody_elses_press_is(tested):
    discord, players = tested.discord, await tested.table("psywar")
    flooder, board, answers = players.people[0], await players.board(), asyncio.Event()
    flood = [flooder.press(board, f"open:{players.id}") for _ in range(100)]
    discord.inject("POST", f"/interactions/{flood[0].id}/*", until=answers)
    for press in flood[MOST_WAITING:]:
        assert "Slow down" in (await settled(press)).text

    for person in players.people[1:]:
        assert "✅" in (await settled(person.slash(players.channel, "psywar move", move="100 defence"))).text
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
async def test_a_move_that_cannot_be_stored_is_said_not_to_have_counted(tested, trouble):
    players = await tested.table("psywar")
    await players.command()
    with trouble(tested.bot):
        by_command, by_dm = await players.command(), await players.write()
    assert by_command.sent.text == NOT_STORED
    assert NOT_STORED in [reply.text for reply in by_dm.sent.channel.history()]
    await audit_moves(players)
    assert len(players.moves) == 1
    await players.finish(5)
    await audit(players)
