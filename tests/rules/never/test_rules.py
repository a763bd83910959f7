from functools import partial

import pytest

from rules.core.game import Entry
from rules.core.match import Match
from rules.core.record import Playback, Record
from rules.never import GAME
from rules.never.hints import HINTS
from rules.never.moves import REMOVED, Answer, CallTime, Statement, read_move
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Cy")
FIVE = (*THREE, "Di", "Ed")
played = partial(Played, "never", players=THREE)
refused = partial(refusal, "never", players=THREE)


def answered(answers, **options):
    """Ann's statement at a table of five, with the others' answers in seat order."""
    moves = [f"{name}: {answer}" for name, answer in zip(FIVE[1:], answers.split(), strict=True)]
    return played("Ann: never skied", *moves, players=FIVE, **options)


def exported(game):
    options, names = game.game.options, game.names.names
    return Record.of(GAME, options, len(names), names, "", game.match.entries)


@pytest.mark.parametrize(
    "opening",
    [
        "never",
        "NEVER ",
        "I never",
        "I've never",
        "I’ve never",
        "I have never",
        "Never have I ever",
        "never have i ever…",
    ],
)
def test_a_statement_may_open_in_many_ways(opening):
    assert read_move(f" {opening} seen  Paris ") == Statement("seen Paris")


@pytest.mark.parametrize("words", ["never", "have I ever have I ever slept", "… said so", "have", "had to resign"])
def test_awkward_statements_parse_back(words):
    statement = read_move(f"never {words}")
    assert read_move(str(statement)) == statement


@pytest.mark.parametrize(("text", "answer"), [("Haven’t", "havent"), ("I have!", "have"), ("no", "havent")])
def test_answers_have_friendly_spellings(text, answer):
    assert read_move(text) is Answer(answer)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("never", "Say what you have never done"),
        ("Never have I ever", "Say what you have never done"),
        ("never \u200b", "Say what you have never done"),
        ("never " + "é" * 201, "201 characters after “never”, and the most is 200"),
        ("nevertheless", "cannot read"),
        ("have", "your turn to speak"),
        ("time", "your turn to speak"),
    ],
)
def test_a_bad_statement_is_refused(text, reason):
    assert reason in refused(f"Ann: {text}")


def test_a_statement_may_have_200_characters():
    assert played("Ann: never " + "é" * 200).waiting == ["Bob", "Cy"]


@pytest.mark.parametrize("again", ["never  Made CRÊPES", "I've never made cre\u0302pes", "never made\u200b crêpes"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_statement_cannot_be_repeated(again, version):
    assert "already" in refused("Ann: never made crêpes", "Bob: have", "Cy: have", f"Bob: {again}", version=version)


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("baked bread", "baked bread?!"),
        ("made ice-cream", "made ice cream"),
        ("made ice cream", "made icecream"),
        ('read "Emma"', "read «Emma»"),
        ("met Bob's cat", "met Bob’s cat"),
        ("met Bob's cat", "met Bob´s cat"),
        ("met Bob's cat", "met Bobs cat"),
        ("seen İzmir", "seen izmir"),
        ("寿司を食べた", "「寿司」を食べた。"),
    ],
)
def test_punctuation_and_quotes_make_a_statement_new_only_in_version_1(first, again):
    moves = [f"Ann: never {first}", "Bob: have", "Cy: have", f"Bob: never {again}"]
    assert "already" in refused(*moves)
    assert played(*moves, version=1).waiting == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("first", "other"),
    [
        ("learnt C", "learnt C++"),
        ("eaten 🍕", "eaten 🍣"),
        ("had pâté", "had pate"),
        ("[removed]", "removed"),
        ("???", "***"),
    ],
)
def test_symbols_and_accents_make_a_statement_new_and_a_struck_one_is_never_repeated(first, other):
    assert played(f"Ann: never {first}", "Bob: have", "Cy: have", f"Bob: never {other}").waiting == ["Ann", "Cy"]


@pytest.mark.parametrize(("version", "offered"), [(1, True), (2, False)])
def test_a_hint_is_offered_until_it_would_be_a_repeat(version, offered):
    hint = played().view("Ann").hints[0]
    game = played(f"Ann: never “{hint.words}”", "Bob: have", "Cy: have", version=version)
    assert (hint in game.view("Bob").hints) == offered


