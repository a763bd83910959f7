"""A typed move goes to the table and the round that its writer meant, or the bot asks."""

import re

import pytest

from tests.cogs.common.deeds import query, resign

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


@pytest.fixture(params=["dm", "command"])
def type_move(request):
    """Types a move of Psychological War in private, and returns the answer."""
    return lambda member, text: member.dm(text) if request.param == "dm" else member.slash("psywar move", move=text)


async def two_tables(club, *members):
    await club.play("psywar", *members)
    first = club.board
    await club.play("psywar", *members)
    return first, club.board


def code_in(text):
    return re.search(r"\b[B-Z]{4}\b", text)[0]


async def test_a_change_is_not_played_at_the_other_table(club, ann, bob, type_move):
    await club.play("psywar", ann, bob)
    first, first_hand = club.board, ann.hand
    assert "You can change it" in (await type_move(ann, "100 defence")).text
    await club.play("psywar", ann, bob)
    await bob.dm("100 Ann", reply_to=bob.hand)

    question = await type_move(ann, "50 defence, 50 Bob")
    assert len(question.options) == 2
    assert club.awaited(ann, bob) == [ann]
    await ann.pick(question, next(option for option in question.options if code_in(first_hand.text) in option))
    assert "50 defence, 50 Bob" in question.text
    assert "Decided: Ann" in first.text
    assert club.awaited(ann, bob) == [ann]


async def test_only_tables_where_the_move_is_legal_are_offered(club, ann, bob, type_move):
    for points in (100, 200, 300):
        await club.play("psywar", ann, bob, points=points)
    assert len((await type_move(ann, "150 defence")).options) == 2
    assert club.awaited(ann, bob) == [ann, bob]
    assert "That spends 400" in (await type_move(ann, "400 defence")).text
    assert "Your secret move" in (await type_move(ann, "250 defence")).text
    assert club.awaited(ann, bob) == [bob]


async def test_the_receipt_names_the_table_the_channel_and_the_round_that_was_played(club, ann, bob, type_move):
    await club.play("psywar", ann, bob)
    await bob.dm("100 defence")
    receipt = (await type_move(ann, "100 defence")).text
    assert f"Psychological War ({code_in(ann.hand.text)}): Ann, Bob · <#{club.channel.id}> · Round 1" in receipt


async def test_two_games_between_the_same_people_look_different(club, ann, bob):
    await two_tables(club, ann, bob)
    codes = {code_in(hand.text) for hand in ann.dms}
    assert len(codes) == 2
    listing, question = await ann.slash("table list"), await ann.dm("truce")
    assert all(code in listing.text for code in codes)
    assert set(map(code_in, listing.options)) == set(map(code_in, question.options)) == codes


async def test_a_reply_to_a_receipt_changes_that_move(club, ann, bob):
    _, second = await two_tables(club, ann, bob)
    receipt = await ann.dm("100 defence", reply_to=ann.hand)
    assert code_in(receipt.text) in (await ann.dm("90 defence", reply_to=receipt)).text
    assert "Decided: Ann" in second.text


async def test_resigning_is_confirmed_first(club, ann, bob, type_move):
    await club.play("psywar", ann, bob)
    declined = await type_move(ann, "resign")
    await ann.press(declined, "Keep playing")
    assert not declined.buttons
    question = await type_move(ann, "I resign.")
    assert not club.result
    await club.wait(901)
    await ann.press(question, "Resign")
    assert "Bob wins" in club.result.text


async def test_resigning_never_guesses_the_table(club, ann, bob):
    first, second = await two_tables(club, ann, bob)
    await ann.dm("truce", reply_to=ann.hand)
    question = await ann.dm("resign")
    await ann.pick(question, next(option for option in question.options if code_in(ann.hand.text) in option))
    assert not club.result
    await club.restart()
    await ann.press(question, "Resign")
    assert ("Bob wins" in first.text, "Bob wins" in second.text) == (False, True)


async def test_nobody_else_can_answer_a_question_in_the_channel(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.say("resign", reply_to=club.board)
    question = club.messages()[-1]
    for label in ("Resign", "Keep playing"):
        assert "for the player who typed" in (await bob.press(question, label)).text
    assert not club.result
    await ann.press(question, "Resign")
    assert "Bob wins" in club.result.text


async def test_a_move_just_after_the_clock_is_asked_about(club, ann, bob, type_move):
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(122)
    question = await type_move(ann, "100 Bob")
    assert "time ran out" in question.text
    assert "Round 2" in question.text
    assert club.awaited(ann, bob) == [ann, bob]
    assert not any("100" in part["custom_id"].split(":") for part in question.parts(2))
    await ann.press(question, "Play it")
    assert club.awaited(ann, bob) == [bob]
    await club.wait(70)
    assert "You played" in (await type_move(bob, "100 defence")).text


async def test_a_late_move_is_not_played_at_another_table(club, ann, bob, cy):
    await club.play("othello", ann, bob, clock="quick")
    await club.play("othello", ann, cy, clock="daily")
    await club.wait(122)
    assert "time ran out" in (await ann.dm("a8")).text
    assert club.awaited(ann, cy) == [ann]


async def test_a_question_from_an_earlier_round_plays_nothing(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    await club.wait(122)
    question = await ann.dm("100 Bob")
    await club.wait(122)
    assert "moved on" in (await ann.press(question, "Play it")).text
    assert club.awaited(ann, bob) == [ann, bob]


async def test_a_question_about_a_finished_game_says_so(club, ann, bob):
    await club.play("psywar", ann, bob)
    question = await ann.dm("resign")
    await resign(bob)
    assert "game is over" in (await ann.press(question, "Resign")).text


async def test_a_mention_finds_a_player(club, ann, bob, type_move):
    await club.play("psywar", ann, bob)
    await club.restart()
    assert "100 Bob" in (await type_move(ann, f"100 <@{bob.id}>")).text


@pytest.mark.parametrize("nickname", ["Robert", "Big Bad Wolf"])
async def test_a_new_nickname_finds_a_player(club, ann, bob, type_move, nickname):
    await club.play("psywar", ann, bob)
    await bob.rename(nickname)
    assert "100 Bob" in (await type_move(ann, f"100 {nickname}")).text


async def test_a_question_that_holds_a_nickname_survives_a_restart(club, ann, bob):
    await two_tables(club, ann, bob)
    await bob.rename("Robert")
    question = await ann.dm("100 Robert")
    await club.restart()
    await ann.pick(question, question.options[0])
    assert "100 Bob" in question.text


async def test_a_newcomer_can_type_a_move_where_the_whole_channel_plays(club, ann, bob):
    await ann.slash("kodo start", keywords="tea, cake, jam")
    assert "✅" in (await bob.slash("kodo move", move="tea")).text
    assert "keywords" in (await ann.slash("kodo move", move="I resign!")).text
    assert await query(club, "SELECT name, text FROM moves JOIN seats USING (table_id, seat)") == [("Bob", "tea")]
