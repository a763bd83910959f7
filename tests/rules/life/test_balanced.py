from dataclasses import replace
from random import Random

import pytest

from rules.core.computer import LEVELS
from rules.life import GAME
from rules.life.computer import COMPUTER
from rules.life.view import LifeOptions
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Cy")


@pytest.mark.parametrize(
    ("move", "left"), [("place h6", 2), ("destroy c3", 2), ("g6-g5", 1), ("pass", 1), ("place c2", 1)]
)
def test_only_a_turn_that_gains_a_piece_costs_no_life(move, left):
    assert Played("life", "Ann: place b4", f"Bob: {move}", lives=2).view().lives == {1: 2, 2: left}


def test_destroying_your_own_piece_costs_a_life_and_setting_up_does_not():
    assert Played("life", "Ann: b4", "Bob: h6", "Ann: destroy c3", lives=2).view().lives == {1: 1, 2: 2}
    assert Played("life", "Ann: t c3 n", "Bob: t g7 s", setup="free", lives=2).view().lives == {1: 2, 2: 2}


def test_losing_the_last_life_loses_the_game_and_leaves_the_board_on_show():
    played = Played("life", "Ann: pass", "Bob: g6-g5", "Ann: pass", lives=2)
    assert (played.winners, played.scores) == (["Bob"], {"Ann": 4, "Bob": 4})
    assert played.events[-2].tell(played.names) == "Ann has no lives left, and is out."


def test_the_others_play_on_without_the_pieces_of_one_who_is_out():
    played = Played("life", "Ann: pass", players=THREE, lives=1)
    assert (played.waiting, played.scores) == (["Bob"], {"Ann": 0, "Bob": 4, "Cy": 4})


def test_nobody_destroys_during_the_peace():
    assert "first turn" in refusal("life", "Ann: b4", "Bob: destroy c3", peace=1)
    assert "before turn 3" in refusal("life", "Ann: b4", "Bob: h6", "Ann: destroy g7", peace=2)
    assert Played("life", "Ann: b4", "Bob: h6", "Ann: destroy g7", peace=1).scores == {"Ann": 5, "Bob": 4}


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_keeps_its_last_life(level):
    view = Played("life", lives=1).view("Ann")
    assert COMPUTER.choose(level, view, Random(1)) in {"place b4", "place c2", "place d4"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_in_front_does_not_pass_its_last_life_away(level):
    view = Played("life", "Ann: pass", "Bob: place c2", "Ann: b3-b2", "Bob: pass", lives=3).view("Ann")
    view = replace(view, lives={1: 1, 2: 1})
    assert not view.costs_a_life(getattr(COMPUTER, level)(view, Random(1)))


def test_known_flaws_are_told():
    assert "seat 1 usually wins" in GAME.known_flaw(LifeOptions(), 2)
    assert "draw" in GAME.known_flaw(LifeOptions(repeats=True), 2)
    assert GAME.known_flaw(LifeOptions(**GAME.rulesets["balanced"]), 2) is None
