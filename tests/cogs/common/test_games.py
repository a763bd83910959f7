"""`/games`, as a newcomer meets it."""

import re

from tests.message import MENU


async def test_each_game_has_its_length_difficulty_and_best_number_of_players(club, ann):
    screen = await ann.slash("games")
    listed = re.findall(r"\*\*(.+)\*\* · \d+ min · 👥\s\d", screen.text)
    assert listed == screen.options
    assert len(listed) == len(club.bot.services.screens)
    assert re.search("Easy.*Elementism.*Medium.*Life.*Hard.*Battle Poker", screen.text, re.DOTALL)
    assert "Try **Elementism**" in screen.text


def words_on(screen):
    """All that has a letter in it: the text, the buttons and the closed menus."""
    shown = [screen.text, *screen.buttons, *(menu["placeholder"] for menu in screen.parts(MENU))]
    return [word for word in " ".join(shown).split() if re.search(r"[^\W\d_]", word)]


async def test_a_first_move_takes_at_most_three_taps_and_a_hundred_words(ann):
    screen = await ann.slash("games")
    read, taps = [], ["Start here", "Ether"]
    for label in taps:
        read += words_on(screen)
        await ann.press(screen, label)
    assert "✅ You keep your whole hand" in screen.text
    assert len(taps) <= 3
    assert len(read) <= 100, " ".join(read)


async def test_events_and_opponents_open_from_the_games_and_lead_back(ann):
    screen = await ann.slash("games")
    for label, heading in {"Events": "Events", "Opponents": "Find a game"}.items():
        await ann.press(screen, label)
        assert heading in screen.text
        await ann.press(screen, "All games")
    assert "Start here" in screen.buttons


async def test_the_choice_of_language_and_an_empty_list_of_tables_lead_to_the_games(ann):
    for screen in (await ann.press(await ann.slash("games"), "Language"), await ann.slash("table list")):
        await ann.press(screen, "All games")
        assert "Start here" in screen.buttons


async def test_an_empty_record_leads_to_a_game(ann):
    for command in ("stats", "history"):
        screen = await ann.slash(command)
        await ann.press(screen, "Find a game")
        assert "Alerts" in screen.buttons
