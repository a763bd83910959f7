"""Undo and the clock against the computer, and takebacks by vote."""

import asyncio
import json
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.host import takebacks
from bot.host.computers import Computers
from bot.host.progress import THINK
from data import tables
from data.timers import Timer
from tests.cogs.common.deeds import query

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def stored(club):
    (table_id,) = await club.bot.services.database.fetch(int, "SELECT id FROM tables")
    return await tables.load(club.bot.services.database, table_id)


async def record(club):
    return [(move.seat, move.text) for move in (await stored(club))[2]]


async def move(member, game="othello"):
    text = (await member.suggestions(f"{game} move", "move"))[0]["value"]
    await member.slash(f"{game} move", move=text)
    return text


async def propose_takeback(member):
    return await member.press(await member.slash("table propose"), "Take back my move")


@pytest.mark.both_databases
async def test_undo_takes_back_my_move_and_the_answer_across_a_restart(club, ann):
    await ann.slash("othello start", computer="easy")
    screen = await ann.press(club.board, "Move")
    before = club.board.alt_texts
    assert not screen.offers("Undo")
    await move(ann)
    await club.restart()
    screen = await ann.press(club.board, "Move")
    await ann.press(screen, "Undo")
    assert [seat for seat, _ in await record(club)] == [1, 2, None]
    assert "2 moves were taken back" in club.board.text
    assert (club.board.alt_texts, screen.offers("Undo")) == (before, False)
    await club.restart()
    assert "Move 1" in (await ann.slash("othello move", move="a1")).text
    assert club.awaited(ann) == [ann]


async def test_buttons_from_before_an_undo_are_refused(club, ann):
    await ann.slash("psywar start", computer="easy", ruleset="balanced")
    first_round = await ann.slash("table show")
    await ann.slash("table show")  # The newer screen is the one that follows the game.
    await ann.slash("psywar move", move="100 defence")
    second_round = await ann.slash("table show")
    await ann.slash("table show")
    await ann.press(ann.hand, "Undo")
    assert "moves were taken back" in club.messages()[-1].text + club.messages()[-2].text
    played = await record(club)
    assert "moved on" in (await ann.press(first_round, "Truce")).text
    assert "nothing was undone" in (await ann.press(second_round, "Undo")).text
    assert await record(club) == played
    assert [seat for seat, _ in played[-3:]] == [None, 2, 3]


async def test_undo_works_before_the_computer_has_answered(club, ann):
    await ann.slash("othello start", computer="easy")
    screen = await ann.press(club.board, "Move")
    club.bot.scheduler.pause()
    await move(ann)
    await ann.press(screen, "Undo")
    await club.restart()
    assert (await record(club))[1:] == [(None, "undo 1")]
    assert club.awaited(ann) == [ann]


async def test_what_a_computer_was_thinking_of_is_dropped(club, ann):
    await ann.slash("kodo start", computer="easy")
    club.bot.scheduler.pause()
    await move(ann, "kodo")
    host, (row, _, moves) = club.bot.services.host, await stored(club)
    with closing(Computers(host)) as computers:
        thinking = computers.on_turn(Timer(THINK, str(row.id), 0, None, 0, 0))
        await asyncio.gather(thinking, host.change(row.id, lambda change: takebacks.undo(change, ann.id, len(moves))))
    assert (await record(club))[len(moves) :] == [(None, "undo 1")]


async def test_kodo_has_undo_under_more(club, ann):
    await ann.slash("kodo start", computer="easy")
    played = await move(ann, "kodo")
    await ann.press(await ann.press(club.board, "More"), "Undo")
    assert (await record(club))[-3] == (1, played)
    assert (await record(club))[-1] == (None, "undo 2")


async def test_a_table_with_two_people_has_no_undo(club, ann, bob):
    await club.play("othello", ann, bob)
    await move(ann)
    assert "Undo" not in str((await ann.press(club.board, "Move")).components)


async def test_a_takeback_unrates_the_table_and_its_record_replays(club, ann, bob, tmp_path):
    await club.play("othello", ann, bob)
    assert not (await ann.slash("table propose")).offers("Take back my move")
    await move(ann)
    await move(bob)
    assert "take back 2 moves**. The game would be unrated." in (await propose_takeback(ann)).text
    await club.restart()
    await bob.press(club.board, "Agree")
    assert (club.awaited(ann, bob), "Unrated" in club.board.text) == ([ann], True)
    await move(ann)
    await bob.press(await bob.slash("table resign"), "Resign")
    assert [seat.rating_after for seat in (await stored(club))[1]] == [None, None]
    replay = await ann.press(club.result, "Replay")
    assert "with 2 to come" in replay.text
    (path := tmp_path / "game.json").write_bytes(await (await ann.press(replay, "Record")).file())
    assert json.loads(path.read_text())["moves"][2] == [None, "undo 2"]
    told = CliRunner().invoke(app, ["replay", str(path)]).output
    assert ("2 moves were taken back." in told, "Ann wins!" in told, "Waiting" in told) == (True, True, False)


async def test_a_takeback_lapses_if_somebody_moves(club, ann, bob):
    await club.play("life", ann, bob)
    await move(ann, "life")
    await propose_takeback(ann)
    await move(bob, "life")
    assert "has lapsed: take back 1 move" in club.text
    assert not club.board.offers("Agree")
    assert "Unrated" not in club.board.text


async def test_a_takeback_brings_nobody_back(club, ann, bob, cy):
    await club.play("life", ann, bob, cy, size=13)
    await move(ann, "life")
    await bob.press(await bob.slash("table resign"), "Resign")
    moves, refusal = await query(club, "SELECT text FROM moves"), await propose_takeback(ann)
    assert "has left" in refusal.text
    assert not club.board.offers("Agree")
    assert await query(club, "SELECT text FROM moves") == moves


async def test_a_game_with_secrets_has_no_takebacks(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.slash("psywar move", move="truce")
    assert not (await ann.slash("table propose")).offers("Take back my move")


@pytest.mark.parametrize(("asked", "clock"), [({}, "relaxed"), ({"clock": "quick"}, "quick")])
async def test_one_person_gets_the_quick_clock_only_by_asking(club, ann, mod, asked, clock):
    await mod.pick(await mod.slash("settings"), "Clock: quick")
    await ann.slash("psywar start", computer="easy", **asked)
    assert (await stored(club))[0].clock == clock


async def test_a_lobby_of_computers_is_not_quick_until_somebody_joins(club, ann, bob):
    await ann.slash("psywar start")
    for _ in range(2):
        await ann.pick(club.board, "Easy")
    assert "relaxed" in club.board.text
    await bob.press(club.board, "Join")
    assert "quick" in club.board.text