def test_players_speak_in_seat_order_and_the_others_answer():
    assert "waiting for Ann" in refused("Bob: never skied")
    assert "Ann’s turn" in refused("Ann: never skied", "Bob: skip")
    assert "answering your statement" in refused("Ann: never skied", "Ann: have")
    assert played("Ann: skip").waiting == ["Bob"]


def test_the_speaker_scores_for_each_have_but_only_at_the_reveal():
    assert played("Ann: never skied", "Bob: have").scores["Ann"] == 0
    game = answered("have havent abstain have")
    assert (game.scores["Ann"], game.waiting) == (2, ["Bob"])
    assert game.events[-1].tell(game.names) == "Have: Bob and Ed. Haven’t: Cy. Abstained: Di. Ann scores 2 points."


def test_an_answer_is_private_and_can_be_replaced():
    game = played("Ann: never skied", "Bob: have", "Bob: havent")
    assert [game.view(name).answer for name in (None, *THREE)] == [None, None, Answer.HAVENT, None]
    assert played("Ann: never skied", "Bob: have", "Bob: havent", "Cy: have").scores["Ann"] == 1


def test_the_speaker_may_call_time_once_half_have_answered():
    moves = ["Ann: never skied", "Bob: have", "Ed: have"]
    assert "1 more answer" in refused(*moves[:2], "Ann: time", players=FIVE)
    assert "Only Ann can call time" in refused(*moves, "Bob: time", players=FIVE)
    assert played(*moves[:2], players=FIVE).view("Ann").choices() == []
    assert played(*moves, players=FIVE).view("Ann").choices() == [CallTime()]
    game = played(*moves, "Ann: time", players=FIVE)
    assert game.events[-1].tally == (2, 0, 2)
    assert not game.match.missed


@pytest.mark.parametrize(
    ("answers", "majority", "pledged"),
    [
        ("have have have have", 100, True),
        ("have abstain abstain abstain", 100, True),
        ("have have have havent", 100, False),
        ("have have have havent", 75, True),
        ("have have have havent", 76, False),
        ("have have havent havent", 51, False),
        ("abstain abstain abstain abstain", 51, False),
    ],
)
def test_a_large_enough_majority_makes_a_pledge(answers, majority, pledged):
    reveal = answered(answers, majority=majority, pledge_days=30).view().last_reveal
    assert reveal.pledge_days == (30 if pledged else None)


def test_the_highest_score_wins_after_the_last_round():
    assert played("Ann: skip", "Bob: never skied", "Ann: have", "Cy: no", "Cy: skip", rounds=1).winners == ["Bob"]
    skips = [f"{name}: skip" for name in THREE] * 3
    assert played(*skips[:-1]).winners is None
    assert played(*skips).winners == []


def test_rounds_cut_by_vote_end_the_game_with_the_round_in_hand():
    skips = [f"{name}: skip" for name in THREE]
    assert played(*skips, "set rounds 1", *skips[:2]).winners is None
    assert played(*skips, "set rounds 1", *skips).winners == []
    assert "cannot change" in refused("set anonymous true")


def test_ending_by_vote_reveals_nothing_more():
    game = played("Ann: never skied", "Bob: have", "end")
    assert (game.winners, game.view().last_reveal) == ([], None)


def test_a_resigning_speakers_statement_is_made_and_scores_nothing():
    moves = ["Ann: never skied", "Bob: have", "Ann: resign"]
    assert (played(*moves).scores["Ann"], played(*moves).waiting) == (0, ["Bob"])
    assert "already" in refused(*moves, "Bob: never skied")


def test_a_resigners_answer_is_dropped_and_nobody_waits_for_it():
    assert played("Ann: never skied", "Bob: have", "Cy: resign").scores["Ann"] == 1
    assert played("Ann: never skied", "Bob: have", "Bob: resign", "Cy: havent").scores["Ann"] == 0


def test_a_resigners_score_stands_but_cannot_win():
    game = played("Ann: never skied", "Bob: have", "Cy: have", "Ann: resign", "end")
    assert (game.scores["Ann"], game.winners) == (2, ["Bob", "Cy"])


