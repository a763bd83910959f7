"""Reading history again neither counts what was refused nor skips what was missed."""

import pytest

from data.database import Unavailable
from tests.cogs.common.deeds import every_row


async def test_what_was_said_while_opted_out_never_counts(club, ann, bob):
    board = await ann.slash("kodo start")
    undo = await bob.press(board, "Don't count me")
    await bob.say("work")
    await bob.press(undo, "Count me again")
    await club.restart()
    assert "Nobody has scored" in board.text


async def test_old_chat_does_not_bring_back_someone_who_opted_out_and_deleted_their_data(club, ann, bob):
    await bob.press(await ann.slash("kodo start"), "Don't count me")
    await bob.say("work")
    await bob.press(await bob.press(await bob.slash("privacy"), "Delete mine"), "Delete my data")
    await club.restart()
    assert str(bob.id) not in await every_row(club)


async def test_a_press_before_its_channel_is_caught_up_does_not_lose_what_was_missed(club, ann, bob):
    slow, club.channel = club.channel, club.guild.create_text_channel("next in line")
    await ann.slash("kodo start", channel=slow)
    board = await ann.slash("kodo start", pack="numbers")
    club.env.inject_error("GET", f"/channels/{slow.id}/messages", status=503)
    await club.restart(down_for=60, meanwhile=lambda: bob.say("2"))
    await club.wait(0.1)
    assert "Nobody has scored" in board.text
    await ann.press(board, "1")
    await club.wait(5)
    assert "**Bob** · 1 point" in board.text


@pytest.mark.both_databases
async def test_an_edited_message_is_not_heard(club, ann, bob, cy):
    async def meanwhile():
        await bob.edit(await bob.say("hello again"), "play")
        await bob.edit(await bob.say("time"), "time!")
        await cy.say("good")

    board = await ann.slash("kodo start")
    await ann.edit(await ann.say("hello"), "work")
    await club.restart(down_for=60, meanwhile=meanwhile)
    assert "**Cy** · 1 point\n> good\n" in board.text.replace("\n\n", "\n")
    assert "Ann" not in board.text
    assert "Bob" not in board.text


@pytest.mark.both_databases
async def test_chat_after_the_deadline_does_not_count(club, ann, bob, cy):
    async def meanwhile():
        await ann.say("work")
        await club.wait(86_400)
        await bob.say("play")

    await ann.slash("kodo start", days=1)
    await club.wait(3600)
    await club.restart(down_for=60, meanwhile=meanwhile)
    await cy.say("time")
    await club.wait(61)
    assert "Ann wins!" in club.result.text
    assert "Bob" not in club.result.text
    assert "Cy" not in club.result.text


async def refuse_to_store(*_):
    raise Unavailable("the disk is full")


@pytest.mark.both_databases
async def test_a_keyword_that_was_said_not_to_count_never_does(club, ann, bob, monkeypatch):
    board = await ann.slash("kodo start")
    monkeypatch.setattr(club.bot.services.database, "commit", refuse_to_store)
    await bob.say("work")
    assert "did not count" in club.messages()[-1].text
    await club.restart()
    assert "Nobody has scored" in board.text


@pytest.mark.both_databases
async def test_a_keyword_that_was_not_stored_stays_out_even_if_nobody_was_told(club, ann, bob, monkeypatch):
    board = await ann.slash("kodo start", fouls="silent")
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.database, "commit", refuse_to_store)
        await bob.say("work")
    assert "did not count" in (await bob.slash("kodo status")).text
    await club.wait(60)
    await club.restart()
    assert "Nobody has scored" in board.text
