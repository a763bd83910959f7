"""A message that is meant as a move is played or answered, chat is left alone, and no secret is repeated."""

import pytest

from rules.core.chance import Chance

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def reply(club, member, text, to=None):
    """Returns what the bot posts in the channel in answer, if anything."""
    sent = await member.say(text, reply_to=to or club.board)
    return next((seen for seen in club.messages() if seen.id > sent.id), None)


def reactions(club, message):
    return list(club.env.stored_message(message.channel.id, message.id).reactions)


async def test_an_accepted_reply_is_acknowledged(club, ann, bob):
    await club.play("othello", ann, bob)
    assert reactions(club, await ann.say("a1", reply_to=club.board)) == ["✅"]
    assert club.awaited(ann, bob) == [bob]
    club.env.inject_error("PUT", "*", status=403, code=90001)
    assert "counted" in (await reply(club, bob, "a2")).text


async def test_a_reply_to_the_turn_ping_is_played(club, ann, bob):
    await club.play("othello", ann, bob)
    await club.wait(31)
    ping = club.messages()[-1]
    assert ping.text.endswith(f"\n<@{ann.id}>")
    await ann.say("a1", reply_to=ping)
    assert club.awaited(ann, bob) == [bob]


async def test_a_near_miss_is_answered_and_can_be_put_right_in_reply(club, ann, bob):
    await club.play("never", ann, bob)
    answer = await reply(club, ann, "skpi")
    assert "Did you mean “skip”" in answer.text
    await ann.say("skip", reply_to=answer)
    assert club.awaited(ann, bob) == [bob]


async def test_chat_gets_no_answer_and_costs_no_request(club, ann, bob, cy):
    await club.play("psywar", ann, bob)
    before = len(club.env.http_requests)
    for text in ("good luck!", "help", "nice one Bob", "I will get you this time, Bob"):
        await ann.say(text, reply_to=club.board)
    await cy.say("100 defence", reply_to=club.board)
    await ann.actor.send(club.channel, "100 defence", reply_to=await bob.say("what now?"))
    await ann.edit(await ann.say("hello"), "100 defence")
    assert len(club.env.http_requests) == before


async def test_a_statement_in_reply_is_confirmed(club, ann, bob):
    await club.play("never", ann, bob)
    assert not await reply(club, bob, "never mind me")
    await ann.press(await reply(club, ann, "never mind, give me a minute"), "Cancel")
    assert "minute" not in club.text
    assert (await ann.dm("never mind")).offers("Play it")

    question = await reply(club, ann, "never seen *snow*")
    await club.restart()
    await ann.press(question, "Play it")
    assert r"Never seen \*snow\*" in club.board.text
    assert "snow" not in question.text


@pytest.mark.parametrize("anonymous", [True, False])
async def test_a_public_yes_counts_unless_the_table_is_anonymous(club, ann, bob, anonymous):
    await club.play("never", ann, bob, anonymous=anonymous)
    await ann.dm("never skied")
    answer = await reply(club, bob, "yes")
    assert ("Ann scored 1" not in club.board.text) == anonymous
    assert bool(answer and "Delete your message" in answer.text) == anonymous


@pytest.mark.parametrize("typed", ["73 defence", "73 defnce", "7373 defence"])
async def test_a_secret_typed_in_public_is_not_counted_or_repeated(club, ann, bob, typed):
    await club.play("psywar", ann, bob)
    answer = await reply(club, ann, typed)
    assert "Delete your message" in answer.text
    assert "73" not in answer.text
    assert club.awaited(ann, bob) == [ann, bob]
    assert ("Did you mean" in ann.dms[-1].text) == (typed == "73 defnce")


async def test_a_free_charm_is_no_secret_while_both_players_decide(club, ann, bob, monkeypatch):
    monkeypatch.setattr(Chance, "draw", lambda *_: 7)
    await club.play("exalted", ann, bob)
    assert "is secret" in (await reply(club, ann, "bid 3")).text
    for member in (ann, bob):
        await member.dm("bid 3")
    await club.awaited(ann, bob)[0].dm("attack")
    assert club.awaited(ann, bob) == [ann, bob]
    assert reactions(club, await ann.say("weight", reply_to=club.board)) == ["✅"]


