from random import Random

import pytest
from discord import ButtonStyle

from bot.ui.cells import board_routes
from cogs.othello.picture import draw
from cogs.othello.screens import OthelloScreens
from rules.core.grid import Cell
from tests.cogs.tapping import forbid_attachments, play_by_tapping, previews, scene_of, tap
from tests.message import BUTTON
from tests.rules.playing import Played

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
        await tap(member, await member.press(club.board, "Move"), cell, "Confirm")
    assert "Every tile points the same way" in club.result.text
    assert not any(seen.message.attachments for seen in club.seen_in(club.channel, first.actor))


async def test_buttons_lie_as_the_board_does_and_a_line_can_be_left(club, ann, bob):
    first, _ = await seated(club, ann, bob)
    screen = await first.press(club.board, "Move")
    assert screen.buttons[:3] == ["a8–d10", "e8–g10", "h8–j10"]
    assert screen.alt_texts[0].startswith("Outlined: a1–d4, a5–d7, ")
    await tap(first, screen, "e5–g7")
    cells = [(part["label"], part["style"] == ButtonStyle.success.value) for part in screen.parts(BUTTON)[1:10]]
    assert [label for label, _ in cells] == ["e7", "f7", "g7", "·", "·", "g6", "·", "·", "g5"]
    assert [label for label, is_green in cells if is_green] == ["e7", "g5"]
    await tap(first, screen, "g5")
    assert "place 2 stars on g5 and convert f5" in screen.text
    assert "has drawn" not in screen.alt_texts[0]
    await tap(first, screen, "Do not convert f5")
    assert "convert nothing" in screen.text
    await first.pick(screen, menu="Choose lines")
    assert "You would have 5 stars" in screen.text
    await tap(first, screen, "Do not convert f5", "Confirm")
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
        ("stars", ["drew **2 stars**", "Green buttons convert"]),
        ("undead", ["drew **2 zombies**", "Turn Undead"]),
        ("sheep", ["drew **ewes (2)**", "Lure the most"]),
    ],
)
async def test_each_theme_has_its_own_words(club, ann, bob, theme, words):
    first, _ = await seated(club, ann, bob, theme=theme)
    shown = club.board.text + (await first.press(club.board, "Move")).text
    assert [word for word in words if word not in shown] == []


async def test_a_balanced_board_shows_both_rules_and_only_touching_cells_are_offered(club, ann, bob):
    first, _ = await seated(club, ann, bob, ruleset="balanced")
    assert "8 points · with a head start of 6" in club.board.text
    assert "Each new tile must touch another." in club.board.text
    assert len(await first.suggestions("othello move", "move")) == 12
    played = Played("othello", touching=True)
    reached = dict(previews(OthelloScreens(), scene_of(played.view("Ann"), played.names)))
    assert reached.keys() == set(map(str, played.game.board.frontier()))


@pytest.mark.parametrize(("size", "touching", "most"), [(10, True, 1), (10, False, 2), (12, False, 2), (19, False, 3)])
def test_every_open_cell_is_a_few_choices_away(size, touching, most):
    played = Played("othello", size=size, touching=touching)
    reached = list(previews(OthelloScreens(), scene_of(played.view("Ann"), played.names)))
    assert sorted(move for move, _ in reached) == sorted(map(str, played.view("Ann").open_cells()))
    assert max(choices for _, choices in reached) == most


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


def test_the_widest_board_with_no_edge_is_still_three_choices_away():
    cells = [Cell(13 - n // 2 - 1, 49) if n % 2 else Cell(15 + n // 2, 52) for n in range(37)]
    played = Played(
        "othello", *(f"{'Bob' if n % 2 else 'Ann'}: {at} except all" for n, at in enumerate(cells)), no_edge=True
    )
    view = played.view("Bob")
    assert view.board.area().width == 41
    routes = board_routes("", dict.fromkeys(view.open_cells(), "primary"))
    assert max(map(len, routes.values())) == 3
    assert draw(view).startswith(b"\x89PNG")
