from dataclasses import replace
from random import Random

import pytest

from rules.core.computer import LEVELS
from rules.core.grid import Cell
from rules.core.review import review
from rules.core.simulation import play_out
from rules.othello import GAME
from rules.othello.board import Board, Tile
from rules.othello.coach import COACH
from rules.othello.computer import COMPUTER
from rules.othello.flocks import BAG_OF_FLOCKS, STARTING_FLOCKS, points_for
from rules.othello.options import OthelloOptions
from tests.rules.playing import Played, refusal

SETS = {"theme": "sheep", "sets": True}
FLOCKS = {str(flock): flock for flock in (*STARTING_FLOCKS, *BAG_OF_FLOCKS)}


@pytest.mark.parametrize(
    ("tiles", "points"),
    [
        ("1 white lamb, 2 white ewe, 4 white ram", {"animals": 7, "families": 3}),
        ("1 white lamb, 1 brown lamb, 1 black lamb", {"animals": 3, "colours": 3}),
        ("1 white lamb, 2 black ewe, 5 brown ram, 3 goat", {"animals": 11, "families": 3, "colours": 3, "terrains": 3}),
        ("1 goat, 1 goat, 3 goat", {"animals": 5, "goats": 3}),
        ("2 fox, 3 wolf, 0 dog", {"hunters": -4}),
        ("1 fox, 0 dog, 0 dog, 0 dog, 0 dog", {}),
    ],
)
def test_sets_add_points_and_hunters_cost_them(tiles, points):
    scored = points_for([FLOCKS[name] for name in tiles.split(", ")])
    assert {part: amount for part, amount in scored._asdict().items() if amount} == points


def test_sets_keep_the_designers_numbers():
    plain, with_sets = Played("othello").view(), Played("othello", **SETS).view()
    assert (plain.bags, plain.drawn) == (with_sets.bags, with_sets.drawn)
    assert tuple(flock.number for flock in with_sets.flock_bags[2]) == plain.bags[2]


def test_a_fox_converts_by_its_number_and_a_converted_sheep_completes_a_set():
    draws = {"bag:1": ["2 fox", "1 brown lamb"], "bag:2": ["3 wolf"]}
    played = Played("othello", "Ann: g5", "Bob: a1", "Ann: j10", draws=draws, **SETS)
    assert played.events[0].tell(played.names) == "Ann placed foxes (2) on g5 and lured f5."
    assert played.scores == {"Ann": 4 + 3 - 2, "Bob": 1 - 3}


@pytest.mark.parametrize("level", LEVELS)
def test_computers_tell_goats_from_wolves(level):
    shown = {"a1": "1 white lamb", "c3": "1 black lamb", "b1": "3 goat", "c2": "3 wolf", "j10": "0 dog"}
    flocks = {Cell.read(cell): FLOCKS[name] for cell, name in shown.items()}
    tiles = {cell: Tile(1 if flock.animal == "lamb" else 2, flock.number) for cell, flock in flocks.items()}
    view = Played("othello", draws={"bag:1": ["5 brown ram"]}, **SETS).view("Ann")
    view = replace(view, board=Board(10, tiles, flocks=flocks))
    assert COMPUTER.choose(level, view, Random(1)) == "c1 except n"


def test_options_that_do_not_fit_together_are_refused():
    assert "Only the sheep theme has sets" in refusal("othello", sets=True)
    assert "has no size" in refusal("othello", no_edge=True, size=12)


def test_a_board_with_no_edge_grows_past_each_tile():
    assert "from k48 to p53" in refusal("othello", "Ann: j50", no_edge=True)
    assert str(Played("othello", "Ann: k48", "Bob: j53", no_edge=True).view().board.area()) == "i47–p54"


@pytest.mark.parametrize(("first", "step", "last"), [(12, -1, "aaa49"), (15, 1, "zz49")])
def test_a_whole_game_in_one_direction_meets_no_edge(first, step, last):
    cells = [Cell(first + step * n, 49) for n in range(38)]
    moves = [f"{'Bob' if n % 2 else 'Ann'}: {cell} except all" for n, cell in enumerate(cells)]
    played = Played("othello", *moves, no_edge=True, touching=True)
    assert played.game.outcome
    assert str(played.game.last.cell) == last


def test_a_line_converts_across_the_end_of_the_alphabet():
    board = Board(10, {Cell.read("z50"): Tile(1, 2), Cell.read("aa50"): Tile(2, 1)}, has_edge=False)
    view = replace(Played("othello", no_edge=True).view("Ann"), board=board, drawn=Tile(1, 0))
    assert {COMPUTER.choose(level, view, Random(1)) for level in LEVELS} == {"bb50"}


def test_a_missed_turn_that_converts_nothing_does_not_grow_the_board():
    played = Played("othello", draws={"bag:1": ["0"]}, no_edge=True)
    played.match.time_out(1)
    assert str(played.view().board.area()) == "k48–p53"


def test_the_coach_explains_and_reviews_with_every_option():
    options = OthelloOptions(**SETS, counting=True, no_edge=True)
    played = Played("othello", "Ann: l50", draws={"bag:2": ["5 brown ram"]}, **options.values())
    move = played.game.parse(2, "m49", played.names)
    assert COACH.reasons(played.view("Bob"), 2, move, played.names)[0].startswith("It converts m50: ")
    match = play_out(GAME, COMPUTER, options, ["random", "easy"], "01")
    reviewed = review(GAME, options, 2, "01", match.entries, 1, "label")
    assert reviewed.mistakes()
