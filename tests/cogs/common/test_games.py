"""`/games`, as a newcomer meets it."""

import re


async def test_each_game_has_its_length_difficulty_and_best_number_of_players(club, ann):
    screen = await ann.slash("games")
    listed = re.findall(r"\*\*(.+)\*\* · \d+ min · ([★☆]{3}) · 👥\s\d", screen.text)
    assert [title for title, _ in listed] == screen.options
    assert len(listed) == len(club.bot.services.screens)
    assert (listed[0], listed[-1]) == (("Elementism", "★☆☆"), ("Battle Poker", "★★★"))
    assert "Start with **Elementism**" in screen.text
