from functools import cache
from random import Random

import pytest

from rules.core.simulation import Series
from rules.kodo.computer import COMPUTER
from rules.kodo.options import KodoOptions
from rules.kodo.solver import TooLarge, solve
from tests.rules.playing import Played


def winner_by_brute_force(keywords, complexity):
    @cache
    def mover_wins(tail, runs):
        said = [(*tail, keyword) for keyword in range(keywords)]
        return any(not mover_wins(run[len(run) == complexity :], runs | {run}) for run in said if run not in runs)

    return 1 if mover_wins((), frozenset()) else 2


@pytest.mark.parametrize(("keywords", "complexity"), [(2, 1), (3, 1), (2, 2), (3, 2), (4, 2), (2, 3), (2, 4), (3, 3)])
def test_the_solver_agrees_with_brute_force(keywords, complexity):
    assert solve(keywords, complexity).winner == winner_by_brute_force(keywords, complexity)


@pytest.mark.parametrize(
    "size", [{"keywords": 25, "complexity": 8}, {"keywords": 2, "complexity": 5, "most_positions": 9}]
)
def test_the_solver_says_when_it_cannot_tell(size):
    with pytest.raises(TooLarge):
        solve(**size)


def test_hard_wins_from_the_winning_seat():
    series = Series("kodo", KodoOptions(keywords=("1", "2", "3"), complexity=2), ("normal", "hard"), "won")
    assert {series.play(number).game.outcome.winners for number in range(0, 20, 2)} == {(solve(3, 2).winner,)}


def test_easy_takes_a_win_in_one():
    view = Played("kodo", "Ann: 1", "Bob: 1", "Ann: 2", keywords=[1, 2], complexity=2).view("Bob")
    assert {COMPUTER.choose("easy", view, Random(seed)) for seed in range(10)} == {"1"}
