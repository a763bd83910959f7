import json

import pytest

from tests.cogs.never.turns import speak, turn


async def test_three_play_to_the_end_by_controls_with_no_dm(club, ann, bob, cy):
    await club.play("never", ann, bob, cy, rounds=1)
    board = club.board
    await speak(club, ann, "flown a kite")
    assert "“Never flown a kite”" in board.text
    receipt = await bob.press(board, "I haven’t")
    assert receipt.is_private
    assert "I haven’t" in receipt.text
    assert club.awaited(ann, bob, cy) == [cy]
    await club.restart()
    await cy.press(board, "I have")
    assert "**Ann scored 1** for “Never flown a kite”\n🙋 Have: **1** · Cy\n🙅 Haven’t: **1** · Bob" in board.text

    await turn(club, bob, "baked bread", {ann: "I have", cy: "I have"})
    assert "**Bob is pledged** to do it within 14 days" in board.text
    await cy.press(board, "Skip")
    assert "Bob wins!" in club.result.text
    assert not ann.dms + bob.dms + cy.dms


@pytest.mark.parametrize("typed", ["skied", "I never skied", "I've never skied", "Never have I ever skied"])
async def test_the_form_takes_any_opening(club, ann, bob, typed):
    await club.play("never", ann, bob)
    await speak(club, ann, typed)
    assert "“Never skied”" in club.board.text


async def test_a_stuck_speaker_picks_a_hint_for_the_topic(club, ann, bob):
    await club.play("never", ann, bob, topic="books")
    form = await ann.press(club.board, "Speak")
    hint = form.fields["hint"]["component"]["options"][0]
    assert hint["label"].startswith("Never read")
    await ann.submit(form, hint=[hint["value"]])
    assert hint["label"] in club.board.text


async def test_a_bad_statement_does_not_cost_the_turn(club, ann, bob):
    await club.play("never", ann, bob)
    await turn(club, ann, "skied", {bob: "Abstain"})
    for words, reason in [("", "Say what"), ("SKIED", "already"), ("x" * 201, "the most is 200")]:
        refusal = await speak(club, bob, words)
        assert refusal.is_private
        assert reason in refusal.text
    assert club.awaited(ann, bob) == [bob]


async def test_controls_refuse_those_whom_they_are_not_for(club, ann, bob, cy):
    await club.play("never", ann, bob)
    assert "Ann’s turn" in (await bob.press(club.board, "Speak")).text
    await speak(club, ann, "skied")
    assert "answering your statement" in (await ann.press(club.board, "I have")).text
    assert "not playing" in (await cy.press(club.board, "I have")).text


async def test_a_statement_stays_text(club, ann, bob):
    await club.play("never", ann, bob)
    await ann.dm("never **pinged** @everyone\n# at <@1> [x](https://a.b) #2")
    assert "“Never \\*\\*pinged\\*\\* @\u200beveryone # at \\<@1> \\[x\\](https:\u200b//a.b) #2”" in club.board.text


async def test_an_anonymous_table_sends_the_same_whoever_answered_what(club, ann, bob, cy):
    await club.play("never", ann, bob, cy, anonymous=True)
    await turn(club, ann, "skied", {bob: "I have"})
    sealed = json.dumps(club.board.parts(*range(20)))
    await bob.press(club.board, "I haven’t")
    assert json.dumps(club.board.parts(*range(20))) == sealed
    await cy.press(club.board, "I have")
    assert "Have: **1**\n🙅 Haven’t: **1**\n" in club.board.text


async def test_the_speaker_can_call_time_after_twenty_seconds_at_nobodys_cost(club, ann, bob, cy):
    await club.play("never", ann, bob, cy)
    await speak(club, ann, "skied")
    assert not club.board.offers("Call time")
    await bob.press(club.board, "I haven’t")
    await club.wait(19)
    assert "too soon" in (await ann.press(club.board, "Call time")).text
    await club.wait(1)
    assert "Only Ann" in (await cy.press(club.board, "Call time")).text
    await ann.press(club.board, "Call time")
    assert "Abstained: **1** · Cy" in club.board.text
    assert not (await ann.press(club.board, "More")).options


async def test_the_private_screen_has_each_players_own_controls(club, ann, bob, cy):
    await club.play("never", ann, bob, cy)
    own, other = await ann.slash("table show"), await bob.slash("table show")
    assert not other.offers("Speak…")
    await ann.submit(await ann.press(own, "Speak"), words="skied")
    assert not own.offers("I have")
    await bob.press(other, "I have")
    assert "Your answer: **I have**" in other.text


async def test_the_board_moves_down_past_the_private_receipts(club, ann, bob, cy):
    await club.play("never", ann, bob, cy)
    first = club.board.id
    for speaker in (ann, bob, cy):
        await turn(club, speaker, f"met {speaker}", {other: "Abstain" for other in (ann, bob, cy) if other != speaker})
        await club.wait(25)
    await ann.slash("never move", move="never skied")
    assert club.board.id > first
    assert "Never skied" in club.board.text


async def test_twenty_five_play_one_round_and_fit_the_board(club):
    first, second, *rest = members = [club.member(f"{number:02}" + "_" * 30) for number in range(25)]
    await club.play("never", *members)
    assert "Round 1 of 1" in club.board.text
    await turn(club, first, "_" * 200, dict.fromkeys([second, *rest], "I have"))
    await speak(club, second, "*" * 200)
    assert "Have: **24**" in club.board.text
    assert "\\*" * 200 in club.board.text
    assert " · due <t:" in club.board.text


async def test_a_moderator_strikes_a_statement_and_its_pledge_but_not_its_points(club, ann, bob, cy, mod):
    await club.play("never", ann, bob, cy)
    await turn(club, ann, "said a rude thing", {bob: "I have", cy: "I have"})
    await turn(club, bob, "said a ruder thing", {ann: "I have"})
    assert "Only a moderator" in (await ann.slash("never strike")).text
    for words in ("Never said a rude thing", "Never said a ruder thing"):
        await mod.pick(await mod.slash("never strike"), words)
    assert "rude" not in club.text
    assert "no statement" in (await mod.slash("never strike")).text

    await club.restart()
    await cy.press(club.board, "I have")
    assert "rude" not in club.text
    assert "Ann\u00a0**2** · Bob\u00a0**2**" in club.board.text
    for member in (ann, bob):
        assert "no open pledge" in (await member.slash("never pledges")).text


async def test_a_finished_games_statement_can_be_struck(club, ann, bob, mod):
    await club.play("never", ann, bob, rounds=1)
    board = club.board
    await ann.press(board, "Skip")
    await turn(club, bob, "said a rude thing", {ann: "I have"})
    assert "rude" in board.text
    assert "Only a moderator" in (await ann.press(board, "Strike")).text
    await mod.pick(await mod.press(board, "Strike"), "Never said")
    assert "rude" not in club.text
    assert club.text.count("Bob wins!") == 2


async def test_there_is_no_computer_player(club, ann):
    await ann.slash("never start")
    assert "computer" not in repr(club.board).casefold()