async def test_the_reason_for_a_refusal_does_not_show_a_hand_in_public(club, ann, bob):
    await club.play("elementism", ann, bob)
    await ann.dm("weakness fire")
    await bob.dm("weakness fire")
    while not ann.hand.offers("Draw one"):
        await club.awaited(ann, bob)[0].dm("discard all")
    answer = await reply(club, ann, "lay 9 air")
    assert "did not count" in answer.text
    assert "holds" not in answer.text
    assert "your hand, which holds" in ann.dms[-1].text


async def test_an_edit_corrects_a_refused_dm_and_then_changes_the_move(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("100 defnce")
    for text in ("100 defence", "90 defence"):
        await ann.edit(ann.last_dm, text)
        assert f"Your secret move: {text}" in ann.dms[-1].text
    await ann.edit(ann.last_dm, "900 defence")
    assert "That spends 900" in ann.dms[-1].text


async def test_an_edit_of_an_earlier_rounds_move_is_asked_about(club, ann, bob):
    await club.play("psywar", ann, bob)
    await bob.dm("100 defence")
    await ann.dm("100 defence")
    for text in ("100 Bob", "99 Bob"):
        await ann.edit(ann.last_dm, text)
        assert "You edited an earlier message" in ann.dms[-1].text
        await club.restart()
    assert club.awaited(ann, bob) == [ann, bob]
    await ann.press(ann.dms[-1], "Play it")
    assert club.awaited(ann, bob) == [bob]


async def test_an_edit_corrects_a_reply(club, ann, bob):
    await club.play("othello", ann, bob)
    await ann.edit(await ann.say("e5", reply_to=club.board), "a1")
    assert club.awaited(ann, bob) == [bob]


async def test_help_helps_with_or_without_a_game(club, ann, bob):
    assert "How to play" in (await ann.dm("help")).text
    await club.play("psywar", ann, bob)
    answer = await ann.dm("Help!")
    assert "40 defence, 60 #2" in answer.text
    assert "Example" in (await ann.press(answer, "Psychological War rules")).text


async def test_junk_spends_few_requests_and_silences_no_move(club, ann, bob):
    await club.play("psywar", ann, bob)
    before = len(club.rate_limited_requests())
    for number in range(40):
        await club.env.send_dm(ann.actor, f"junk {number}")
    assert len(club.rate_limited_requests()) - before == 5 + 3  # Answers, and searches for a player called “junk”.
    assert "unanswered for a minute" in ann.dms[-1].text
    assert "That spends 500" in (await ann.dm("500 defence")).text
    assert (await ann.dm("resign")).offers("Resign")
    for points in range(10):
        assert "Your secret move" in (await ann.dm(f"{points + 1} defence")).text
    await club.wait(61)
    assert "cannot read" in (await ann.dm("hello")).text


async def test_an_accepted_dm_costs_one_request_beside_the_screens_that_it_changes(club, ann, bob):
    await club.play("psywar", ann, bob)
    await club.play("psywar", ann, bob, points=200)
    before = len(club.rate_limited_requests())
    await ann.dm(f"150 <@{bob.id}>")
    assert [entry.method for entry in club.rate_limited_requests()[before:] if entry.method != "PATCH"] == ["POST"]


async def test_the_move_that_ends_a_round_gets_its_receipt_on_the_next_hand(club, ann, bob):
    await club.play("psywar", ann, bob)
    assert not (await ann.dm("100 defence")).offers("Board")
    answer = await bob.dm("100 defence")
    assert answer.id == bob.dms[-1].id == bob.hand.id
    assert "You played: " in answer.text
    assert "Round 2" in answer.text
    assert "You played: " not in ann.hand.text
