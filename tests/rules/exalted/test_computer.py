from random import Random

import pytest

from rules.core.simulation import play_out
from rules.exalted import GAME
from rules.exalted.computer import COMPUTER
from tests.rules.exalted.games import BIDS, Played, dice
from tests.rules.exalted.tables import TABLES


def chosen(level, played, name="Ann"):
    return {COMPUTER.choose(level, played.view(name), Random(seed)) for seed in range(3)}


@pytest.mark.parametrize("levels", [("hard", "easy"), ("easy", "normal")])
@pytest.mark.parametrize("values", [values for _, values in TABLES])
def test_each_level_plays_a_whole_game_legally(levels, values):
    assert play_out(GAME, COMPUTER, GAME.options_model.read(values), levels, "01").game.outcome


def test_hard_slams_an_opponent_who_cannot_withstand_it():
    played = Played("Ann: bid 2", "Bob: bid 1", "Bob: defend", Bob={"willpower": 1})
    assert chosen("hard", played) == {"slam"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_level_game_is_won_with_gods_path(level):
    played = Played(*BIDS, "Ann: defend", "Bob: defend", Bob={"motes": 0})
    assert chosen(level, played) == {"end with path"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_hopeless_attack_is_not_made(level):
    assert chosen(level, Played(*BIDS, opening=(2, dice(2, of=14)), Bob={"go": 10}, charms=False)) == {"defend"}


def test_hard_beats_random_play():
    games = [play_out(GAME, COMPUTER, GAME.options_model(), ["hard", "random"], f"{n:02x}") for n in range(20)]
    assert sum(match.game.outcome.winners == (1,) for match in games) >= 16
