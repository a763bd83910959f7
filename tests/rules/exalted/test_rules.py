"""The game between mortals, and the sheets."""

from functools import partial

import pytest

from tests.rules.exalted import games
from tests.rules.exalted.games import BIDS, dice

Played, refusal = partial(games.Played, charms=False), partial(games.refusal, charms=False)
BOTCH = ["1", *dice(0, of=7)]


def test_seven_to_nine_are_one_success_and_ten_is_two():
    played = Played("Ann: bid 10", "Bob: bid 1", opening=(["1", "1", "2", "6", "7", "8", "9", "10"], 1))
    assert played.scores == {"Ann": 5, "Bob": 1}
    assert "Ann rolled 10 9 8 7 6 2 1 1 (5 successes)." in played.told


@pytest.mark.parametrize("bid", [0, 11])
def test_a_bid_is_from_one_to_ten(bid):
    assert refusal(f"Ann: bid {bid}") == f"A bid is from 1 to 10, not {bid}."


def test_a_bid_is_secret_and_may_be_replaced():
    played = Played("Ann: bid 9", "Ann: bid 1")
    assert (str(played.view("Ann").sealed), played.view("Bob").sealed, played.told) == ("bid 1", None, "")
    assert Played("Ann: bid 9", "Ann: bid 1", "Bob: bid 2").scores == {"Ann": 1, "Bob": 2}


def test_the_designers_first_example():
    played = Played("Ann: bid 4", "Bob: bid 3", opening=(dice(2, of=7), 5), Ann={"intelligence": 3})
    assert (played.both("score"), played.both("bonus"), played.both("fights")) == ((2, 3), (0, 4), (3, 2))
    assert played.waiting == ["Ann"]


def test_each_specialty_counts_in_its_own_phase_and_a_handicap_only_in_the_opening():
    sheet = {"opening": 1, "midgame": 2, "endgame": 3, "handicap": 4}
    assert Played(*BIDS, Ann=sheet).rolled == (13, 8)
    assert Played(*BIDS, "Ann: attack", Ann=sheet).rolled == (10, 8)
    assert Played(*BIDS, "Ann: defend", "Bob: defend", Ann=sheet).rolled == (12, 9)


def test_a_botch_needs_a_one_and_costs_two_dice_in_the_next_fight_only():
    assert Played(*BIDS, opening=(0, 2)).both("penalty") == (0, 0)
    moves = (*BIDS, "Ann: attack", "Bob: spend 0")
    assert Played(*moves, opening=(BOTCH, 2)).rolled == (6, 8)
    assert Played(*moves, opening=(BOTCH, 2)).both("penalty") == (0, 0)


def test_a_penalty_does_not_reach_the_endgame():
    assert Played(*BIDS, "Ann: defend", "Bob: defend", opening=(BOTCH, 2)).rolled == (9, 11)


def test_the_player_with_more_fights_starts_and_seat_one_if_level():
    assert Played(*BIDS).waiting == ["Ann"]
    assert Played("Ann: bid 2", "Bob: bid 1").waiting == ["Bob"]
    assert refusal(*BIDS, "Bob: defend") == "It is not your move. The game is waiting for Ann."


def test_with_no_fights_there_is_no_midgame():
    played = Played(*BIDS, opening=(0, 0))
    assert (played.winners, played.rolled) == ([], (10, 10))


@pytest.mark.parametrize(
    ("ann", "bob", "scores", "bonus"), [(4, 1, (3, 1), (3, 0)), (1, 3, (1, 2), (0, 2)), (2, 2, (2, 2), (0, 0))]
)
def test_a_fight_moves_points_and_bonus_dice(ann, bob, scores, bonus):
    played = Played(*BIDS, "Ann: attack", ann=dice(ann), bob=dice(bob))
    assert (played.both("score"), played.both("bonus"), played.both("fights")) == (scores, bonus, (1, 2))
    assert played.waiting == ["Bob"]


def test_only_a_player_with_something_to_spend_is_asked():
    assert Played(*BIDS, "Ann: attack", opening=(2, 5)).waiting == ["Bob"]
    assert "waiting for Bob" in refusal(*BIDS, "Ann: attack", "Ann: spend 0", opening=(2, 5))
    assert "You have 3 bonus dice" in refusal(*BIDS, "Ann: attack", "Bob: spend 4", opening=(2, 5))


def test_spent_dice_are_rolled_and_gone():
    played = Played(*BIDS, "Ann: attack", "Bob: spend 2", opening=(2, 5), bob=dice(3, of=10))
    assert (played.rolled, played.both("bonus")) == ((8, 10), (0, 4))
    assert "Ann loses 1 point. Bob gains 3 bonus dice." in played.told


def test_an_attack_needs_a_fight():
    moves = ("Ann: bid 2", "Bob: bid 1", "Bob: attack", "Bob: spend 0", "Ann: attack", "Bob: spend 0", "Bob: defend")
    assert refusal(*moves, "Ann: attack") == "You have no fight left to start. You can defend."
    assert Played(*moves).offered("Ann") == ["defend", "taunt"]


def test_the_midgame_ends_with_the_last_fight_or_a_second_defence_running():
    assert Played(*BIDS, *["Ann: attack", "Bob: attack"] * 2).winners == []
    assert Played(*BIDS, "Ann: defend", "Bob: taunt", "Bob: defend").winners == ["Ann"]
    assert Played(*BIDS, "Ann: defend", "Bob: attack", "Ann: spend 0", "Ann: defend").waiting == ["Bob"]


