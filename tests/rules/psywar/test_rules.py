from functools import partial

import pytest

from rules.core.refusals import Illegal
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Joe")
FOUR = (*THREE, "Sue")
QUIET_ROUND = ("Ann: 100 defence", "Bob: 100 defence")

war = partial(Played, "psywar")
refused = partial(refusal, "psywar")


def budgets(played):
    return list(played.view().budgets.values())


@pytest.mark.parametrize("seats", [1, 13])
def test_it_is_for_two_to_twelve(seats):
    assert "2 to 12" in refused(players=[f"p{n}" for n in range(seats)])


@pytest.mark.parametrize(("key", "least", "most"), [("points", 1, 1_000_000), ("stalemate", 1, 100)])
def test_options_have_bounds(key, least, most):
    for value in least, most:
        assert getattr(war(**{key: value}).game.options, key) == value
    for value in least - 1, most + 1, True, "5", 2.5:
        assert key in refused(**{key: value})


def test_the_designers_example():
    played = war(
        "Ann: 12 defensive, 18 against Bob, 25 against joe, and 45 against Sue",
        *("Bob: 17 defence", "Joe: 25 defence", "Sue: 44 defence, 12 Ann"),
        players=FOUR,
    )
    assert played.waiting == ["Ann", "Joe"]
    assert played.scores == {"Ann": 1, "Bob": 0, "Joe": 1, "Sue": 0}
    assert played.events[0].tell(played.names).splitlines() == [
        "Round 1 is revealed.",
        "Ann defended with 12 and withstood 12 from Sue.",
        "Bob defended with 17 and fell to 18 from Ann.",
        "Joe defended with 25 and withstood 25 from Ann.",
        "Sue defended with 44 and fell to 45 from Ann.",
    ]


@pytest.mark.parametrize(("defence", "waiting"), [(60, ["Ann", "Bob"]), (61, ["Ann", "Bob", "Joe"])])
def test_attacks_add_up_and_must_exceed_the_defence(defence, waiting):
    assert war("Ann: 30 Joe", "Bob: 31 Joe", f"Joe: {defence} defence", players=THREE).waiting == waiting


def test_one_survivor_wins_and_none_is_a_draw():
    assert war("Ann: 1 Bob, 99 defence", "Bob: truce").winners == ["Ann"]
    both_dead = war("Ann: 100 Bob", "Bob: 100 Ann")
    assert (both_dead.winners, both_dead.scores) == ([], {"Ann": 0, "Bob": 0})


def test_a_plan_is_secret_and_can_be_replaced_until_the_last_is_in():
    played = war("Ann: 100 Bob", "Ann: 100 defence")
    assert (played.waiting, played.events) == (["Bob"], [])
    assert str(played.view("Ann").plan) == "100 defence"
    assert (played.view("Bob"), played.view()) == (war().view("Bob"), war().view())
    assert war("Ann: 100 Bob", "Ann: 100 defence", "Bob: 100 Ann").waiting == ["Ann", "Bob"]


def test_a_refused_plan_leaves_the_sealed_one():
    played = war("Ann: 70 defence")
    with pytest.raises(Illegal, match="101 points, and you have 100"):
        played.match.play(1, "51 defence, 50 Bob", played.names)
    assert str(played.view("Ann").plan) == "70 defence"


def test_targets_are_other_living_players():
    joe_dies = ("Ann: 1 Joe", "Bob: truce", "Joe: truce")
    for item in "0 Ann", "give 1 #1":
        assert "yourself" in refused(f"Ann: {item}", gifts=True)
    for item in "0 Joe", "give 1 Joe":
        assert "Joe is out" in refused(*joe_dies, f"Ann: {item}", players=THREE, gifts=True)
    for move in "1 Ann", "resign":
        assert "You are out" in refused(*joe_dies, f"Joe: {move}", players=THREE)


def test_unspent_points_are_kept_only_with_carryover():
    thrifty = ("Ann: 10 defence", "Bob: 100 defence")
    assert budgets(war(*thrifty)) == [100, 100]
    assert budgets(war(*thrifty, *thrifty, carryover=True)) == [280, 100]
    assert war(*thrifty, "Ann: 101 Bob", "Bob: 100 defence", carryover=True).winners == ["Ann"]


def test_gifts_need_their_option():
    assert "Gifts are off" in refused("Ann: give 0 Bob")


@pytest.mark.parametrize(("carryover", "after"), [(False, [100, 130]), (True, [170, 230])])
def test_a_gift_is_spending_and_joins_the_next_budget(carryover, after):
    assert budgets(war("Ann: give 30 Bob", "Bob: truce", gifts=True, carryover=carryover)) == after


