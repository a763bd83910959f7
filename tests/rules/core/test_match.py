"""What is the same in every game, shown on Psychological War, and on Life where turns matter."""

from functools import partial

import pytest

from rules.core.match import Match
from rules.core.names import Names
from rules.core.refusals import Unreadable
from rules.psywar import GAME
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Joe")

war = partial(Played, "psywar")
refused = partial(refusal, "psywar")


def told(played):
    return [event.tell(played.names) for event in played.events]


def test_moves_are_stored_by_seat_in_one_spelling():
    played = war("Ann:  5  BOB ", "SET Carryover ON", "Bob: TIMEOUT  100 defense", "Bob: Resign")
    assert played.match.entries == [
        (1, "5 #2"),
        (None, "set carryover true"),
        (2, "timeout 100 defence"),
        (2, "resign"),
    ]


def test_a_decision_keeps_its_number_until_it_is_settled():
    first = war(players=THREE).game.decision
    moves = ("Ann: 5 defence", "Ann: 6 defence", "Joe: resign", "set gifts true")
    assert war(*moves, players=THREE).game.decision == first
    assert war(*moves, "Bob: truce", players=THREE).game.decision == first + 1


def test_a_move_out_of_turn_says_whose_it_is():
    assert refusal("life", "Bob: pass") == "It is not your move. The game is waiting for Ann."


def test_the_last_player_left_wins_at_once():
    played = war("Ann: 100 Bob", "Ann: resign")
    assert (told(played), played.waiting) == (["Ann resigned.", "Bob wins! The last opponent resigned."], [])


def test_the_reveal_follows_when_the_last_undecided_player_resigns():
    assert war("Ann: 1 Bob", "Bob: truce", "Joe: resign", players=THREE).winners == ["Ann"]


def test_those_who_share_the_top_score_win_unless_they_are_every_seat():
    assert Played("life", "end", players=THREE).winners == []
    assert Played("life", "Joe: resign", "end", players=THREE).winners == ["Ann", "Bob"]


@pytest.mark.parametrize("move", ["Bob: truce", "Bob: resign", "end", "set gifts true"])
def test_nothing_follows_the_end(move):
    assert refused("Ann: resign", move) == "The game is over."


def miss_a_round(played):
    text = played.match.time_out(1).entry.text
    if not played.game.outcome:
        played.match.play(2, "1 defence", played.names)
    return text


def test_the_third_missed_clock_in_a_row_resigns():
    played = war()
    assert [miss_a_round(played) for _ in range(3)] == ["timeout 100 defence"] * 2 + ["timeout resign"]
    assert [event.tell(played.names) for event in played.match.steps[-1].events][:2] == [
        "Ann ran out of time.",
        "Ann is out of the game.",
    ]


def test_a_move_of_my_own_restarts_the_count():
    missed = ("Ann: timeout 100 defence", "Bob: 1 defence")
    assert miss_a_round(war(*missed * 2, "Ann: 1 defence", "Bob: 1 defence")) == "timeout 100 defence"


def test_missed_clocks_survive_a_replay():
    played = war(*("Ann: timeout 100 defence", "Bob: 1 defence") * 2)
    again = Match.replay(GAME, played.game.options, 2, "", played.match.entries)
    assert again.time_out(1).entry.text == "timeout resign"


def test_a_player_cannot_type_the_clocks_move():
    with pytest.raises(Unreadable):
        war().match.play(1, "timeout resign", Names.numbered(2))


def test_a_paused_game_takes_no_move_but_a_resignation():
    assert refused("pause", "Ann: truce") == "The game is paused."
    assert war("pause", "Ann: resign").winners == ["Bob"]
    assert war("pause", "resume", "Ann: truce").waiting == ["Bob"]
    assert told(war("pause")) == ["The table agreed to pause the game."]
    assert "already" in refused("pause", "pause")
    assert "not paused" in refused("resume")


def test_a_table_can_change_its_rules_or_its_clock():
    played = war("set carryover yes", "Ann: 1 defence", "Bob: 1 defence")
    assert (played.view("Ann").budget, played.match.rules_changed) == (199, True)
    assert told(played)[0] == "The table agreed to set carryover to true."
    slower = war("clock daily").match
    assert (slower.agreed_clock, slower.rules_changed) == ("daily", False)


@pytest.mark.parametrize(
    ("proposal", "reason"),
    [
        ("set size 9", "The options are points, carryover, gifts, truce, stalemate, lives, last_stand and tiebreak."),
        ("set points 0", "at least 1"),
        ("set points many", "a whole number"),
        ("set gifts 1", "true or false"),
        ("set points", "It can end"),
        ("clock slow", "It can end"),
    ],
)
def test_what_a_table_cannot_agree(proposal, reason):
    assert reason in refused(proposal)


def test_an_option_that_shapes_the_set_up_cannot_change():
    assert "cannot change" in refusal("life", "set size 13")
