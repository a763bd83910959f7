from functools import partial

import pytest

from rules.core.names import Names
from rules.kodo.moves import Foul, TooShort
from rules.kodo.packs import PACKS
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Joe")
FOUR = (*THREE, "Sue")
EXAMPLE = ["work", "play", "work", "play", "play", "work", "work", "work", "play"]

kodo = partial(Played, "kodo", keywords=["work", "play"])
once_each = partial(Played, "kodo", keywords=list("abcdef"), complexity=1)
refused = partial(refusal, "kodo")


def in_turn(keywords):
    return [f"{THREE[number % 2]}: {keyword}" for number, keyword in enumerate(keywords)]


def test_the_designers_example():
    assert kodo(*in_turn(EXAMPLE[:8])).winners is None
    played = kodo(*in_turn(EXAMPLE))
    assert (played.winners, played.scores) == (["Ann"], {"Ann": 5, "Bob": 4})
    assert "over" in refused(*in_turn(EXAMPLE), "Sue: hello", keywords=["work", "play"])


@pytest.mark.parametrize(
    ("said", "foul", "run"), [(4, "work", "work → play → work"), (6, "play", "play → work → play")]
)
def test_the_designers_fouls_are_explained(said, foul, run):
    played = kodo(*in_turn(EXAMPLE[:said]))
    with pytest.raises(Foul, match=run):
        played.match.play(1, foul, played.names)


def test_runs_may_overlap():
    assert kodo(*in_turn(["work"] * 4)).scores == {"Ann": 2, "Bob": 1}


def test_a_foul_stays_out_of_the_sequence_and_is_not_a_go():
    played = once_each("Ann: a", "Bob: a", "Ann: b", "Bob: c")
    assert (played.scores, played.view().recent) == ({"Ann": 1, "Bob": 1}, ("a", "c"))


def test_anyone_may_start_and_nobody_goes_twice_running():
    played = kodo("Bob: work", "Bob: play", "Ann: hello", "Bob: play", "Ann: work")
    assert (played.view().recent, played.waiting) == (("work", "work"), [])


def test_the_move_is_the_speakers_first_keyword_even_if_it_is_a_foul():
    assert once_each("Ann: c then a").view().recent == ("c",)
    assert once_each("Ann: a", "Bob: a or b").view().recent == ("a",)
    assert kodo("Ann: tea or work", personal={"Bob": ["tea"]}).view().recent == ("work",)


def test_anothers_longer_keyword_does_not_hide_mine():
    played = kodo("Ann: ice cream", "Bob: ice cream", keywords=["ice"], personal={"Bob": ["ice cream"]})
    assert played.view().recent == ("ice", "ice cream")


def test_spellings_that_sound_the_same_are_one_keyword():
    played = kodo("Ann: tea", "Bob: tea", complexity=1, personal={"Ann": ["Tea"], "Bob": ["TEA"]})
    assert played.scores == {"Ann": 1, "Bob": 0}


def test_bystanders_score_with_any_keyword_but_never_win():
    played = kodo("Ann: work", "Sue: tea", "Ann: play", "Sue: play", "end", personal={"Bob": ["tea"]})
    assert (played.scores, played.winners) == ({"Ann": 2, "Bob": 0, "Sue": 2}, ["Ann"])
    assert kodo("Sue: work", "end").winners == []


def test_bystanders_can_be_left_out():
    assert kodo("Sue: work", bystanders=False).scores == {"Ann": 0, "Bob": 0}
    assert kodo("Sue: work", bystanders=False, players=()).scores == {"Sue": 1}


def test_a_whole_channel_is_seated_in_order_of_first_point():
    played = once_each("Ann: hello", "Sue: a", "Bob: a", "Joe: b", "SUE: c", "Bob: d", players=())
    assert list(played.scores.items()) == [("Sue", 2), ("Joe", 1), ("Bob", 1)]


@pytest.mark.parametrize(
    ("speakers", "winners"),
    [("", []), ("A", ["A"]), ("AB", ["B"]), ("ABC", []), ("ABAC", ["A"]), ("ABCAB", ["A", "B"])],
)
def test_who_wins_a_whole_channel(speakers, winners):
    moves = [f"{speaker}: {keyword}" for speaker, keyword in zip(speakers, "abcdef", strict=False)]
    assert once_each(*moves, "end", players=()).winners == winners


def test_a_whole_channel_ends_when_no_keyword_is_legal():
    assert kodo("Ann: work", complexity=1, players=()).winners is None
    assert kodo("Ann: work", "Bob: play", complexity=1, players=()).winners == ["Bob"]


def test_of_two_players_the_later_scorer_wins_and_of_more_the_highest():
    moves = ("Ann: a", "Kim: b", "Ann: c", "Bob: d", "Kim: e")
    assert once_each(*moves, "end").winners == ["Bob"]
    assert once_each(*moves, "end", players=THREE).winners == ["Ann"]
    assert once_each(*moves, "Joe: resign", "end", players=THREE).winners == ["Bob"]


def test_a_tie_is_a_draw_only_if_it_takes_in_every_player():
    moves = ("Ann: a", "Bob: b", "Joe: c", "Kim: d")
    assert once_each(*moves, "end", players=THREE).winners == []
    assert once_each(*moves, "Sue: resign", "end", players=FOUR).winners == list(THREE)


def test_it_ends_when_only_the_last_scorer_could_go_on():
    table = {"keywords": ["work"], "personal": {"Ann": ["tea"]}, "complexity": 1}
    assert kodo("Ann: work", **table).winners == ["Ann"]
    assert kodo("Bob: work", **table).winners is None
    assert kodo("Sue: work", **table).winners is None


