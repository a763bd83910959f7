from random import Random

import pytest
from discord import ButtonStyle

from cogs.othello.screens import OthelloScreens
from tests.cogs.tapping import forbid_attachments, play_by_tapping, tap
from tests.message import BUTTON

SEED = "7e" * 32
"""Seat 1 draws 2 and then 2, and seat 2 draws 0."""


@pytest.fixture(autouse=True)
def same_bags(club):
    club.random.table_seed = SEED


async def seated(club, ann, bob, **options):
    await club.play("othello", ann, bob, **options)
    return (ann, bob) if club.awaited(ann) else (bob, ann)


async def test_two_play_to_the_end_by_controls(club, ann, bob):
    await club.play("othello", ann, bob, size=8, theme="sheep", extras=True)
    assert (await club.board.file()).startswith(b"\x89PNG")
    assert await play_by_tapping(club, [ann, bob], Random(1)) == 38
    assert "The bags are empty" in club.result.text


async def test_a_person_finishes_a_game_against_the_computer(club, ann):
    await ann.slash("othello start", computer="normal")
    await play_by_tapping(club, [ann], Random(1))
    assert "Number-Othello: " in club.result.text
    assert "**Normal bot** · " in club.result.text


async def test_a_game_is_finished_without_permission_to_attach_files(club, ann, bob):
    await forbid_attachments(club)
    first, second = await seated(club, ann, bob)
    assert " 5 .  .  .  .  1v 1^ +  .  .  ." in club.board.text
    for member, cell in ((first, "g5"), (second, "d6"), (first, "c6")):
        await tap(member, await member.press(club.board, "Move"), cell)
    assert "Every tile points the same way" in club.result.text
    assert not any(seen.message.attachments for seen in club.seen_in(club.channel, first.actor))


async def test_buttons_lie_as_the_board_does_and_a_line_can_be_left(club, ann, bob):
    first, _ = await seated(club, ann, bob)
    screen = await first.press(club.board, "Move")
    assert screen.buttons[1:4] == ["a8–d10", "e8–g10", "h8–j10"]
    assert screen.alt_texts[0].startswith("Outlined: a1–d4, a5–d7, ")
    await tap(first, screen, "e5–g7")
    cells = [(part["label"], part["style"] == ButtonStyle.success.value) for part in screen.parts(BUTTON)[1:10]]
    assert [label for label, _ in cells] == ["e7", "f7", "g7", "·", "·", "g6", "·", "·", "g5"]
    assert [label for label, is_green in cells if is_green] == ["e7", "g5"]
    await tap(first, screen, "Back", "Preview", "g5")
    assert "You would have 5 stars" in screen.text
    assert "has drawn" not in screen.alt_texts[0]
    await tap(first, screen, "None")
    assert f"{first.name} placed 2 stars on g5." in club.board.text


async def test_typed_moves_count_and_an_illegal_one_says_why(club, ann, bob):
    first, second = await seated(club, ann, bob)
    assert (await first.suggestions("othello move", "move"))[0]["name"] == "d6"
    assert "e5 is taken" in (await first.slash("othello move", move="E 5")).text
    assert "not your move" in (await second.slash("othello move", move="a1")).text
    await first.say("5g", reply_to=club.board)
    assert "on g5 and converted f5" in club.board.text


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("stars", ["drew **2 stars**", "green converts"]),
        ("undead", ["drew **2 zombies**", "Turn Undead"]),
        ("sheep", ["drew **ewes (2)**", "Lure the most"]),
    ],
)
async def test_each_theme_has_its_own_words(club, ann, bob, theme, words):
    first, _ = await seated(club, ann, bob, theme=theme)
    shown = club.board.text + (await first.press(club.board, "Move")).text
    assert [word for word in words if word not in shown] == []


async def test_a_balanced_board_shows_both_rules_and_only_touching_cells_are_suggested(club, ann, bob):
    first, _ = await seated(club, ann, bob, ruleset="balanced")
    assert "8 points · with a head start of 6" in club.board.text
    assert "Each new tile must touch another." in club.board.text
    assert len(await first.suggestions("othello move", "move")) == 12


async def test_sheep_says_that_one_tile_is_three_wolves(club, ann, bob):
    await seated(club, ann, bob, theme="sheep", extras=True)
    assert "A 3 scores nothing and is three wolves." in club.board.text
    assert "A 3 scores nothing and is three wolves." in OthelloScreens.guide.details


async def test_a_flock_with_sets_and_no_edge_is_played_by_tapping(club, ann):
    await ann.slash("othello start", computer="easy", theme="sheep", sets=True, counting=True, no_edge=True)
    assert "Each set adds 3" in club.board.text
    assert "-# animals " in club.board.text
    await play_by_tapping(club, [ann], Random(1))
    assert "Number-Othello: " in club.result.text
