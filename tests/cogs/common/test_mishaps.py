"""Restarts, races, old buttons, and all that Discord or the disk can refuse."""

import asyncio
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial

import pytest
from discord import InteractionResponseType as Answer

from bot.host import computers
from bot.interactions import router
from cogs.psywar import planner
from tests.cogs.common.deeds import query


def moves(club):
    with closing(sqlite3.connect(club.database)) as database:
        return [text for (text,) in database.execute("SELECT text FROM moves ORDER BY table_id, number")]


def die_once(note, *question):
    if not note.exists():
        note.touch()
        os._exit(1)
    return "truce"


async def together(club, monkeypatch, *actions):
    """Lets every action's handler begin before any goes on."""
    gate, press = asyncio.Event(), club.bot.services.router.answer

    async def gated(interaction, work):
        await club.env.external_wait(gate.wait(), reason="race")
        await press(interaction, work)

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.router, "answer", gated)
        results = [
            await member.actor.user.click(seen.message, custom_id=seen.button(label)["custom_id"])
            for member, seen, label in actions
        ]
        gate.set()
        await club.env.settle()
    return [member.answer_to(result) for (member, _, _), result in zip(actions, results, strict=True)]


async def test_a_restart_in_mid_round_keeps_moves_drafts_forms_and_buttons(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(ann.hand, "Truce")
    await bob.press(bob.hand, "+10")
    form, before = await bob.press(bob.hand, "Exact"), len(club.rate_limited_requests())
    await club.restart()
    assert not [entry for entry in club.rate_limited_requests()[before:] if entry.method in ("POST", "PUT")]
    assert "**10** against Ann" in bob.hand.text
    await bob.submit(form, points="3")
    await bob.press(bob.hand, "Submit")
    assert "**Ann** fell · truce\n-# Hit by 3 " in club.result.text


async def test_two_last_presses_at_once_reveal_once(club, ann, bob, monkeypatch):
    await club.play("psywar", ann, bob)
    await together(club, monkeypatch, (ann, ann.hand, "All defence"), (bob, bob.hand, "All defence"))
    assert moves(club) == ["100 defence"] * 2
    assert club.text.count("Round 1 revealed") == 1
    assert all("Round 2" in member.hand.text for member in (ann, bob))


async def test_a_double_press_counts_once(club, ann, bob, monkeypatch):
    await club.play("psywar", ann, bob)
    _, second = await together(club, monkeypatch, *[(ann, ann.hand, "All defence")] * 2)
    assert "already your move" in second.text
    _, stale = await together(club, monkeypatch, *[(bob, bob.hand, "All defence")] * 2)
    assert "moved on" in stale.text
    assert "Round 2" in stale.text
    assert moves(club) == ["100 defence"] * 2


async def test_an_old_private_screen_gets_a_kind_answer_and_the_current_one(club, ann, bob):
    await club.play("psywar", ann, bob)
    old = await ann.press(club.board, "My plan")
    await club.restart()
    await ann.dm("100 defence")
    await bob.dm("100 defence")
    await ann.press(old, "Truce")
    assert "did not count" in old.text
    assert "Round 2" in old.text
    assert len(moves(club)) == 2


async def test_closed_dms_never_stop_a_game(club, ann, bob):
    bob.close_dms()
    await club.play("psywar", ann, bob)
    screen = await bob.press(club.board, "My plan")
    assert screen.is_private
    await bob.press(screen, "All defence")
    await ann.press(ann.hand, "All defence")
    *_, reveal, screen = club.seen_in(club.channel, bob.actor)
    assert "Round 1 revealed" in reveal.text
    assert screen.is_private
    await bob.press(screen, "All in")
    await bob.press(screen, "Submit")
    await ann.press(ann.hand, "Truce")
    assert "Bob wins!" in club.result.text
    assert len([entry for entry in club.env.http_requests if f"/{bob.actor.user.dm_channel.id}/" in entry.path]) == 1


async def test_a_deleted_board_is_posted_again(club, ann, bob, mod):
    await club.play("psywar", ann, bob)
    await mod.actor.delete(club.board.message)
    await ann.dm("truce")
    assert "Decided: Ann" in club.board.text
    await mod.actor.delete(club.board.message)
    await bob.slash("table show")
    assert "Decided: Ann" in club.board.text


async def test_a_game_goes_on_by_dm_without_its_channel_and_jams_no_other(club, ann, bob, cy):
    doomed = club.guild.create_text_channel("doomed")
    lobby = await ann.slash("psywar start", channel=doomed)
    await bob.press(lobby, "Join")
    await ann.press(lobby, "Start")
    club.env.delete_channel(doomed)
    await ann.dm("1 Bob")
    await bob.dm("truce")
    assert "Ann wins!" in bob.hand.text
    await club.play("psywar", bob, cy)
    assert "Round 1" in cy.hand.text


async def test_a_moderator_cancels_a_table_whose_channel_is_deleted(club, ann, bob, cy, mod):
    elsewhere, club.channel = club.channel, club.guild.create_text_channel("doomed")
    await club.play("psywar", ann, bob)
    assert "I see no table" in (await mod.slash("table cancel", channel=elsewhere)).text
    club.env.delete_channel(club.channel)
    club.channel = elsewhere
    assert "I see no table" in (await cy.slash("table cancel")).text
    await mod.press(await mod.slash("table cancel"), "Cancel table")
    assert await query(club, "SELECT status FROM tables") == [("cancelled",)]
    assert "cancelled" in ann.hand.text


async def test_announcements_wait_for_a_permission_to_come_back(club, ann, bob):
    async def allow(may_send):
        everyone = club.bot.get_guild(club.guild.id).default_role
        with club.env.time_context():
            await club.bot.get_channel(club.channel.id).set_permissions(everyone, send_messages=may_send)
        await club.env.settle()

    await club.play("psywar", ann, bob)
    await allow(False)
    assert "cannot post here" in (await ann.slash("psywar start")).text
    await ann.dm("100 defence")
    await bob.dm("100 defence")
    assert "revealed" not in club.text
    await allow(True)
    assert club.text.count("Round 1 revealed") == 1
    assert "Round 2" in club.board.text


@pytest.mark.parametrize("status", [429, 503])
async def test_a_failed_announcement_is_sent_later_with_the_same_nonce(club, ann, bob, status):
    await club.play("psywar", ann, bob)
    club.env.inject_error("POST", path := f"/channels/{club.channel.id}/messages", status=status, times=2)
    await ann.dm("100 defence")
    await bob.dm("100 defence")
    assert "Round 2" in ann.hand.text
    await club.restart()
    await club.wait(10)
    assert club.text.count("Round 1 revealed") == 1
    posts = [entry for entry in club.env.http_requests if (entry.method, entry.path) == ("POST", path)]
    assert len({entry.json["nonce"] for entry in posts}) == 1


async def test_a_move_that_cannot_be_stored_is_said_not_to_count(club, ann, bob):
    await club.play("psywar", ann, bob)
    await club.bot.services.database.fetch(int, "PRAGMA query_only = ON")
    assert "did not count" in (await ann.press(ann.hand, "Truce")).text
    assert "did not count" in (await bob.dm("truce")).text
    await club.bot.services.database.fetch(int, "PRAGMA query_only = OFF")
    await ann.press(ann.hand, "All defence")
    assert club.awaited(ann, bob) == [bob]


async def test_a_bug_is_answered_with_an_id_that_the_log_repeats(club, ann, bob, monkeypatch, caplog):
    await club.play("psywar", ann, bob)
    monkeypatch.setattr(planner, "pressed", lambda scene, press: 1 / 0)
    answer = await ann.press(ann.hand, "+10")
    assert f"Error {answer.text.split('`')[1]}" in caplog.text
    caplog.clear()


async def test_a_slow_answer_is_deferred_and_stays_private(club, ann, bob, monkeypatch):
    await club.play("psywar", ann, bob)
    reading = club.bot.services.host.reading

    @asynccontextmanager
    async def slowly(table_id):
        await asyncio.sleep(0.05)
        async with reading(table_id) as table:
            yield table

    monkeypatch.setattr(router, "DEFER_AFTER", 0.001)
    monkeypatch.setattr(club.bot.services.host, "reading", slowly)
    for screen in (await ann.press(club.board, "My plan"), await ann.slash("table show")):
        assert screen.is_private
        assert "Your plan" in screen.text
    answers = [entry.json["type"] for entry in club.env.http_requests if entry.path.endswith("/callback")]
    assert answers[-2:] == [Answer.deferred_message_update.value, Answer.deferred_channel_message.value]
    assert "Your plan" not in club.text


async def test_a_computer_that_fails_makes_the_default_move(club, ann, monkeypatch):
    monkeypatch.setattr(computers, "choose_move", divmod)
    await ann.slash("psywar start", computer="hard")
    assert moves(club) == ["100 defence"] * 2


@pytest.mark.own_workers
async def test_a_computer_thinks_again_after_its_worker_dies(club, ann, monkeypatch, tmp_path):
    monkeypatch.setattr(computers, "choose_move", partial(die_once, tmp_path / "has died"))
    await ann.slash("psywar start", computer="hard")
    assert moves(club) == ["truce"] * 2


async def test_a_computer_resumes_after_a_restart(club, ann):
    del club.bot.scheduler.handlers["think"]
    await ann.slash("psywar start", computer="easy")
    assert moves(club) == []
    await club.restart()
    assert len(moves(club)) == 2
