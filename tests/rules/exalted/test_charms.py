import pytest

from rules.exalted.charms import Charm
from tests.rules.exalted.games import BIDS, Played, dice, fight, refusal

BOTCH = ["1", *dice(0, of=7)]
SHORT = ("Ann: bid 5", "Bob: bid 2")
ENDGAME = (*BIDS, "Ann: defend", "Bob: defend")
PUNY = {"intelligence": 1, "go": 1}


def test_a_charm_must_be_allowed_known_timely_and_affordable():
    assert "between mortals" in refusal("Ann: bid 2 with eye", charms=False)
    assert refusal("Ann: bid 2 with eye", Ann={"charms": ["hand"]}) == "Eye of Heaven is not on your sheet."
    assert refusal("Ann: bid 2 with hand") == "Hand of God is used in any fight."
    assert refusal("Ann: slam").startswith("Morale Breaking Slam is used once, at any time in the Midgame.")
    assert "at any time in the Midgame" in refusal(*BIDS, "Ann: attack", "Ann: spend 0 with slam")
    assert "costs 3 motes, and you have 2 motes" in refusal("Ann: bid 2 with eye", Ann={"motes": 2})
    assert "at least 1" in refusal("Ann: bid 2 with foundation 0")
    assert "not one Charm" in refusal("Ann: bid 2 with eye with eager")


def test_willpower_runs_out():
    moves = ("Ann: bid 2 with foundation 1", "Bob: bid 2", "Ann: attack", "Ann: spend 0 with hand")
    assert "and 0 Willpower" in refusal(*moves, Ann={"willpower": 1, "motes": 20})


def test_costs_are_paid_at_the_reveal_and_for_the_last_choice_only():
    moves = ("Ann: bid 2 with foundation 2", "Ann: bid 2 with eye")
    assert Played(*moves).both("motes") == (12, 12)
    played = Played(*moves, "Bob: bid 2")
    assert (played.both("motes"), played.both("willpower")) == ((9, 12), (6, 6))


def test_only_what_can_be_paid_for_is_offered():
    offered = Played(*BIDS, "Ann: attack", Bob={"motes": 2}).offered("Bob")
    assert offered == [
        "spend 0",
        "spend 0 with twin 1",
        "spend 0 with twin 2",
        "taunt",
        "incite 1",
        "speed 1",
        "speed 2",
    ]


@pytest.mark.parametrize("bob", ["bid 1", "bid 1 with eye"])
def test_eye_doubles_both_players_fights_once(bob):
    assert Played("Ann: bid 2 with eye", f"Bob: {bob}").both("fights") == (2, 4)


def test_heaven_buys_successes_before_anything_is_scored():
    assert (Played(*SHORT).waiting, Played(*SHORT).both("score")) == (["Ann"], (0, 0))
    played = Played(*SHORT, "Ann: heaven 2")
    assert (played.both("score"), played.both("bonus")) == ((4, 2), (0, 1))
    assert (played.both("motes"), played.both("willpower")) == ((6, 12), (5, 6))
    assert Played(*SHORT, "Ann: heaven 0").both("willpower") == (6, 6)


def test_heaven_is_limited_by_the_shortfall_and_by_go():
    assert "up to 3 for you: that is your shortfall" in refusal(*SHORT, "Ann: heaven 4")
    assert "up to 2 for you: that is your Go" in refusal(*SHORT, "Ann: heaven 3", Ann={"intelligence": 6, "go": 2})


def test_heaven_is_not_offered_to_one_whose_bid_took_the_last_motes():
    assert Played("Ann: bid 5 with eye", "Bob: bid 2", Ann={"motes": 5}).stage == "turn"


@pytest.mark.parametrize(("bought", "penalty"), [(0, 2), (1, 0)])
def test_a_bought_success_mends_a_botch(bought, penalty):
    assert Played(*SHORT, f"Ann: heaven {bought}", opening=(BOTCH, 2)).both("penalty") == (penalty, 0)


def test_eager_fights_on_bare_pools_before_fights_are_counted():
    moves = ("Ann: bid 2 with eager", "Bob: bid 2", "Bob: heaven 0")
    played = Played(*moves, opening=(2, BOTCH), ann=dice(3), Ann={"midgame": 3})
    assert (played.rolled, played.both("penalty")) == ((8, 8), (0, 2))
    assert (played.both("score"), played.both("bonus"), played.both("fights")) == ((3, -1), (5, 0), (0, 3))


def test_of_two_eager_fights_seat_ones_comes_first():
    played = Played("Bob: bid 2 with eager", "Ann: bid 2 with eager", ann=dice(1))
    assert played.both("score") == (3, 1)


