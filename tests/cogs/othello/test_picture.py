from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from cogs.othello.art import TRAY_HEIGHT, grid_around
from cogs.othello.picture import as_text, describe, draw
from rules.core.grid import Area, Cell
from rules.othello.board import Tile
from rules.othello.flocks import BAG_OF_FLOCKS, STARTING_FLOCKS
from tests.bot.art.pixels import differing_cells, patch_of
from tests.rules.playing import Played

THEMES = ("stars", "undead", "sheep")
DRAWS = {"bag:1": ["2", "2"], "bag:2": ["5"]}


def usual_grid(theme):
    return grid_around(Area(Cell(1, 1), Cell(10, 10)), theme, with_sets=False)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", [8, 10, 19])
def test_a_scattered_board_stays_within_discords_limits_and_ours(size, theme):
    played, rng = Played("othello", size=size, theme=theme), Random(size)
    for turn in range(38):
        seat = turn % 2 + 1
        played.match.play(seat, str(rng.choice(played.game.view(seat).choices())), played.names)
        if turn in (27, 33, 37):
            assert len(draw(played.view())) < 60_000
            assert len(describe(played.view())) <= 1024


def test_the_busiest_pictures_are_under_60_kb_too():
    for seed in range(15):
        played, rng = Played("othello", size=8, theme="sheep"), Random(seed)
        while not played.game.outcome:
            (seat,) = played.game.waiting()
            played.match.play(seat, str(rng.choice(played.game.view(seat).choices())), played.names)
            if len(played.game.board.tiles) > 38:
                assert len(draw(played.view())) < 60_000


def test_the_last_move_and_what_it_converted_are_marked():
    view = Played("othello", "Ann: g5", draws=DRAWS).view()
    assert differing_cells(draw(view), draw(replace(view, last=None)), usual_grid("stars")) == "f5 g5"


def test_the_cells_that_would_convert_are_marked():
    view = Played("othello", draws=DRAWS).view()
    assert differing_cells(draw(view), draw(replace(view, drawn=None)), usual_grid("stars")) == "d6 e7 f4 g5"


@pytest.mark.parametrize(
    ("theme", "down", "up"), [("stars", "e5", "f5"), ("sheep", "e5", "f5"), ("undead", "f5", "e5")]
)
def test_a_tile_points_at_its_owner_but_zombies_at_the_opponent(theme, down, up):
    picture, grid = draw(Played("othello", theme=theme).view()), usual_grid(theme)
    empty = patch_of(picture, grid, Cell(1, 1))
    top, bottom = (10, 10), (10, grid.pitch - 10)
    for cell, cut in ((down, bottom), (up, top)):
        patch = patch_of(picture, grid, Cell.read(cell))
        assert [corner for corner in (top, bottom) if patch.getpixel(corner) == empty.getpixel(corner)] == [cut]


def test_the_trays_show_the_drawn_tile_and_the_bags():
    def trays(view):
        image = Image.open(BytesIO(draw(view)))
        return [image.crop((0, top, 720, top + TRAY_HEIGHT)).tobytes() for top in (0, image.height - TRAY_HEIGHT)]

    view = Played("othello", draws=DRAWS).view()
    top, bottom = trays(view)
    assert [tray == was for tray, was in zip(trays(replace(view, drawn=None)), (top, bottom), strict=True)] == [
        True,
        False,
    ]
    assert trays(replace(view, bags={1: view.bags[1], 2: view.bags[2][1:]}))[0] != top


def test_the_words_and_the_text_board_say_what_the_picture_does():
    view = Played("othello", "Ann: g5", draws=DRAWS).view()
    assert "Orange, pointing down: 1 on e5, 1 on f5, 1 on f6, 2 on g5." in describe(view)
    assert describe(view).endswith("Purple has drawn a 5.")
    assert " 5 .  .  .  .  1v 1v 2v .  .  ." in as_text(view)
    assert "^ bag: 000000111222233344\n" in as_text(view)


@pytest.mark.parametrize("counting", [False, True])
def test_every_kind_of_tile_looks_different(counting):
    view, cell = Played("othello", theme="sheep", sets=True, counting=counting).view(), Cell(1, 1)
    flocks = {*BAG_OF_FLOCKS, *STARTING_FLOCKS}
    pictures = {draw(replace(view, board=view.board.after(Tile(1, each.number), cell, (), each))) for each in flocks}
    assert len(pictures) == len(flocks) == 15


@pytest.mark.parametrize("theme", THEMES)
def test_counting_draws_every_tile_anew(theme):
    plain, counted = (draw(Played("othello", theme=theme, counting=each).view()) for each in (False, True))
    assert differing_cells(plain, counted, usual_grid(theme)) == "e5 e6 f5 f6"


def test_the_picture_of_a_board_with_no_edge_grows_and_keeps_its_names():
    view = Played("othello", "Ann: k50", theme="sheep", sets=True, no_edge=True).view()
    grid = grid_around(Area(Cell.read("j48"), Cell.read("p53")), "sheep", with_sets=True)
    marked, unmarked = draw(view), draw(replace(view, last=None))
    changed = [at for at in grid.in_play.cells() if patch_of(marked, grid, at) != patch_of(unmarked, grid, at)]
    assert list(map(str, changed)) == ["k50"]
    assert "showing j48–p53" in describe(view)
    assert "White: m50 n50." in describe(view)
    assert as_text(view).startswith("   j  k  l  m  n  o  p\n53 ")
