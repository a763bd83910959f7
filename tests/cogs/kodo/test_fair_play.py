import pytest

from tests.cogs.common.deeds import every_row, propose, query


async def delete_data(member):
    await member.press(await member.press(await member.slash("privacy"), "Delete mine"), "Delete my data")


async def end_by_command(club, member):
    return await member.slash("kodo end")


async def end_by_button(club, member):
    return await member.press(await member.press(club.board, "More"), "End game unrated")


@pytest.mark.both_databases
@pytest.mark.parametrize("end", [end_by_command, end_by_button])
async def test_the_starter_cannot_take_a_rating_by_ending_alone(club, ann, bob, end):
    await club.play("kodo", ann, bob, players="named")
    await ann.say("work")
    await propose(ann, "End as it stands")
    await bob.press(club.board, "Refuse")
    assert "unrated" in (await end(club, ann)).text
    assert "Ann wins!" in club.result.text
    assert "rating" not in club.result.text
    assert "Nobody has a rating yet" in (await ann.slash("leaderboard")).text


async def test_an_end_that_the_players_agree_to_is_rated(club, ann, bob):
    await club.play("kodo", ann, bob, players="named")
    await ann.say("work")
    await propose(ann, "End as it stands")
    await bob.press(club.board, "Agree")
    assert "rating" in club.result.text


async def test_deleting_the_channel_takes_no_rating(club, ann, bob):
    await club.play("kodo", ann, bob, players="named")
    await ann.say("work")
    club.env.delete_channel(club.channel)
    await club.env.settle()
    assert await query(club, "SELECT finish, rating_after FROM seats ORDER BY 1") == [("lost", None), ("won", None)]


@pytest.mark.both_databases
async def test_deleting_my_data_does_not_let_me_score_twice_running(club, ann, bob):
    board = await ann.slash("kodo start", pack="numbers")
    await bob.say("1")
    await delete_data(bob)
    await club.restart()
    await club.wait(1)
    await bob.say("2")
    assert "Somebody else must score" in (await bob.press(board, "2")).text
    assert str(bob.id) not in await every_row(club)
    await ann.say("3")
    assert await query(club, "SELECT waiting_checksum FROM tables") == [(None,)]
    await bob.say("1")
    assert "1 → 3 → 1" in board.text


async def test_no_checksum_outlasts_the_game_or_is_kept_for_an_earlier_scorer(club, ann, bob):
    await ann.slash("kodo start")
    await ann.say("work")
    await bob.say("work")
    await delete_data(bob)
    await ann.slash("kodo end")
    await ann.slash("kodo start")
    await bob.say("work")
    await ann.say("work")
    await delete_data(bob)
    assert await query(club, "SELECT waiting_checksum FROM tables") == [(None,), (None,)]
