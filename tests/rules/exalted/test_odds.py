from fractions import Fraction

import icepool
import pytest

from rules.exalted.dice import odds_of_at_least, odds_of_beating
from rules.exalted.judgement import verdicts

DIE = icepool.d10.map(lambda face: (face >= 7) + (face == 10))


@pytest.mark.parametrize("pool", range(1, 21))
def test_the_odds_of_a_bid_equal_icepools(pool):
    roll = pool @ DIE
    for successes in range(2 * pool + 2):
        assert odds_of_at_least(successes, pool) == Fraction(roll.quantity(">=", successes), roll.denominator())


@pytest.mark.parametrize("pool", range(1, 21))
def test_the_odds_of_a_contest_equal_icepools(pool):
    for other in (1, 8, 20):
        assert odds_of_beating(pool, other) == (pool @ DIE > other @ DIE).probability(True)


def test_no_dice_lose_to_any_roll():
    assert (odds_of_beating(1, 0), odds_of_beating(0, 1), odds_of_beating(0, 0)) == (1, 0, 0)


def test_no_dice_make_no_success():
    assert (odds_of_at_least(0, 0), odds_of_at_least(1, 0)) == (1, 0)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (8, 8), (13, 7), (3, 20)])
def test_the_computers_odds_of_a_contest_equal_icepools(first, second):
    lead = first @ DIE - second @ DIE
    outcomes = verdicts(first, second)
    assert sum(chance for chance, verdict in outcomes if verdict.winner == 1) == pytest.approx(lead.probability(">", 0))
    signed = [chance * verdict.margin * (1 if verdict.winner == 1 else -1) for chance, verdict in outcomes]
    assert sum(signed) == pytest.approx(lead.mean())
