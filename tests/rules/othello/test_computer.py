from dataclasses import replace
from random import Random

import pytest

from rules.core.computer import LEVELS
from rules.core.grid import Cell
from rules.core.simulation import play_out
from rules.othello import GAME
from rules.othello.board import Board, Tile
from rules.othello.computer import COMPUTER
from rules.othello.options import OthelloOptions
from rules.othello.search import Search, place_of, taken
from tests.rules.playing import Played


def position(drawn, mine, theirs, **options):
    tiles = {Cell.read(cell): Tile(seat, n) for seat, held in ((1, mine), (2, theirs)) for cell, n in held.items()}
    return replace(Played("othello", **options).view("Ann"), board=Board(10, tiles), drawn=Tile(1, drawn))


@pytest.mark.parametrize("level", LEVELS)
def test_it_converts_the_last_enemy_tiles(level):
    assert COMPUTER.choose(level, position(0, {"c3": 0, "h8": 2}, {"d3": 0, "e3": 0}), Random(1)) == "f3"


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_cop_zombies_alone(level):
    view = position(5, {"a1": 4, "c3": 4}, {"b1": 5, "c2": 3, "j10": 0}, theme="undead", extras=True)
    assert COMPUTER.choose(level, view, Random(1)) == "c1 except n"


def test_the_search_converts_what_the_rules_do():
    match = play_out(GAME, COMPUTER, OthelloOptions(size=8), ["easy", "random"], "03")
    board, search = match.game.board, Search(8, [1] * 6)
    mine, theirs = ({place_of(cell): n for cell, (owner, n) in board.tiles.items() if owner == seat} for seat in (2, 1))
    openings = search.openings(mine, theirs)
    assert openings
    for number in range(6):
        for cell in board.empty():
            found = {place for line in taken(openings.get(place_of(cell), []), number) for place in line.places}
            assert found == {place_of(at) for line in board.lines(Tile(2, number), cell).values() for at in line}


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("hard", "easy")])
def test_a_stronger_level_scores_more_over_both_seats(stronger, weaker):
    first, second = (
        play_out(GAME, COMPUTER, OthelloOptions(), levels, "01").game.scores()
        for levels in ([stronger, weaker], [weaker, stronger])
    )
    assert first[1] + second[2] > first[2] + second[1]
