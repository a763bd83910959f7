import re

import pytest

from rules.core.grid import CELL, Cell, Direction, cells, rays
from rules.core.words import tidied


@pytest.mark.parametrize("text", ["g15", "G15", " g 15 ", "15g", "15 G.", "g-15", "g,15"])
def test_a_cell_may_be_typed_in_many_ways(text):
    assert Cell.read(re.fullmatch(CELL, tidied(text))[0]) == Cell(7, 15)


def test_no_column_letter_is_skipped():
    assert "".join(str(cell)[0] for cell in cells(19) if cell.row == 1) == "abcdefghijklmnopqrs"


@pytest.mark.parametrize("text", ["ne", "northeast", "north-east"])
def test_north_is_up_and_east_is_later_in_the_alphabet(text):
    assert str(Cell(3, 3).towards(Direction.read(text))) == "d4"


def test_rays_run_to_the_edge():
    found = {str(way): " ".join(map(str, ray)) for way, ray in rays(3, Cell(1, 1)) if ray}
    assert found == {"n": "a2 a3", "ne": "b2 c3", "e": "b1 c1"}