def test_it_ends_when_the_only_player_who_could_go_on_resigns():
    table = {"keywords": ["work"], "personal": {"Joe": ["tea"]}, "complexity": 1, "players": THREE}
    assert kodo("Bob: work", "Joe: resign", **table).winners == ["Bob"]


def test_only_a_named_players_bare_resign_resigns():
    assert kodo("Ann: I resign", "Sue: resign").winners is None
    assert kodo("Ann: work", "Ann: resign", players=()).winners is None
    assert kodo("Ann: work", "Ann:  Resign ").winners == ["Bob"]


def test_a_resigner_keeps_their_score_and_is_not_heard():
    played = once_each("Ann: a", "Bob: b", "Ann: resign", "Ann: c", "Ann: resign", players=THREE)
    assert played.scores == {"Ann": 1, "Bob": 1, "Joe": 0}


def test_the_word_timeout_is_only_chat():
    assert kodo("Ann: timeout resign, work").scores == {"Ann": 1, "Bob": 0}


def test_it_ends_at_its_ten_thousandth_point():
    played, names = kodo(keywords=list("abcd"), complexity=8), Names.numbered(2)
    while not played.game.outcome:
        [seat] = played.game.movers()
        said = len(played.match.steps)
        played.match.play(seat, "a" if said < 8 else played.game.chain.legal("dcba")[0], names)
    assert (played.scores, played.winners) == ({"Ann": 5000, "Bob": 5000}, ["Bob"])


def test_a_new_complexity_counts_the_runs_already_said():
    assert kodo(*in_turn(["work", "work"]), "set complexity 2", "Ann: work").scores == {"Ann": 1, "Bob": 1}
    assert kodo(*in_turn(["work", "play"]), "set complexity 1").winners == ["Bob"]


@pytest.mark.parametrize("change", ["keywords a, b", "personal x", "hidden true"])
def test_keywords_and_secrecy_cannot_change(change):
    assert "cannot change" in refused(f"set {change}")


def test_a_hidden_game_shows_others_nothing_until_the_end():
    table = {"hidden": True, "personal": {"Ann": ["tea"], "Bob": ["rain"]}}
    played = kodo("Ann: work", "Sue: play", **table)
    assert played.view() == played.view("Sue") == kodo(**table).view()
    assert "work" not in repr(played.view())
    assert "rain" not in repr(played.view("Ann"))
    assert played.view("Ann").scores == {1: 1, 2: 0, 3: 1}
    assert kodo("Ann: work", "end", **table).view().hands[2] == ("work", "play", "rain")


def test_a_view_of_a_crowd_holds_its_leaders_and_myself():
    played = kodo(*(f"p{n}: {n}" for n in range(20)), "p15: 20", keywords=list(range(25)), players=())
    assert list(played.view("p19").scores) == [16, *range(1, 10), 20]
    assert played.view("p19").scorers_left_out == 9


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ({"players": ["Ann"]}, "2 to 25"),
        ({"players": [f"p{n}" for n in range(26)]}, "2 to 25"),
        ({"keywords": ["work", "WORK"]}, "2 to 25 different"),
        ({"keywords": list(range(25)), "personal": {"Ann": ["tea"]}}, "not 26"),
        ({"keywords": ["work", "x" * 41]}, "40 characters"),
        ({"keywords": ["work", " \u200b"]}, "blank"),
        ({"keywords": ["work", "Resign"]}, "how a player leaves"),
        ({"keywords": ["work", "www.example.com"]}, "never be heard"),
        ({"keywords": [], "personal": {"Ann": ["tea", "rain"]}}, "Player 2 has no keyword"),
        ({"personal": {"Sue": ["tea"]}}, "not one of the players"),
        ({"personal": {"Ann": ["tea"], "ANN": ["rain"]}}, "twice"),
        *(({key: value}, key) for key, value in [("complexity", 0), ("complexity", 9), ("days", 0), ("days", 366)]),
        ({"fouls": "shout"}, "tell, react or silent"),
    ],
)
def test_tables_that_cannot_be_played(table, told):
    assert told in refused(**table)


@pytest.mark.parametrize("pack", PACKS.values())
def test_every_keyword_of_a_built_in_pack_can_be_said(pack):
    assert kodo(*in_turn(f"well, {keyword}!" for keyword in pack), keywords=list(pack)).view().recent == pack


@pytest.mark.parametrize(("tiebreak", "winners"), [(False, ["Ann", "Bob"]), (True, ["Bob"])])
def test_the_tiebreak_goes_to_the_leader_who_scored_last(tiebreak, winners):
    played = once_each("Ann: a", "Bob: b", "Ann: c", "Bob: d", "Joe: e", "end", players=THREE, tiebreak=tiebreak)
    assert played.winners == winners
    assert ("last to score" in played.game.explain_result()) == tiebreak


def test_the_tiebreak_finds_no_winner_where_nobody_scored():
    assert once_each("end", players=THREE, tiebreak=True).winners == []


def test_a_record_needs_no_sentences_and_no_waits():
    assert kodo(*in_turn(EXAMPLE), sentence=4, cooldown=10).winners == ["Ann"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Back to work, then", 4),
        ("Work WORK work work", 1),
        ("work 👍 ℹ️ ?! <:cake:123>", 1),
        ("work `a b c` https://example.com/a <@1>", 1),
        ("¿Qué tal el trabajo?", 4),
        ("仕事だ", 1),
        ("明日も仕事があるよ", 4),
    ],
)
def test_a_sentence_is_measured_in_different_spoken_words(text, words):
    kodo(sentence=words).game.check_live_move(text, 0)
    with pytest.raises(TooShort):
        kodo(sentence=words + 1).game.check_live_move(text, 0)