@pytest.mark.parametrize(("ann", "bob", "penalties"), [(3, 1, (0, 2)), (0, 3, (3, 0)), (1, 1, (0, 0))])
def test_a_taunt_costs_a_point_and_penalises_whoever_loses(ann, bob, penalties):
    played = Played(*BIDS, "Ann: taunt", ann=dice(ann, of=5), bob=dice(bob, of=5))
    assert (played.both("score"), played.both("penalty"), played.waiting) == ((1, 2), penalties, ["Ann"])


def test_each_may_taunt_once_between_turns_and_only_with_a_point_to_give():
    assert "once" in refusal(*BIDS, "Ann: taunt", "Bob: taunt", "Ann: taunt")
    assert "once" in refusal(*BIDS, "Ann: taunt", "Ann: attack", "Ann: taunt", opening=(2, 3))
    again = (*BIDS, "Bob: taunt", "Ann: defend", "Bob: taunt")
    assert Played(*again).scores["Bob"] == 0
    assert "your score is 0" in refusal(*again, "Bob: attack", "Ann: spend 0", "Bob: taunt")


def test_a_taunt_reaches_the_fight_in_hand_unless_the_taunter_has_chosen_their_dice():
    moves = (*BIDS, "Ann: attack", "Ann: spend 1")
    assert Played(*moves, "Bob: taunt", "Bob: spend 0", opening=(3, 3), bob=dice(4, of=5)).rolled == (5, 8)
    assert "free moves must wait" in refusal(*moves, "Ann: taunt", opening=(3, 3))
    assert "taunt" not in Played(*moves, opening=(3, 3)).offered("Ann")


def test_a_free_move_leaves_the_decision_number_alone():
    assert Played(*BIDS, "Bob: taunt", "Ann: taunt").game.decision == Played(*BIDS).game.decision


def test_free_moves_belong_to_the_midgame():
    assert refusal("Ann: taunt") == "This is not the time for “taunt”. The Opening needs a bid, as in “bid 4”."


def test_scores_go_below_zero():
    assert Played(*BIDS, "Ann: attack", "Bob: spend 0", opening=(0, 2), bob=dice(1)).scores["Ann"] == -1


@pytest.mark.parametrize(("ann", "bob", "scores"), [(2, 1, (3, 2)), (1, 2, (2, 3)), (2, 2, (2, 2))])
def test_the_endgame_rolls_every_bonus_die_for_one_point(ann, bob, scores):
    played = Played(*BIDS, "Ann: defend", "Bob: defend", opening=(4, 2), ann=dice(ann), bob=dice(bob))
    assert (played.rolled, played.both("score")) == ((11, 9), scores)


def test_a_resigners_points_stand():
    played = Played("Ann: bid 2", "Bob: bid 1", "Ann: resign")
    assert (played.winners, played.scores) == (["Bob"], {"Ann": 2, "Bob": 1})


def test_an_agreed_end_goes_by_the_points_and_rolls_nothing():
    assert Played("Ann: bid 2", "end").winners == []
    assert Played("Ann: bid 2", "Bob: bid 1", "Bob: attack", "end").winners == ["Ann"]


def test_the_clock_plays_the_modest_move():
    played = games.Played()
    for seat in (1, 2, 1, 2):
        played.match.time_out(seat)
    for seat, text in ((1, "attack"), (1, None), (2, "spend 0"), (2, None), (1, "defend"), (1, None)):
        played.match.play(seat, text, played.names) if text else played.match.time_out(seat)
    timed_out = [text.removeprefix("timeout ") for _, text in played.match.entries if text.startswith("timeout")]
    assert timed_out == ["bid 3", "bid 3", "heaven 0", "heaven 0", "spend 0", "defend", "end"]


@pytest.mark.parametrize(
    ("field", "value", "limit"),
    [("go", 0, "1"), ("essence", 11, "10"), ("midgame", 4, "3"), ("handicap", 10, "9"), ("motes", 101, "100")],
)
def test_a_sheet_out_of_range_is_refused_with_its_limit(field, value, limit):
    reason = refusal(Bob={field: value})
    assert field in reason
    assert reason.endswith((f"at least {limit}.", f"at most {limit}."))


@pytest.mark.parametrize("sheet", [{"luck": 3}, {"charms": ["fireball"]}, {"go": "4"}, {"go": True}])
def test_a_sheet_holds_nothing_else(sheet):
    assert next(iter(sheet)) in refusal(Ann=sheet)


def test_motes_follow_essence_and_willpower_unless_the_sheet_sets_them():
    assert Played(Ann={"essence": 5, "willpower": 2}, Bob={"motes": 0}).both("motes") == (17, 0)


def test_a_vote_may_turn_charms_on_or_off_but_cannot_change_a_sheet():
    assert "slam" in Played(*BIDS, "set charms true").offered("Ann")
    assert games.Played(*BIDS, "set charms false", "Ann: attack").waiting == ["Bob"]
    assert "once a game" in games.refusal(*BIDS, "Ann: speed 1", "set charms off", "set charms on", "Ann: speed 1")
    assert "cannot change" in refusal("set sheets none")


def test_a_charm_sealed_before_charms_are_voted_off_stands():
    moves = ("Ann: bid 2 with foundation 1", "set charms false")
    assert games.Played(*moves, "Bob: bid 2").scores == {"Ann": 3, "Bob": 2}
    assert "Charms are off" in games.refusal(*moves, "Bob: bid 2 with eye")
