from dataclasses import replace
from random import Random

import pytest

from rules.core.chance import Chance
from rules.core.computer import LEVELS
from rules.core.grid import Cell
from rules.core.simulation import play_out
from rules.life import GAME
from rules.life.bits import bit
from rules.life.board import Board
from rules.life.computer import COMPUTER
from rules.life.view import LifeOptions
from tests.rules.playing import Played


def position(*holdings, **changes):
    board = Board(9, tuple(sum(bit(Cell.read(cell)) for cell in held.split()) for held in holdings))
    view = GAME(LifeOptions(grace=False), len(holdings), Chance()).view(1)
    return replace(view, board=board, barred=frozenset({(board, 1)}), **changes)


@pytest.mark.parametrize("level", LEVELS)
def test_it_destroys_a_last_piece(level):
    assert COMPUTER.choose(level, position("b3 c3 d3 c4", "h8"), Random(1)) == "destroy h8"


@pytest.mark.parametrize("level", LEVELS)
def test_it_passes_to_end_a_game_only_from_in_front(level):
    block, three = "b2 b3 c2 c3", "g7 g8 h7"
    assert COMPUTER.choose(level, position(block, three, passed=frozenset({2})), Random(1)) == "pass"
    for seed in range(3):
        assert COMPUTER.choose(level, position(three, block, passed=frozenset({2})), Random(seed)) != "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_piece_on_the_very_last_turn_whatever_could_follow(level):
    view = Played("life", "Ann: pass", turns=1).view("Bob")
    assert COMPUTER.choose(level, view, Random(1)) in {"place f6", "place g8", "place h6"}


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy"), ("hard", "random")])
def test_a_stronger_level_wins_from_either_seat(stronger, weaker):
    for seat, levels in ((1, [stronger, weaker]), (2, [weaker, stronger])):
        assert play_out(GAME, COMPUTER, LifeOptions(), levels, "01").game.outcome.winners == (seat,)


def test_four_set_up_freely_and_play_to_the_end():
    match = play_out(GAME, COMPUTER, LifeOptions(setup="free", turns=25), ["easy", "normal", "random", "normal"], "02")
    assert [entry.text[0] for entry in match.entries[:4]] == ["t"] * 4
    assert match.game.outcome.winners != (3,)
