from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.host.archive import Archived
from cogs.common.coach import reviews
from cogs.common.coach.review_screens import review_screen
from rules.core.catalog import find_computer, game_keys
from rules.core.review import Judged, Review
from tests.cogs.common.deeds import resign
from tests.cogs.common.test_mishaps import together

pytestmark = pytest.mark.usefixtures("seated_as_they_join")


async def moves_of(club, seat):
    (table_id,) = club.bot.services.channels[club.channel.id].tables
    async with club.bot.services.host.reading(table_id) as table:
        return [entry.text for entry in table.match.entries if entry.seat == seat]


async def blunder(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.dm("1 defence")
    await bob.dm("40 defence, 60 Ann")


def play_a_little(change):
    table, rng = change.table, Random(1)
    while not table.game.outcome and len(table.match.steps) < 7:
        seat = table.game.movers()[0]
        table.match.play(seat, find_computer(table.row.game).choose("easy", table.game.view(seat), rng), table.names)
    if not table.game.outcome:
        table.match.agree("end")


async def test_every_game_gives_a_hint_that_one_tap_plays(club, ann):
    ann.close_dms()
    for key in filter(find_computer, game_keys()):
        await ann.slash(f"{key} start", computer="easy", **{"ruleset": "balanced"} if key == "psywar" else {})
        screen = await ann.slash("table show")
        hint = await ann.press(screen, "Hint")
        assert hint.is_private
        assert await moves_of(club, 1) == []
        await ann.press(hint, "Play it")
        assert len(await moves_of(club, 1)) == 1, key
        assert not hint.offers("Hint"), key
        await resign(ann)


async def test_the_screen_that_a_hint_came_from_shows_its_move(club, ann):
    await ann.slash("othello start", computer="easy")
    screen = await ann.press(club.board, "Move")
    before, hint = screen.alt_texts, await ann.press(screen, "Hint")
    await ann.press(hint, "Play it")
    await club.wait(5)
    assert screen.alt_texts != before
    assert (hint.buttons, hint.alt_texts) == (["Move"], [])


async def test_a_hint_survives_a_restart_and_goes_stale(club, ann):
    await ann.slash("othello start", computer="easy")
    screen = await ann.press(club.board, "Move")
    first, second = await ann.press(screen, "Hint"), await ann.press(screen, "Hint")
    assert first.text == second.text
    await club.restart()
    await ann.press(first, "Play it")
    assert "moved on" in (await ann.press(second, "Play it")).text
    assert len(await moves_of(club, 1)) == 1


async def test_a_keyword_that_needs_a_sentence_has_no_button_and_only_the_player_gets_a_hint(club, ann, bob):
    board = await ann.slash("kodo start", ruleset="balanced", computer="easy", keywords="tea, rain")
    hint = await ann.press(board, "Hint")
    assert "4 different words" in hint.text
    assert not hint.buttons
    assert "not playing" in (await bob.press(board, "Hint")).text


async def test_there_is_no_hint_against_people(club, ann, bob):
    await club.play("psywar", ann, bob)
    assert not ann.hand.offers("Hint")
    assert not club.board.offers("Hint")


@pytest.mark.both_databases
async def test_a_review_shows_the_blunder_and_is_the_same_after_a_restart(club, ann, bob):
    await blunder(club, ann, bob)
    review = await ann.press(club.result, "Review")
    assert review.is_private
    assert "Round 1" in review.text
    assert Image.open(BytesIO(await review.file())).width == 720
    overview = review.text
    await ann.press(review, "Why?")
    assert "You played: " in review.text
    assert "defence" in review.text.split("Better:")[1]
    await club.restart()
    await ann.press(review, "Back")
    assert review.text == overview


async def test_a_review_is_reached_from_history_by_its_players_only(club, ann, bob, cy):
    await blunder(club, ann, bob)
    assert "only for this table's players" in (await cy.press(club.result, "Review")).text
    assert not (await cy.press(await cy.slash("history"), "Open")).offers("Review")
    review = await bob.press(await bob.press(await bob.slash("history"), "Open"), "Review")
    assert "no move of yours that cost much" in review.text


async def test_a_person_has_one_review_in_the_queue(club, ann, bob, monkeypatch):
    await blunder(club, ann, bob)
    first, second = await together(club, monkeypatch, *[(ann, ann.hand, "Review")] * 2)
    assert first.offers("Why?")
    assert "still working on your last review" in second.text


async def test_every_games_review_shows_each_of_its_pages(club, ann, bob):
    for key in filter(find_computer, game_keys()):
        await club.play(key, ann, bob, **{"players": "named", "keywords": "1, 2, 3"} if key == "kodo" else {})
        (table_id,) = club.bot.services.channels[club.channel.id].tables
        await club.bot.services.host.change(table_id, play_a_little)
        await club.restart()  # simcord waits only for deliveries that it saw begin.
        archived = await Archived.load(club.bot.services.database, club.guild.id, table_id)
        steps = [(step, text) for step, (seat, text) in enumerate(archived.entries, 1) if seat == 1]
        costly = Review(tuple(Judged(step, text, text, 0.6, 0.2, True) for step, text in steps), 0, False, True, True)
        for page in range(len(costly.mistakes()) + 1):
            screen = review_screen(club.bot.services.screens[key], archived, 1, costly, page)
            assert "Better: " in str(screen.parts), key
            assert "game:" not in str(screen.parts), key


async def test_a_full_queue_refuses_a_review(club, ann, bob, monkeypatch):
    await blunder(club, ann, bob)
    monkeypatch.setattr(reviews, "LONGEST_QUEUE", 0)
    assert "try again in a minute" in (await ann.press(club.result, "Review")).text


async def test_a_game_in_a_dm_has_hints_and_a_review(club, ann, bob):
    await ann.slash_in_dm("psywar start", computer="easy", ruleset="balanced")
    screen = next(seen for seen in ann.dms if seen.offers("Hint"))
    await ann.press(await ann.press(screen, "Hint"), "Play it")
    await ann.press(await ann.slash_in_dm("table resign"), "Resign")
    review = await ann.press(next(seen for seen in ann.dms if seen.offers("Review")), "Review")
    assert "no move of yours that cost much" in review.text


async def test_a_player_who_never_moved_has_nothing_to_review(club, ann, bob):
    await club.play("othello", ann, bob)
    await resign(bob)
    assert "nothing to review" in (await bob.press(club.result, "Review")).text


async def test_a_game_that_no_computer_plays_has_no_review(club, ann, bob, cy):
    await club.play("never", ann, bob, cy)
    await resign(bob)
    await resign(cy)
    assert not club.result.offers("Review")
