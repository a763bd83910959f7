from dataclasses import replace
from random import Random

import pytest

from cogs.life.art import grid_of
from cogs.life.picture import as_text, describe, draw
from rules.core.grid import Cell, cells
from rules.life.bits import bit
from rules.life.board import Board
from tests.bot.art.pixels import differing_cells, patch_of
from tests.rules.playing import Played

FOUR = ("Ann", "Bob", "Joe", "Sue")


def crowded(size, seats):
    pieces, rng = [0] * seats, Random(size)
    for cell in cells(size):
        if rng.random() < 0.45:
            pieces[rng.randrange(seats)] |= bit(cell)
    return replace(Played("life", players=FOUR[:seats], size=size, grace=False).view(), board=Board(size, (*pieces,)))


@pytest.mark.parametrize(("size", "seats"), [(8, 2), (9, 4), (13, 4), (19, 4)])
def test_a_crowded_board_stays_within_discords_limits_and_ours(size, seats):
    view = crowded(size, seats)
    assert len(draw(view)) < 60_000
    assert len(describe(view)) <= 1024


@pytest.mark.parametrize(
    ("moves", "marked"),
    [
        (["Ann: b3-a2"], "a2 b3"),
        (["Ann: place b4"], "b4"),
        (["Ann: b3-a2", "Bob: destroy a2"], "a2"),
        (["Ann: pass"], ""),
    ],
)
def test_the_last_move_is_marked(moves, marked):
    view = Played("life", *moves).view()
    assert differing_cells(draw(view), draw(replace(view, last=None)), grid_of(9)) == marked


def test_what_the_mover_may_place_and_destroy_is_marked():
    view = Played("life", "Ann: b3-a2").view()
    assert differing_cells(draw(view), draw(replace(view, mover=None)), grid_of(9)) == "a2 b3 d4 f6 g8 h6"


def test_four_players_stones_differ_in_outline():
    view, grid = Played("life", players=FOUR).view(), grid_of(9)
    picture = draw(view)
    patches = [patch_of(picture, grid, Cell.read(cell)) for cell in ("b3", "h7", "c8", "g2")]
    wood = patches[0].getpixel((0, 0))
    areas = sorted(grid.pitch**2 - patch.histogram()[wood] for patch in patches)
    assert len(set(areas)) == 4


def test_the_words_and_the_text_board_say_what_the_picture_does():
    view = Played("life", "Ann: b3-a2").view()
    assert describe(view).endswith("4 black discs: a2 c3 c4 d3. 4 white squares: f7 g6 g7 h7. Last move: move b3 a2.")
    rows = as_text(view).splitlines()
    assert rows[4] == " 6 . . . . . + W + ."
    assert rows[8] == " 2 b . . . . . . . ."
