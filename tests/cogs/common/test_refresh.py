"""A private screen that has gone stale can always be made true."""

import pytest

from rules.core.catalog import find_game, game_keys
from tests.cogs.common.deeds import resign


@pytest.mark.parametrize("game", [key for key in game_keys() if not find_game(key).conversational])
async def test_refresh_redraws_a_players_screen_and_a_spectators_in_place(club, ann, bob, cy, game):
    await club.play(game, ann, bob)
    screens = [await member.slash("table show") for member in (ann, bob, cy)]
    await club.restart()
    await resign(bob)
    for member, screen in zip((ann, bob, cy), screens, strict=True):
        assert "🏆" not in screen.text
        await member.press(screen, "Refresh")
        assert ("You win!" if member is ann else "Ann wins!") in screen.text


async def test_refresh_brings_kodos_newest_scores(club, ann, bob):
    await ann.slash("kodo start", keywords="work, play")
    status = await ann.slash("kodo status")
    await club.restart()
    await bob.say("work")
    await ann.press(status, "Refresh")
    assert "**Bob** · 1 point" in status.text


async def test_refresh_shows_nothing_of_a_hidden_lobby_to_someone_who_has_left(club, ann, bob):
    await ann.slash("kodo start", keywords="work, play", hidden=True)
    card = await bob.slash("kodo join")
    panel = await bob.press(card, "Options")
    await club.restart()
    await bob.slash("table resign")
    for screen in (card, panel):
        assert "work" not in (await bob.press(screen, "Refresh")).text


async def test_the_options_panel_marks_no_clock_since_a_third_player_changes_it(club, ann, bob, cy):
    lobby = await ann.slash("psywar start")
    panel = await ann.press(lobby, "Options")
    for member in (bob, cy):
        await member.press(lobby, "Join")
    assert "quick" in lobby.text
    assert not any(option.get("default") for option in panel.menu(None, "Clock: quick")["options"])
    await ann.pick(panel, "Clock: relaxed")
    assert "relaxed" in lobby.text