def test_foundation_gives_points_up_to_essence_but_no_fights():
    played = Played("Ann: bid 2 with foundation 2", "Bob: bid 2")
    assert (played.both("score"), played.both("fights"), played.both("motes")) == ((4, 2), (2, 2), (8, 12))
    assert "up to 2 for you: that is your Essence" in refusal("Ann: bid 2 with foundation 3")


def test_incites_price_rises_for_each_player_alone():
    played = Played(*BIDS, "Ann: incite 2", "Bob: incite 1", "Ann: incite 1")
    assert (played.both("fights"), played.both("motes"), played.waiting) == ((5, 3), (6, 11), ["Ann"])
    assert "costs 9 motes" in refusal(*BIDS, "Ann: incite 3", "Ann: incite 2")


def test_a_fight_incited_during_the_last_one_keeps_the_midgame_going():
    moves = ("Ann: bid 1", "Bob: bid 1", *fight(), "Bob: attack")
    assert Played(*moves, "Ann: spend 0", "Bob: spend 0").stage == "end"
    assert Played(*moves, "Ann: incite 1", "Ann: spend 0", "Bob: spend 0").stage == "turn"


@pytest.mark.parametrize(
    ("moves", "mover", "turns"),
    [
        (["Bob: weight"], "Bob", "attack defend yield"),
        (["Ann: weight", *fight()], "Ann", "attack defend yield"),
        (["Ann: attack", "Ann: weight", *fight()[1:]], "Ann", "attack defend yield"),
        (["Ann: weight", "Ann: defend"], "Bob", "defend"),
        (["Ann: weight", "Ann: yield"], "Bob", "attack defend"),
        (["Ann: weight", "Ann: yield", *fight(attacker="Bob")], "Ann", "attack defend yield"),
        (["Ann: weight", *["Ann: yield", "Bob: defend"] * 2], "Ann", "attack defend yield"),
        (["Ann: defend", "Ann: weight", "Ann: yield"], "Bob", "attack defend"),
        (["Ann: defend", "Ann: weight", "Ann: defend"], "Bob", "defend"),
        (["Ann: weight", "Ann: defend", "Bob: weight"], "Bob", "attack defend"),
        (["Ann: weight", "Bob: weight"], "Ann", "attack defend"),
        (["Ann: weight", "Ann: attack", "Bob: weight", *fight()[1:]], "Bob", "attack defend"),
    ],
)
def test_weight_governs_the_initiative(moves, mover, turns):
    played = Played(*BIDS, *moves)
    assert played.waiting == [mover]
    assert [str(move) for move in played.view(mover).decisions()] == turns.split()


def test_weight_explains_what_it_forbids():
    assert "Crushing Weight of Ann forbids" in refusal(*BIDS, "Ann: weight", "Ann: defend", "Bob: attack")
    assert "you alone" in refusal(*BIDS, "Ann: yield")
    assert "once a game" in refusal(*BIDS, "Ann: weight", "Ann: weight")


def test_a_yield_is_not_a_turn():
    assert Played(*BIDS, "Ann: defend", "Ann: weight", "Ann: yield", "Bob: defend").stage == "end"
    assert "taunted once" in refusal(*BIDS, "Ann: weight", "Ann: taunt", "Ann: yield", "Ann: taunt")


def test_weight_opens_a_new_decision_only_when_it_changes_who_must_move():
    before = Played(*BIDS).game.decision
    assert Played(*BIDS, "Ann: weight", "Bob: weight", "Bob: speed 1", "Ann: incite 1").game.decision == before
    assert Played(*BIDS, "Bob: weight").game.decision == before + 1


def test_both_players_speed_slows_every_fight_but_not_the_endgame():
    moves = (*BIDS, "Ann: speed 2", "Ann: attack", "Bob: speed 1", *fight()[1:])
    assert Played(*moves).rolled == Played(*moves, *fight(attacker="Bob")).rolled == (5, 5)
    assert Played(*moves, "Bob: defend", "Ann: defend", "Ann: end", "Bob: end").rolled == (9, 9)


@pytest.mark.parametrize(("speed", "rolled", "scores"), [(2, (6, 0), (3, 1)), (8, (0, 0), (2, 2))])
def test_a_player_with_no_dice_loses_even_to_no_successes_unless_both_have_none(speed, rolled, scores):
    played = Played(*BIDS, f"Ann: speed {speed}", *fight(), opening=(2, dice(2, of=2)), Bob=PUNY)
    assert (played.rolled, played.both("score")) == (rolled, scores)


