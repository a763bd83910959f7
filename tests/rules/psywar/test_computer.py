from collections import Counter
from random import Random

import pytest

from rules.core.computer import BASELINE, LEVELS
from rules.core.simulation import Series
from rules.psywar import GAME
from rules.psywar.computer import COMPUTER
from rules.psywar.view import PsywarOptions
from tests.rules.playing import Played

BALANCED = GAME.rulesets["balanced"]


@pytest.mark.parametrize(
    "options", [{"points": 1}, {"points": 3, "gifts": True, "carryover": True}, {}, {"points": 1, **BALANCED}]
)
def test_every_level_plays_whole_games(options):
    series = Series("psywar", PsywarOptions(**options), (BASELINE, *LEVELS, "easy"), "whole")
    assert all(series.play(number).game.outcome for number in range(5))


def test_random_is_a_truce_half_the_time_and_otherwise_any_plan_alike():
    view, rng = Played("psywar", points=2).view("Ann"), Random(1)
    plans = Counter(str(COMPUTER.random(view, rng)) for _ in range(3000))
    spending = dict.fromkeys(["1 defence", "2 defence", "1 #2", "2 #2", "1 defence, 1 #2"], 300)
    assert plans == pytest.approx({"truce": 1500, **spending}, rel=0.15)


def test_hard_takes_a_sure_win():
    saving = ("Ann: 1 defence", "Bob: 100 defence") * 2
    view = Played("psywar", *saving, carryover=True, stalemate=3).view("Ann")
    for seed in range(5):
        plan = COMPUTER.hard(view, Random(seed))
        assert plan.defence >= 100 < plan.attacks[0][1]


def test_hard_cannot_be_foreseen():
    view = Played("psywar", carryover=True).view("Ann")
    assert len({COMPUTER.hard(view, Random(seed)) for seed in range(12)}) > 6


def test_easy_hits_back():
    played = Played("psywar", "Ann: 100 defence", "Bob: 100 defence", "Joe: 5 Ann", players=("Ann", "Bob", "Joe"))
    assert {COMPUTER.easy(played.view("Ann"), Random(seed)).attacks[0][0] for seed in range(10)} == {3}


def test_hard_breaks_a_rival_who_always_splits_evenly():
    moves = ("Ann: 50 defence", "Bob: 50 defence, 50 Ann") * 2
    view = Played("psywar", *moves, **BALANCED).view("Ann")
    for seed in range(5):
        plan = COMPUTER.hard(view, Random(seed))
        assert plan.defence >= 50 < plan.attack


def test_hard_attacks_enough_to_take_the_tiebreak():
    moves = "Ann: 50 defence", "Bob: 80 defence, 20 Ann"
    view = Played("psywar", *moves, stalemate=2, **BALANCED).view("Ann")
    assert all(COMPUTER.hard(view, Random(seed)).attack > 20 for seed in range(5))
