import json
from datetime import timedelta

import pytest

from cogs.common.puzzle.supply import end_of
from data import departures, personal, puzzles
from data.database import Batch, Conflict
from tests.cogs.common.deeds import query
from tests.puzzles import KODO, LIFE, OTHELLO, attempt, mined, set_puzzle, today

DAY = 24 * 60 * 60


async def solve(member, puzzle):
    return await attempt(member, await member.slash("puzzle"), puzzle, puzzle.answer)


async def next_day(club):
    await club.wait(end_of(today(club)) - club.env.now().timestamp() + 1)


@pytest.mark.parametrize("level", [OTHELLO, LIFE, KODO])
async def test_a_puzzle_is_solved_with_the_games_own_controls(club, ann, level):
    puzzle = await set_puzzle(club, level)
    screen = await ann.press(await ann.slash("games"), "Puzzle")
    assert screen.is_private
    await attempt(ann, screen, puzzle, puzzle.greedy)
    assert "fails to" in screen.text
    assert "🟥⬜⬜" in screen.text
    await attempt(ann, screen, puzzle, puzzle.answer)
    assert "Solved!" in screen.text
    assert "Best play" in screen.text
    await ann.press(screen, "Share")
    assert club.text == f"<@{ann.id}> 🧩 Huzzah {today(club)} 🟥🟩⬜ 🔥 1 day in a row"


@pytest.mark.both_databases
async def test_three_different_tries_end_it_across_a_restart(club, ann):
    puzzle = await set_puzzle(club, KODO)
    first, second, third, *_ = puzzle.refutations
    screen, spare = await ann.slash("puzzle"), await ann.slash("puzzle")
    for move in (first, first, second):
        await attempt(ann, screen, puzzle, move)
    assert "🟥🟥⬜" in screen.text
    await club.restart()
    await attempt(ann, screen, puzzle, third)
    assert f"Only **{puzzle.answer}** wins." in screen.text
    await attempt(ann, spare, puzzle, puzzle.answer)
    assert "🟥🟥🟥" in spare.text
    assert await puzzles.attempt(club.bot.services.database, ann.id, today(club)) == puzzles.Attempt(
        (first, second, third)
    )


@pytest.mark.both_databases
async def test_a_streak_grows_each_day_and_ends_at_a_gap(club, ann):
    puzzle = await set_puzzle(club, KODO, days=4)
    await solve(ann, puzzle)
    await next_day(club)
    assert "🔥 2" in (await solve(ann, puzzle)).text
    await club.wait(2 * DAY)
    assert "🔥 1" in (await solve(ann, puzzle)).text


async def test_kodos_puzzle_says_where_to_go_on_from(club, ann):
    puzzle = await set_puzzle(club, KODO)
    assert f"from **{puzzle.position().game.view(puzzle.seat).recent[-1]}**" in (await ann.slash("puzzle")).text


async def test_a_press_on_yesterdays_puzzle_costs_no_try(club, ann):
    puzzle = await set_puzzle(club, KODO, days=2)
    screen, yesterday = await ann.slash_in_dm("puzzle"), today(club)
    await next_day(club)
    await attempt(ann, screen, puzzle, puzzle.greedy, yesterday)
    assert "day is over" in screen.text
    assert "⬜⬜⬜" in screen.text


async def test_a_finished_puzzle_leads_to_a_game_against_the_computer(club, ann):
    solved = await solve(ann, await set_puzzle(club, OTHELLO))
    await ann.pick(await ann.press(solved, "Play the computer"), "Easy")
    assert await query(club, "SELECT game, status FROM tables") == [("othello", "running")]


async def test_settings_warn_that_a_forum_takes_no_post(club, mod):
    await set_puzzle(club, KODO)
    forum, page = club.guild.create_forum_channel("forum"), await mod.press(await mod.slash("settings"), "Daily puzzle")
    await mod.actor.select(page.message, [club.channel, forum], custom_id="settings-set-puzzle")
    assert f"post in <#{forum.id}>." in page.text


@pytest.mark.both_databases
async def test_a_server_has_it_posted_daily_with_who_solved_it_there(club, mod, ann, bob):
    puzzle = await set_puzzle(club, KODO, days=3)
    page = await mod.press(await mod.slash("settings"), "Daily puzzle")
    await mod.actor.select(page.message, [club.channel], custom_id="settings-set-puzzle")
    await club.wait(1)
    (post,) = club.messages()
    await attempt(ann, await ann.press(post, "Solve it"), puzzle, puzzle.answer)
    in_dm = await attempt(bob, await bob.slash_in_dm("puzzle"), puzzle, puzzle.answer)
    assert "Solved!" in in_dm.text
    assert not in_dm.offers("Share")

    await club.restart()
    await next_day(club)
    _, second = club.messages()
    assert second.text.endswith(f"Solved here yesterday: <@{ann.id}> 1/3")

    await mod.actor.select(page.message, [], custom_id="settings-set-puzzle")
    await next_day(club)
    assert len(club.messages()) == 2


@pytest.mark.both_databases
async def test_a_puzzle_is_mined_when_first_needed_and_never_replaced(club, ann):
    await club.wait((8 - today(club).isoweekday()) * DAY)
    assert "level 1/7" in (await ann.slash("puzzle")).text
    database = club.bot.services.database
    stored = await puzzles.find(database, today(club))
    assert await puzzles.keep(database, today(club), mined(LIFE)) == stored
    assert await puzzles.find(database, today(club) + timedelta(days=1)) is None


@pytest.mark.both_databases
async def test_tries_are_guarded_exported_and_erased(club, ann):
    puzzle, database = await set_puzzle(club, KODO), club.bot.services.database
    await solve(ann, puzzle)
    with pytest.raises(Conflict):
        await puzzles.save(database, ann.id, today(club), puzzles.Attempt(), puzzles.Attempt(("1",)))
    exported = json.loads(await (await ann.press(await ann.slash("privacy"), "Export mine")).file())
    assert [row["tries"] for row in exported["puzzle_attempts"]] == [puzzle.answer]

    departures.delete_the_rest(batch := Batch(), club.guild.id)
    await database.commit(batch)
    assert await puzzles.solvers(database, club.guild.id, today(club)) == []
    assert await puzzles.streak(database, ann.id, today(club)) == 1

    await ann.press(await ann.press(await ann.slash("privacy"), "Delete mine"), "Delete")
    assert (await personal.export(database, ann.id))["puzzle_attempts"] == []
