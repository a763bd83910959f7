from rules.core.rulesets import BALANCED, ruleset_options
from rules.poker import GAME
from rules.poker.options import PokerOptions
from rules.poker.view import Phase
from tests.rules.playing import Played
from tests.rules.poker.staging import ANN, BLUE, BOB, cards

DRAWS = {"red:1": ["7d", "Kh", "2c", "8c", "5s"], "red:2": ["3h", "4h"], "blue": BLUE.split()}


def test_both_players_get_the_same_mana_and_bet_at_once():
    view = Played("poker", draws=DRAWS, shared_mana=True).view("Bob")
    assert view.mana == dict.fromkeys((ANN, BOB), tuple(cards("Kh 7d 2c")))
    assert (view.turn, view.phase) == (1, Phase.BET)
    assert [str(move) for move in view.choices()] == ["bet 2c", "bet 7d", "bet Kh"]
    assert view.red_seen == set(cards("Kh 7d 2c"))


def test_a_mana_that_one_player_has_bet_is_still_there_for_the_other():
    bets = "Ann: bet 2c", "Bob: bet Kh", "Ann: bet Kh", "Bob: bet 7d"
    table = Played("poker", *bets, "Ann: summon Kh 2c hearts", draws=DRAWS, shared_mana=True)
    assert table.view().field.creatures[1].figures == "26/4"
    assert list(table.scores.values()) == [100, 80]


def test_only_separate_mana_is_a_known_flaw():
    assert "better mana" in GAME.known_flaw(PokerOptions(), 2)
    assert GAME.known_flaw(PokerOptions.read(ruleset_options(GAME, BALANCED)), 2) is None