def test_the_clock_skips_and_abstains():
    assert played().match.time_out(1).entry.text == "timeout skip"
    assert played("Ann: never skied").match.time_out(2).entry.text == "timeout abstain"


def test_hints_follow_the_topic_and_leave_out_what_was_said():
    used, *unused = HINTS["books"]
    game = played(f"Ann: never {used}", "Bob: have", "Cy: have", topic="books")
    assert [hint.words for hint in game.view("Bob").hints] == unused


def test_removed_statements_replay_to_the_same_result_and_make_no_pledge():
    game = played(
        *[
            "Ann: never skied",
            "Bob: have",
            "Cy: have",
            "Bob: say: I have not swum, never ever",
            "Ann: have",
            "Cy: havent",
        ],
        *[f"Cy: {REMOVED}", "Ann: have", "Bob: have"],
        rounds=1,
    )
    entries = [Entry(seat, GAME.redacted(number, text)) for number, (seat, text) in enumerate(game.match.entries, 1)]
    again = Match.replay(GAME, game.game.options, 3, "", entries)
    assert (again.game.outcome, again.game.scores()) == (game.game.outcome, game.game.scores())
    assert "skied" not in repr(again.steps)
    assert "swum" not in repr(again.steps)
    assert "pledge" not in " ".join(event.tell(game.names) for step in again.steps for event in step.events)


def test_an_anonymous_table_shows_nothing_of_who_answered_what():
    one, other = (answered(answers, anonymous=True) for answers in ("have no have abstain", "abstain have no have"))
    assert one.events == other.events
    assert [one.view(name) for name in (None, *FIVE)] == [other.view(name) for name in (None, *FIVE)]
    assert one.events[-1].tell(one.names) == "Have: 2. Haven’t: 1. Abstained: 1. Ann scores 2 points."
    assert exported(one) == exported(other)


def test_an_anonymous_export_holds_counts_alone_and_replays():
    game = played(
        *["Ann: never skied", "Bob: havent", "Bob: have", "Cy: timeout abstain", "Ann: time"],
        *["Bob: never swum", "Ann: have", "Cy: have", "Di: havent", "Ed: resign"],
        *["Cy: never sung", "Ann: have", "end"],
        players=FIVE,
        anonymous=True,
    )
    record = exported(game)
    assert record.moves == [
        ("Ann", "never skied"),
        (None, "answers 1 have, 0 havent, 3 abstain"),
        ("Bob", "never swum"),
        ("Ed", "resign"),
        (None, "answers 2 have, 1 havent, 0 abstain"),
        ("Cy", "never sung"),
        (None, "end"),
    ]
    playback = Playback(record)
    list(playback)
    assert (playback.match.game.outcome, playback.match.game.scores()) == (game.game.outcome, game.game.scores())


def test_counts_must_fit_an_anonymous_statement():
    counts = "answers 2 have, 0 havent, 0 abstain"
    assert "A table cannot" in refused("Ann: never skied", counts)
    assert "do not add up" in refused(counts, anonymous=True)
    assert "do not add up" in refused("Ann: never skied", counts, anonymous=True, players=FIVE)


def test_an_open_table_exports_its_answers():
    assert exported(played("Ann: never skied", "Bob: have")).moves[-1] == ("Bob", "have")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Nunca he visto el mar", "say: Nunca he visto el mar"),
        ("yo jamás he esquiado", "say: yo jamás he esquiado"),
        ("海を見たことがありません。", "say: 海を見たことがありません。"),
        ("SAY:Ich war nie am Meer", "say: Ich war nie am Meer"),
        ("say: say: resign", "say: say: resign"),
        ("say: I’ve never skied", "never skied"),
        ("never Nunca he visto el mar", "never Nunca he visto el mar"),
    ],
)
def test_a_statement_may_be_a_whole_sentence_in_any_language(typed, stored):
    assert played(f"Ann: {typed}").match.entries == played(f"Ann: {stored}").match.entries == [(1, stored)]


def test_a_whole_sentence_is_refused_if_empty_too_long_or_a_repeat():
    assert "Say what" in refused("Ann: say:")
    assert "201 characters, and the most is 200" in refused("Ann: say: " + "海" * 201)
    assert "already" in refused("Ann: Nunca he esquiado", "Bob: have", "Cy: have", "Bob: ¡nunca he esquiado!")