def test_a_gift_is_of_no_use_in_its_own_round_and_lasts_only_the_next():
    assert "101 points" in refused("Ann: give 30 Bob", "Bob: 101 defence", gifts=True)
    assert "101 points" in refused("Ann: give 30 Bob, 71 defence", gifts=True)
    assert budgets(war("Ann: give 30 Bob", "Bob: truce", *QUIET_ROUND, gifts=True)) == [100, 100]


def test_the_attacks_and_gifts_of_the_dying_count():
    played = war("Ann: 1 Joe", "Bob: truce", "Sue: truce", "Joe: 1 Sue, give 9 Bob", players=FOUR, gifts=True)
    assert played.view().budgets == {1: 100, 2: 109}


def test_the_living_win_together_if_none_spends_anything():
    assert war("Ann: truce", "Bob: 0 Ann, 0 defence").winners == ["Ann", "Bob"]
    assert war("Ann: 1 Bob", "Bob: truce", "Joe: truce", "Ann: truce", "Joe: truce", players=THREE).winners == [
        "Ann",
        "Joe",
    ]
    assert war("Ann: truce", "Bob: 1 defence").winners is None


def test_a_truce_outranks_a_stalemate():
    assert war("Ann: truce", "Bob: truce", stalemate=1).winners == ["Ann", "Bob"]
    assert war("Ann: truce", "Bob: truce", stalemate=1, truce=False).winners == []


def test_with_the_truce_off_the_move_only_spends_nothing():
    played = war("Ann: truce", "Bob: truce", truce=False, carryover=True)
    assert (played.winners, budgets(played)) == (None, [200, 200])


def test_five_rounds_without_a_death_are_a_draw():
    assert war(*QUIET_ROUND * 4).winners is None
    drawn = war(*QUIET_ROUND * 5)
    assert (drawn.winners, drawn.scores) == ([], {"Ann": 5, "Bob": 5})


def test_a_death_restarts_the_count_and_a_resignation_does_not():
    first = (*QUIET_ROUND, "Joe: 1 defence")
    assert (
        war(*first, "Ann: 1 Joe", "Bob: truce", "Joe: truce", *QUIET_ROUND, players=THREE, stalemate=2).winners is None
    )
    resigned = war(*first, "Joe: resign", *QUIET_ROUND, players=THREE, stalemate=2)
    assert (resigned.winners, resigned.scores) == ([], {"Ann": 2, "Bob": 2, "Joe": 1})


def test_points_aimed_at_a_resigner_stay_spent():
    played = war("Ann: 30 Joe, give 5 Joe", "Bob: truce", "Joe: resign", players=THREE, carryover=True, gifts=True)
    assert (played.winners, budgets(played)) == (None, [165, 200])


def test_a_resigners_plan_is_dropped():
    assert war("Joe: 100 Ann", "Joe: resign", "Ann: truce", "Bob: truce", players=THREE).winners == ["Ann", "Bob"]


def test_ending_by_vote_is_a_draw_and_reveals_nothing():
    played = war("Ann: 1 Joe", "Bob: truce", "Joe: truce", "Ann: 100 Bob", "end", players=THREE)
    assert (played.winners, len(played.view().reveals)) == ([], 1)


def test_new_points_are_given_from_the_next_round():
    assert budgets(war("set points 3")) == [100, 100]
    assert budgets(war("set points 3", *QUIET_ROUND)) == [3, 3]


def test_a_changed_option_binds_the_very_next_move_and_the_reveal():
    assert budgets(war("Ann: 100 defence", "set gifts true", "Bob: give 5 Ann")) == [105, 100]
    assert budgets(war("Ann: 10 defence", "set carryover true", "Bob: 100 defence")) == [190, 100]
    assert war("Ann: truce", "set truce false", "Bob: truce").winners is None


def test_a_plan_sealed_before_a_change_stands():
    moves = ("Ann: give 5 Bob", "set gifts false")
    assert budgets(war(*moves, "Bob: 100 defence", gifts=True)) == [100, 105]
    assert "Gifts are off" in refused(*moves, "Bob: give 5 Ann", gifts=True)


def test_the_clock_puts_everything_on_defence():
    played = war("Ann: 10 defence", "Bob: 100 defence", carryover=True)
    assert played.match.time_out(1).entry.text == "timeout 190 defence"


def test_a_reveal_tells_of_points_that_were_aimed_at_a_resigner():
    moves = "Ann: 60 Cy, give 10 Cy", "Cy: resign", "Bob: truce"
    played = Played("psywar", *moves, players=("Ann", "Bob", "Cy"), gifts=True)
    told = played.view().reveals[-1].tell(played.names)
    assert "Ann aimed 60 at Cy, who had left.\nAnn offered 10 to Cy, who had left." in told
