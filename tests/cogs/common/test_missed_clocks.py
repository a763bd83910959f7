"""What a missed clock does, and what the screens say of it and of a result."""

import pytest

from rules.core.catalog import find_game, game_keys
from tests.cogs.common.deeds import newest_record, played_back, query, resign

ROUND = 120
WITH_CLOCKS = [key for key in game_keys() if not find_game(key).conversational]


async def test_my_screen_says_what_was_played_for_me_until_i_move(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    for warning in ("2 more clocks", "miss the next clock too"):
        await bob.dm("100 defence")
        await club.wait(ROUND)
        assert "I played this for you: 100 defence" in ann.hand.text
        assert warning in ann.hand.text
        assert "for you" not in bob.hand.text
    await ann.press(ann.hand, "All defence")
    assert "for you" not in ann.hand.text


@pytest.mark.parametrize("game", WITH_CLOCKS)
async def test_a_game_that_nobody_plays_has_no_winner_and_no_rating(club, ann, bob, cy, game):
    await club.play(game, *[ann, bob, cy][: find_game(game).most_seats], clock="quick")
    await club.wait(20 * ROUND)
    assert "🏆" not in club.result.text
    assert "rating" not in club.result.text
    assert played_back(await newest_record(ann)).outcome.winners == ()


@pytest.mark.both_databases
async def test_the_last_two_missing_the_same_clocks_abandon_the_table(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await resign(cy)
    await club.wait(3 * ROUND)
    assert "Nobody wins" in club.result.text
    assert "abandoned" in ann.hand.text
    assert "Abandoned by" in (await ann.slash("history")).text
    assert not await query(club, "SELECT * FROM standings")


async def test_the_computer_does_not_win_a_table_that_its_only_person_has_left(club, ann):
    await ann.slash("othello start", computer="easy", clock="quick")
    await club.wait(3 * ROUND + 1)
    assert "abandoned" in club.result.text


async def test_a_player_who_stays_wins_on_time_and_is_rated(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    for _ in range(3):
        await ann.dm("100 defence")
        await club.wait(ROUND)
    results = await query(club, "SELECT name, won, lost, rated FROM standings ORDER BY name")
    assert results == [("Ann", 1, 0, 1), ("Bob", 0, 1, 1), ("Cy", 0, 1, 1)]
    assert "ran out of time" in club.result.text


async def test_one_missed_clock_does_not_cost_the_win_of_a_player_who_stayed_longer(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    for _ in range(2):
        await bob.dm("100 defence")
        await club.wait(ROUND)
    await club.wait(ROUND)
    assert "Bob wins!" in club.result.text


async def test_a_player_removed_after_a_miss_has_not_resigned(club, ann, bob):
    await club.play("psywar", ann, bob, clock="quick")
    await ann.dm("100 defence")
    await club.wait(ROUND)
    await ann.pick(await ann.press(club.board, "More"), "Bob")
    assert "The last opponent ran out of time." in club.result.text


async def test_kodos_result_explains_a_win_on_fewer_points_and_marks_bystanders(club, ann, bob, cy):
    await club.play("kodo", ann, bob, players="named", keywords="a1, b1, c1, d1", complexity=1, bystanders=True)
    for member, keyword in zip((ann, cy, ann, bob), ("a1", "b1", "c1", "d1"), strict=True):
        await member.say(keyword)
    assert "Bob wins!" in club.result.text
    assert "whoever scored last wins" in club.result.text
    assert "**Cy** (bystander)" in club.result.text
