"""A keyword needs a sentence and a wait, though neither is stored."""

import pytest

from tests.cogs.common.deeds import every_row
from tests.cogs.kodo.test_hidden import start_hidden

SENTENCE = "A keyword counts only in a sentence of at least 4 different words."
WAIT = "After a point, you must wait 10 minutes before you can score again."


async def test_a_keyword_needs_a_sentence_of_which_nothing_is_stored(club, ann, bob):
    board = await ann.slash("kodo start", ruleset="balanced")
    assert SENTENCE in board.text
    assert WAIT in board.text
    await ann.say("work work work work!")
    assert club.messages()[-1].text == SENTENCE
    await bob.say("good")
    assert len(club.messages()) == 2
    assert f"Your last keyword did not count. {SENTENCE}" in (await bob.press(board, "Status")).text
    assert SENTENCE in (await bob.slash("kodo move", move="good")).text
    await bob.say("Those were good rhubarb pies")
    await club.restart()
    assert "**Bob** · 1 point" in (await ann.slash("kodo status")).text
    assert "rhubarb" not in await every_row(club)


@pytest.mark.both_databases
async def test_a_scorer_waits_even_across_a_restart_and_is_told_how_long(club, ann, bob):
    await ann.slash("kodo start", cooldown=10)
    await ann.say("work")
    await bob.say("play")
    await club.restart(down_for=300)
    await ann.say("time")
    assert club.messages()[-1].text == WAIT
    assert WAIT in (await ann.slash("kodo move", move="time")).text
    assert "Your wait ends <t:" in (await ann.slash("kodo status")).text
    await club.wait(301)
    assert "Your wait ends" not in (await ann.slash("kodo status")).text
    await ann.say("time")
    assert "**Ann** · 2 points" in (await bob.slash("kodo status")).text


async def test_chat_that_the_bot_missed_is_judged_by_when_it_was_sent(club, ann, bob):
    async def meanwhile():
        for member, keyword in (ann, "work"), (bob, "play"), (ann, "time"):
            await member.say(keyword)
        await club.wait(601)
        await ann.say("good")

    await ann.slash("kodo start", cooldown=10)
    await club.restart(down_for=1000, meanwhile=meanwhile)
    assert "> work → play → good" in (await ann.slash("kodo status")).text


async def test_numbers_need_no_sentence_and_no_wait(club, ann, bob):
    board = await ann.slash("kodo start", ruleset="balanced", pack="numbers")
    assert SENTENCE not in board.text
    for member in ann, bob, ann:
        await member.press(board, "1")
    assert "**Ann** · 2 points" in board.text


async def test_a_quiet_table_explains_only_in_status(club, ann):
    board = await ann.slash("kodo start", ruleset="balanced", fouls="silent")
    await ann.say("work")
    assert len(club.messages()) == 1
    assert "did not count" in (await ann.press(board, "Status")).text


async def test_the_computer_needs_no_sentence_and_no_wait(club, ann):
    board = await ann.slash("kodo start", ruleset="balanced", computer="easy", keywords="tea, rain")
    for _ in range(2):
        await ann.say("Let us have some tea")
        await club.wait(601)
    assert "**Easy bot** · 2 points" in board.text


async def test_a_hidden_game_explains_by_dm_and_only_to_its_players(club, ann, bob, cy):
    await start_hidden(ann, bob, ruleset="balanced")
    for member in ann, bob, cy:
        await member.say("tea")
    assert all(SENTENCE in [dm.text for dm in member.dms] for member in (ann, bob))
    assert (club.messages(), cy.dms) == ([], [])
