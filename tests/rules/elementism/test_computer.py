from random import Random

import pytest

from rules.core.computer import BASELINE, LEVELS
from rules.core.simulation import play_out
from rules.elementism import GAME
from rules.elementism.computer import COMPUTER
from tests.rules.elementism.test_rules import BOB, CALM, played


def choice(level, game):
    return COMPUTER.choose(level, game.game.view(game.game.mover), Random(1))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_casts_when_it_can(level):
    assert choice(level, played(*CALM, "Ann: spell +2 fire +2 air", "Bob: spell +fire")) == "cast"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_stops_a_ready_spell_with_the_card_that_does_it(level):
    game = played(*CALM, "Ann: spell +3 fire +2 air", deal=f"fire fire fire air air {BOB}")
    assert choice(level, game) == "disrupt #1 air"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_better_levels_back_a_spell_with_a_spare_card(level):
    opening = ["Ann: weakness ether", "Bob: weakness earth"]
    game = played(*opening, deal="air air fire fire fire water water water water water")
    assert choice(level, game) == "spell +fire +fire +fire +air +air"


@pytest.mark.parametrize("level", [BASELINE, *LEVELS])
def test_a_table_of_computers_finishes_with_a_finite_deck(level):
    match = play_out(GAME, COMPUTER, GAME.options_model(deck=40), [level, "easy", "normal", BASELINE], "01")
    assert match.game.outcome.reason == "A spell was cast."
