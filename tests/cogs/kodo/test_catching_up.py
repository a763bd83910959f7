"""Reading history again neither counts what was refused nor skips what was missed."""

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
