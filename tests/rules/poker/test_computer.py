from collections import Counter
from random import Random

import pytest

from rules.core.computer import LEVELS
from rules.core.simulation import play_out
from rules.poker import GAME
from rules.poker.cards import Suit
from rules.poker.computer import COMPUTER
from rules.poker.options import PokerOptions
from tests.rules.playing import Played
from tests.rules.poker.staging import ANN, BETS, BOB, Turn, creature

THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, table, name="Ann"):
    return COMPUTER.choose(level, table.view(name), Random(1))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("mana", "move"), [(["2c", "3c", "5d"], "mulligan"), (["Kc", "Ac", "5d"], "keep")])
def test_poor_mana_is_thrown_back(level, mana, move):
    assert choice(level, Played("poker", draws={"red:1": mana})) == move


@THINKERS
def test_a_fireball_finishes_the_opponent_rather_than_a_creature(level):
    assert choice(level, Turn("9h Th", life=25, army=[creature(1, BOB, 60, 5)])) == "fireball #2"


@THINKERS
def test_a_fireball_kills_a_deadly_creature(level):
    assert choice(level, Turn("9h Th", army=[creature(1, BOB, 99, 5)])) == "fireball 1"


@THINKERS
def test_a_creature_avoids_the_suit_that_the_opponent_is_protected_from(level):
    assert choice(level, Turn("8c 5s", shields=[(BOB, Suit.HEARTS)])).endswith("diamonds")


@THINKERS
def test_a_bet_that_could_burn_to_death_is_avoided(level):
    assert choice(level, Turn("3s 5s", life=15, bets=("Ann: bet 7d", BETS[1]))) == "bet 2c"


@pytest.mark.parametrize("level", LEVELS)
def test_a_fatal_attack_is_blocked_at_any_cost(level):
    turn = Turn("3s 5s", army=[creature(1, BOB, 95, 90), creature(2, ANN, 80, 2, new=True)]).then("Bob: attack 1")
    assert choice(level, turn) == "block 1 with 2"


def test_random_blocks_are_even_over_every_legal_block():
    army = [creature(1, BOB, 5, 5), creature(2, BOB, 5, 5), *(creature(n, ANN, 5, 5, new=True) for n in (3, 4))]
    view, rng = Turn("3s 5s", army=army).then("Bob: attack all").view("Ann"), Random(1)
    counts = Counter(COMPUTER.choose("random", view, rng) for _ in range(1400))
    assert len(counts) == 7
    assert all(150 < count < 250 for count in counts.values())


def test_hard_plays_through_to_the_last_card():
    options = PokerOptions(life=1000, pair_divisor=20, strong_divisor=20)
    assert play_out(GAME, COMPUTER, options, ["hard", "random"], "01").game.turn == 10
