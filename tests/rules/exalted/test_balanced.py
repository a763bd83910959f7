from random import Random

import pytest

from rules.exalted import GAME
from rules.exalted.computer import COMPUTER
from tests.rules.exalted.games import BIDS, Played, dice, fight, refusal

QUIET_MIDGAME = ("Ann: defend", "Bob: defend")
ANN_BEHIND = ("Ann: bid 1", "Bob: bid 2", *QUIET_MIDGAME)


@pytest.mark.parametrize("charm", ["hand", "side", "joseki 1", "tesuji"])
def test_a_single_use_charm_is_refused_the_second_time(charm):
    moves = *BIDS, *fight(f"spend 0 with {charm}"), "Bob: defend", "Ann: attack", f"Ann: spend 0 with {charm}"
    assert Played(*moves).waiting == ["Bob"]
    assert "works once a game, and you have used it" in refusal(*moves, single_use=True)


def test_one_players_use_leaves_the_charm_to_the_other():
    moves = *BIDS, *fight("spend 0 with hand"), *fight(bob="spend 0 with hand", attacker="Bob")
    assert Played(*moves, single_use=True).both("willpower") == (5, 5)


def test_fights_are_incited_once_and_a_vote_does_not_give_the_charm_back():
    moves = *BIDS, "Ann: incite 2", "set charms false", "set charms true", "Ann: incite 1"
    assert "works once a game" in refusal(*moves, single_use=True)


@pytest.mark.parametrize(("tiebreak", "winners"), [(False, []), (True, ["Ann"])])
def test_the_endgame_breaks_a_tie(tiebreak, winners):
    played = Played(*ANN_BEHIND, "Ann: end with path", "Bob: end", tiebreak=tiebreak)
    assert played.scores == {"Ann": 2, "Bob": 2}
    assert played.winners == winners
    assert ("the Endgame decided it" in played.game.outcome.reason) == tiebreak


def test_the_tiebreak_does_not_overturn_a_lead():
    moves = "Ann: bid 1", "Bob: bid 3", *QUIET_MIDGAME, "Ann: end with path", "Bob: end"
    assert Played(*moves, opening=(1, 3), tiebreak=True).winners == ["Bob"]


def test_a_level_endgame_leaves_a_level_game_drawn():
    assert Played(*BIDS, *QUIET_MIDGAME, ann=dice(0, of=9), charms=False, tiebreak=True).winners == []


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_knows_that_drawing_level_wins(level):
    played = Played(*ANN_BEHIND, Ann={"charms": ["wager", "needle"], "motes": 3}, Bob={"motes": 0}, tiebreak=True)
    assert str(COMPUTER.choose(level, played.view("Ann"), Random(1))) == "end with needle 3"


@pytest.mark.parametrize(
    ("values", "is_flawed"), [({}, True), ({"charms": False}, False), (GAME.rulesets["balanced"], False)]
)
def test_unlimited_hands_of_god_are_a_known_flaw(values, is_flawed):
    assert bool(GAME.known_flaw(GAME.options_model.read(values), 2)) == is_flawed
