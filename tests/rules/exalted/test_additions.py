"""Our extra Charms, and a taunt in a player's own words."""

from random import Random

import pytest

from rules.core.refusals import Unreadable
from rules.exalted import GAME
from rules.exalted.computer import COMPUTER
from rules.exalted.moves import read_move
from tests.rules.exalted.games import BIDS, Played, dice, fight, refusal


@pytest.mark.parametrize(("successes", "score", "bonus"), [(7, 5, (2, 0)), (2, 5, (0, 0)), (1, 1, (0, 4))])
def test_optimism_covers_a_shortfall_of_up_to_three(successes, score, bonus):
    played = Played(
        "Ann: bid 5 with optimism", "Bob: bid 2", opening=(successes, 2), Ann={"motes": 2}, extra_charms=True
    )
    assert (played.scores["Ann"], played.both("bonus")) == (score, bonus)
    assert ("short" in played.told) == (score < 5)


@pytest.mark.parametrize("attack", ["spend 0", "spend 0 with hand"])
def test_ko_turns_a_lost_fight_into_a_tie(attack):
    played = Played(*BIDS, *fight(attack, "unbeatable ko"), ann=dice(4), extra_charms=True)
    assert (played.both("score"), played.both("bonus")) == ((2, 2), (0, 0))


def test_ko_leaves_a_win_alone():
    assert Played(*BIDS, *fight(bob="ko"), bob=dice(1), extra_charms=True).both("score") == (1, 2)


def test_tengen_takes_the_bonus_dice_that_were_spent_but_not_those_that_were_bought():
    played = Played(*BIDS, *fight("spend 1 with tengen", "spend 2 with twin 1"), opening=(3, 5), extra_charms=True)
    assert (played.rolled, played.both("bonus")) == ((11, 10), (0, 1))


def test_kuwabaras_comment_costs_no_point_and_leaves_the_usual_taunt():
    played = Played(*BIDS, "Ann: Kuwabara Comment", ann=dice(3), extra_charms=True)
    assert (played.rolled, played.both("score"), played.both("penalty")) == ((8, 5), (2, 2), (0, 3))
    assert "taunt" in played.offered("Ann")


def test_an_extra_charm_needs_its_option_and_a_sheet_with_charms_and_works_once():
    assert "off at this table" in refusal(*BIDS, "Ann: kuwabara")
    assert "off at this table" in refusal(*BIDS, "Ann: kuwabara", Ann={"charms": ["kuwabara"]})
    assert "not on your sheet" in refusal(*BIDS, "Ann: kuwabara", Ann={"charms": []}, extra_charms=True)
    again = *fight("tengen"), "Bob: defend", "Ann: attack", "Ann: tengen"
    assert "once a game" in refusal(*BIDS, *again, extra_charms=True)


@pytest.mark.parametrize(
    ("charm", "moves"),
    [
        ("optimism", ()),
        ("kuwabara", BIDS),
        ("ko", (*BIDS, "Ann: defend", "Bob: attack")),
        ("tengen", (*BIDS, "Ann: attack")),
    ],
)
def test_hard_uses_each_extra_charm(charm, moves):
    played = Played(*moves, opening=(2, 4), Ann={"charms": [charm]}, Bob={"charms": []}, extra_charms=True)
    assert charm in str(COMPUTER.choose("hard", played.view("Ann"), Random(1)))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Taunt: 1 point", ""),
        ("taunt: Is that\nall?", "Is that all?"),
        ("taunt “1 point”", "1 point"),
        ('taunt: so "bold": resign "now"', 'so "bold": resign "now"'),
    ],
)
def test_a_taunts_words_are_stored_as_typed_and_can_be_erased(typed, words):
    stored = str(read_move(typed))
    assert read_move(stored).words == words
    assert GAME.redacted(3, stored) == "taunt"


def test_a_long_taunt_is_refused():
    with pytest.raises(Unreadable, match="up to 80 characters, and that has 81"):
        read_move("taunt: " + "x" * 81)