def test_slam_is_withstood_with_one_success_and_only_a_lead_takes_dice_away():
    moves = ("Ann: bid 2", "Bob: bid 1")
    played = Played(*moves, "Ann: slam", bob=dice(1, of=5))
    assert (played.rolled, played.winners, played.both("motes")) == ((5,), None, (7, 12))
    assert Played(*moves, "Bob: slam", ann=dice(1, of=6)).rolled == (6,)


@pytest.mark.parametrize("willpower", [1, 6])
def test_slam_makes_an_opponent_with_no_dice_or_no_success_resign(willpower):
    played = Played("Ann: bid 2", "Bob: bid 1", "Ann: slam", Bob={"willpower": willpower})
    assert (played.winners, played.rolled) == (["Ann"], (willpower - 1,))
    assert "Bob resigned." in played.told


def test_slam_rolls_the_willpower_rating_not_the_points_left():
    assert Played("Ann: bid 2", "Bob: bid 2 with foundation 1", "Ann: slam").rolled == (6,)


def test_twin_and_joseki_buy_dice_for_their_own_role_up_to_the_pool():
    played = Played(*BIDS, *fight("spend 0 with joseki 8", "spend 0 with twin 4"))
    assert (played.rolled, played.both("motes")) == ((16, 16), (4, 8))
    assert "up to 8 for you" in refusal(*BIDS, "Ann: attack", "Ann: spend 0 with joseki 9")
    assert "up to 4 for you" in refusal(*BIDS, "Ann: attack", "Bob: spend 0 with twin 5", Bob={"go": 5})
    assert "your opponent started" in refusal(*BIDS, "Ann: attack", "Ann: spend 0 with twin 1")
    assert "you started" in refusal(*BIDS, "Ann: attack", "Bob: spend 0 with joseki 1")


def test_who_is_asked_goes_by_the_charms_of_their_role_and_is_settled_at_the_attack():
    assert Played(*BIDS, "Ann: attack", Ann={"charms": ["twin"]}, Bob={"charms": ["twin"]}).waiting == ["Bob"]
    assert Played(*BIDS, "Ann: attack", "Bob: speed 12").waiting == ["Ann", "Bob"]


@pytest.mark.parametrize(("ann", "bob", "scores"), [(1, 0, (4, 1)), (0, 1, (1, 2))])
def test_tesuji_doubles_only_a_winning_attackers_gain(ann, bob, scores):
    assert Played(*BIDS, *fight("spend 0 with tesuji"), ann=dice(ann), bob=dice(bob)).both("score") == scores
    assert "you started" in refusal(*BIDS, "Ann: attack", "Bob: spend 0 with tesuji")


def test_side_gains_a_point_even_against_the_hand_of_god():
    assert Played(*BIDS, *fight("spend 0 with hand", "spend 0 with side")).both("score") == (3, 2)


def test_hand_wins_with_no_dice_and_what_was_spent_is_lost():
    moves = (*BIDS, "Ann: taunt", "Ann: speed 12", *fight("spend 1", "spend 1 with hand"))
    played = Played(*moves, opening=(4, 4), ann=dice(2, of=5))
    assert (played.rolled, played.both("score"), played.both("bonus")) == ((), (0, 2), (1, 1))
    assert (played.both("penalty"), played.both("willpower")) == ((0, 0), (6, 5))


def test_two_hands_are_both_paid_for_and_roll():
    played = Played(*BIDS, *fight("spend 0 with hand", "spend 0 with hand"), bob=dice(2))
    assert (played.both("score"), played.both("bonus"), played.both("motes")) == ((1, 2), (0, 2), (9, 9))


def test_only_those_who_can_pay_for_an_endgame_charm_are_asked():
    assert Played(*ENDGAME, Ann={"motes": 0}).waiting == ["Bob"]


def test_needle_buys_dice_up_to_the_pool():
    assert Played(*ENDGAME, "Ann: end with needle 8", "Bob: end").rolled == (17, 9)
    assert "up to 8" in refusal(*ENDGAME, "Ann: end with needle 9")


@pytest.mark.parametrize(("bob", "scores"), [(1, (2, 6)), (0, (2, 2))])
def test_both_wagers_go_to_whoever_wins(bob, scores):
    assert Played(*ENDGAME, "Ann: end with wager 2", "Bob: end with wager 1", bob=dice(bob)).both("score") == scores


def test_path_wins_the_endgame_and_any_wager_unless_both_use_it():
    played = Played(*ENDGAME, "Ann: end with wager 2", "Bob: end with path")
    assert (played.rolled, played.both("score")) == ((), (2, 5))
    assert Played(*ENDGAME, "Ann: end with path", "Bob: end with path").rolled == (9, 9)


def test_there_are_sixteen_charms():
    assert len(Charm) == 16
