from functools import partial

import pytest

from rules.psywar import GAME
from tests.rules.playing import Played, refusal

BALANCED = GAME.rulesets["balanced"]
THREE = ("Ann", "Bob", "Joe")
QUIET_ROUND = ("Ann: 100 defence", "Bob: 100 defence")
BOB_IS_HIT = ("Ann: 1 Bob", "Bob: truce")

war = partial(Played, "psywar")


def lives(played):
    view = played.view()
    return [view.lives(seat) for seat in view.budgets]


def test_a_broken_defence_costs_one_life_however_great_the_attack():
    played = war("Ann: 100 Joe", "Bob: 100 Joe", "Joe: 5 defence", players=THREE, lives=3)
    assert (lives(played), played.waiting, played.scores["Joe"]) == ([3, 3, 2], list(THREE), 1)
    told = played.events[0].tell(played.names)
    assert "Joe defended with 5 and lost a life to 100 from Ann and 100 from Bob.\nJoe has 2 lives left." in told


def test_a_player_falls_with_their_last_life():
    assert war(*BOB_IS_HIT * 2, lives=3).winners is None
    assert war(*BOB_IS_HIT * 3, lives=3).winners == ["Ann"]


def test_a_lost_life_restarts_the_count_to_a_stalemate():
    moves = (*QUIET_ROUND, *BOB_IS_HIT, *QUIET_ROUND)
    assert war(*moves, lives=2, stalemate=2).winners is None
    assert war(*moves, *QUIET_ROUND, lives=2, stalemate=2).winners == []


def test_no_vote_changes_the_lives():
    assert "cannot change" in refusal("psywar", "set lives 2")


def test_the_last_stand_spares_the_best_defended():
    played = war("Ann: 30 defence, 70 Bob", "Bob: 29 defence, 71 Ann", last_stand=True)
    assert played.winners == ["Ann"]
    assert "against 71 from Bob, and was spared" in played.events[0].tell(played.names)


def test_the_last_stand_spares_all_who_tie_and_counts_towards_a_stalemate():
    assert war("Ann: 100 Bob", "Bob: 100 Ann", last_stand=True).waiting == ["Ann", "Bob"]
    assert war("Ann: 100 Bob", "Bob: 100 Ann", last_stand=True, stalemate=1).scores == {"Ann": 1, "Bob": 1}


def test_there_is_no_last_stand_while_any_defence_holds():
    moves = "Ann: 30 defence, 70 Bob", "Bob: 100 Ann", "Joe: truce"
    assert war(*moves, players=THREE, last_stand=True).winners == ["Joe"]


@pytest.mark.parametrize(
    ("moves", "winners"),
    [
        (("Ann: 90 defence, 10 Bob", "Bob: 89 defence, 11 Ann", *QUIET_ROUND), ["Bob"]),
        (("Ann: 90 defence, 10 Bob", "Bob: 90 defence, 10 Ann", *QUIET_ROUND), []),
        (("Ann: 99 defence, 1 Bob", "Bob: 90 Ann", *QUIET_ROUND * 2), ["Ann"]),
    ],
)
def test_the_tiebreak_goes_by_lives_and_then_by_attacks(moves, winners):
    assert war(*moves, lives=2, tiebreak=True, stalemate=2).winners == winners


def test_the_tiebreak_leaves_out_the_fallen_and_yields_to_a_truce():
    moves = "Ann: 99 defence, 1 Joe", "Bob: 100 defence", "Joe: 100 Bob", *QUIET_ROUND
    assert war(*moves, players=THREE, tiebreak=True, stalemate=1).winners == ["Ann"]
    assert war(*BOB_IS_HIT, "Ann: truce", "Bob: truce", stalemate=1, **BALANCED).winners == ["Ann", "Bob"]


def test_a_sealed_attack_is_not_in_the_public_totals():
    assert war("Ann: 100 Bob", **BALANCED).view("Bob") == war(**BALANCED).view("Bob")


@pytest.mark.parametrize(
    ("options", "seats", "flaw"),
    [
        ({}, 2, "can only draw"),
        ({}, 3, "first round"),
        ({**BALANCED, "carryover": False}, 2, "half and half"),
        ({**BALANCED, "last_stand": False}, 2, "all in"),
    ],
)
def test_known_flaws(options, seats, flaw):
    assert flaw in GAME.known_flaw(GAME.options_model(**options), seats)
    assert GAME.known_flaw(GAME.options_model(**BALANCED), seats) is None
