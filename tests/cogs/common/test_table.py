"""Clocks, pings, resigning, cancelling, and where a typed move goes."""

import hashlib
import re

import pytest

from tests.cogs.common.deeds import query


def pings(club):
    return [seen for seen in club.messages() if "it is your move" in seen.content]


async def test_a_clock_makes_the_default_move_and_the_third_in_a_row_resigns(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    for _ in range(3):
        await ann.press(ann.hand, "All defence")
        await bob.press(bob.hand, "All defence")
        await club.wait(119)
        assert club.awaited(ann, bob, cy) == [cy]
        await club.wait(1)
    assert club.text.count("**Cy** · defence 100") == 2
    assert "Cy ran out of time.\n> Cy is out of the game." in club.board.text
    assert "resigned" not in club.board.text
    assert "You ran out of time, and are out" in cy.hand.text


async def test_others_moves_leave_my_clock_and_my_controls_alone(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    before = ann.hand.parts(2, 10)
    await club.wait(100)
    await bob.press(bob.hand, "Truce")
    assert ann.hand.parts(2, 10) == before
    await club.wait(21)
    assert "Round 2" in club.board.text


async def test_a_clock_that_ran_out_while_the_bot_was_down_starts_again(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    await club.restart(down_for=3600)
    await club.wait(119)
    assert "Round 1" in club.board.text
    await club.wait(2)
    assert "Round 2" in club.board.text


async def test_only_someone_whom_no_dm_has_told_is_pinged_and_once(club, ann, bob):
    bob.close_dms()
    await club.play("psywar", ann, bob)
    await club.wait(29)
    assert not pings(club)
    await club.wait(600)
    (ping,) = pings(club)
    assert ping.text.endswith(f"\n<@{bob.id}>")
    await bob.press(await bob.press(ping, "My plan"), "All defence")
    await club.restart()
    await ann.dm("100 defence")
    assert not pings(club)


async def test_no_ping_is_left_to_fall_due_once_dms_have_told_everybody(club, ann, bob):
    await club.play("psywar", ann, bob)
    assert await query(club, "SELECT kind FROM timers ORDER BY due") == [("reminder",), ("deadline",)]


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_ping_is_for_whoever_is_awaited_by_then_and_goes_with_their_move(club, ann, bob, restarts):
    await club.play("life", ann, bob)
    await club.awaited(ann, bob)[0].slash("life move", move="pass")
    if restarts:
        await club.restart()
    await club.wait(31)
    (mover,), (ping,) = club.awaited(ann, bob), pings(club)
    assert ping.text.endswith(f"\n<@{mover.id}>")
    await club.restart()
    await mover.slash("life move", move="pass")
    assert not pings(club)


async def test_nobody_is_pinged_at_a_table_that_was_paused_meanwhile(club, ann, bob):
    await club.play("life", ann, bob)
    await club.wait(10)
    await ann.press(await ann.slash("table propose"), "Pause")
    await bob.press(club.board, "Agree")
    await club.wait(60)
    assert "Paused" in club.board.text
    assert not pings(club)


async def test_a_daily_clock_reminds_with_two_hours_left(club, ann, bob):
    await club.play("psywar", ann, bob, clock="daily")
    await bob.press(bob.hand, "All defence")
    await club.wait(22 * 3600 - 1)
    assert len(ann.dms) == 1
    await club.wait(2)
    assert "nearly up" in ann.dms[-1].content
    assert len(bob.dms) == 1


async def test_a_new_decision_is_a_new_dm_only_for_a_player_who_is_away(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(ann.hand, "All defence")
    await club.wait(61)
    await bob.press(bob.hand, "All defence")
    assert [seen.offers("Truce") for seen in ann.dms] == [False, True]
    assert [seen.offers("Truce") for seen in bob.dms] == [True]


async def test_a_buried_board_moves_down_at_the_next_turn_at_most_once_a_minute(club, ann, bob):
    async def chat_and_finish_the_round():
        for _ in range(8):
            await ann.say("chatter")
        await ann.dm("100 defence")
        await bob.dm("100 defence")

    await club.play("psywar", ann, bob)
    first = club.board.id
    await chat_and_finish_the_round()
    assert club.board.id == first
    await club.wait(61)
    await chat_and_finish_the_round()
    assert club.board.id == club.messages()[-1].id
    assert first not in [seen.id for seen in club.messages()]


async def test_resigning_asks_first(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(await ann.slash("table resign"), "Keep playing")
    assert not club.result
    more = await ann.press(club.board, "More")
    await ann.press(await ann.press(more, "Resign"), "Resign")
    assert "Bob wins!" in club.result.text


async def test_a_table_with_no_person_left_ends(club, ann):
    await ann.slash("psywar start", computer="easy")
    await ann.press(await ann.dm("resign"), "Resign")
    assert club.result


async def test_who_may_cancel(club, ann, bob, mod):
    lobby = await ann.slash("psywar start")
    assert "creator or a moderator" in (await bob.slash("table cancel")).text
    await ann.slash("table cancel")
    assert "closed" in lobby.text

    await club.play("psywar", ann, bob)
    assert "only a moderator" in (await ann.slash("table cancel")).text
    await mod.press(await mod.slash("table cancel"), "Cancel table")
    assert "cancelled" in club.messages()[-1].text
    assert "cancelled" in ann.hand.text
    assert not club.result


async def test_the_creator_can_remove_only_someone_who_missed_a_clock(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    assert (await ann.press(club.board, "More")).options == []
    await ann.dm("100 defence")
    await bob.dm("100 defence")
    await club.wait(121)
    assert (await bob.press(club.board, "More")).options == []
    await ann.pick(await ann.press(club.board, "More"), "Cy")
    assert "2 alive" in club.board.text


async def test_my_tables_say_where_i_am_awaited(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("truce")
    assert "waiting for others" in (await ann.slash("table list")).text
    listing = await bob.slash_in_dm("table list")
    assert "your move" in listing.text
    assert "Your plan" in (await bob.pick(listing, "Psychological War")).text


async def test_a_spectator_sees_the_board_and_cannot_move(club, ann, bob, cy):
    await club.play("psywar", ann, bob)
    assert "not playing" in (await cy.press(club.board, "My plan")).text
    assert "not in a game" in (await cy.slash("psywar move", move="truce")).text
    assert await query(club, "SELECT text FROM moves") == []
    assert "Waiting for" in (await cy.slash("table show")).text


async def test_table_show_prefers_my_own_table_to_another_in_the_channel(club, ann, bob, cy, mod):
    await club.play("psywar", ann, bob)
    await club.play("othello", cy, mod)
    assert "Your plan" in (await ann.slash("table show")).text
    assert len((await club.member("Di").slash("table show")).options) == 2


async def test_a_typed_dm_goes_to_the_table_it_replies_to_or_the_only_one_awaiting(club, ann, bob, cy):
    await club.play("psywar", ann, bob)
    with_bob, hand = club.board, ann.hand
    await club.play("psywar", ann, cy)
    await ann.dm("100 defence", reply_to=hand)
    assert "Decided: Ann" in with_bob.text
    assert "Decided" not in club.board.text
    await ann.dm("100 defence")
    assert "Decided: Ann" in club.board.text


async def test_otherwise_the_bot_asks_which_and_remembers_over_a_restart(club, ann, bob):
    star = club.member("*_*")
    await club.play("psywar", ann, bob, star)
    await club.play("psywar", ann, star)
    assert "cannot read that as a move" in (await ann.dm("hello")).text
    question = await ann.dm("7 defence\n93 *_*")
    await club.restart()
    await ann.pick(question, next(option for option in question.options if "Bob" not in option))
    assert r"7 defence, 93 \*\_\*" in question.text
    assert "Decided: Ann" in club.board.text


async def test_a_dm_with_no_game_gets_a_way_in(ann):
    answer = await ann.dm("hello?")
    assert "/games" in answer.text
    assert "Kodo" in (await ann.press(answer, "Games")).text


async def test_a_secret_move_typed_in_the_channel_does_not_count(club, ann, bob):
    await club.play("psywar", ann, bob)
    board = club.board
    await ann.say("good luck!", reply_to=board)
    assert len(club.messages()) == 1
    await ann.say("100 Bob", reply_to=board)
    assert "secret" in club.messages()[-1].text
    assert club.awaited(ann, bob) == [ann, bob]


async def test_the_move_command_suggests_moves_by_name(club, ann, bob):
    await club.play("psywar", ann, bob)
    suggestions = await ann.suggestions("psywar move", "move", "bob")
    assert [suggestion["name"] for suggestion in suggestions] == ["100 Bob", "50 defence, 50 Bob"]
    assert "100 Bob" in (await ann.slash("psywar move", move=suggestions[0]["value"])).text


async def test_the_seed_shown_at_the_end_is_the_one_whose_hash_was_shown_at_the_start(club, ann, bob):
    await club.play("poker", ann, bob)
    (promised,) = re.findall("[0-9a-f]{64}", (await bob.press(club.board, "More")).text)
    assert promised not in club.board.text
    await ann.press(await ann.dm("resign"), "Resign")
    (seed,) = re.findall("[0-9a-f]{64}", club.result.text)
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == promised
