from random import Random

import pytest

from rules.core.computer import LEVELS
from rules.othello import GAME
from rules.othello.computer import COMPUTER
from rules.othello.options import OthelloOptions
from tests.rules.playing import Played, refusal

BALANCED = GAME.rulesets["balanced"]


def test_a_new_tile_must_touch_another_if_only_at_a_corner():
    assert "a1 touches no tile" in refusal("othello", "Ann: a1", touching=True)
    played = Played("othello", "Ann: d4", touching=True)
    assert len(played.view("Bob").choices()) == 16


def test_a_head_start_is_added_to_the_first_seats_score():
    assert Played("othello", head_start=6).scores == {"Ann": 8, "Bob": 2}


def test_a_head_start_decides_a_close_game_and_the_clock_keeps_to_touching_cells():
    def finished(**options):
        played = Played("othello", seed="01", touching=True, **options)
        while played.waiting:
            (seat,) = played.game.waiting()
            played.match.play(seat, str(played.game.default_move(seat)), played.names)
        return played

    plain = finished().scores
    behind = plain["Bob"] - plain["Ann"]
    assert [finished(head_start=behind + more).winners for more in (-1, 0, 1)] == [["Bob"], [], ["Ann"]]


def test_a_player_with_no_tiles_keeps_no_head_start():
    assert Played("othello", "Ann: resign", head_start=6).scores == {"Ann": 0, "Bob": 2}


@pytest.mark.parametrize("level", LEVELS)
def test_computers_choose_only_cells_that_touch(level):
    view = Played("othello", "Ann: d4", draws={"bag:1": ["0"], "bag:2": ["5"]}, **BALANCED).view("Bob")
    assert COMPUTER.choose(level, view, Random(1)) in map(str, view.board.frontier())


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "last move"),
        ({"head_start": 7}, "out of reach"),
        (BALANCED | {"theme": "sheep", "sets": True, "no_edge": True}, "last move"),
    ],
)
def test_known_flaws_are_told(values, words):
    assert words in GAME.known_flaw(OthelloOptions(**values), 2)
    assert GAME.known_flaw(OthelloOptions(**BALANCED), 2) is None
