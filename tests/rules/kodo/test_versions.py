"""What version 2 hears differently, and that version 1 has not changed."""

from itertools import accumulate

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from rules.core.catalog import find_game
from rules.core.match import Match
from rules.kodo.speech import speech_in
from tests.rules.arbitrary import QUICK
from tests.rules.playing import Played, refusal

# Each has a keyword, and then messages.
HEARD_ONLY_IN_2 = [
    ("izmir", "İZMİR", "I\u0307zmir", "i\u0307zmir"),
    ("don't", "don´t"),
    ("كتب", "كَتَبَ", "كـتـب"),
    ("שָׁלוֹם", "שלום"),
    ("שלום", "\ufb2aלום"),
    ("τσάι", "ΤΣΑΪ", "τσαι"),
    ("αρχη", "ἀρχή"),
    ("צה״ל", 'צה"ל', "צה”ל"),
    ("ג׳ירפה", "ג'ירפה"),
    ("tea", "tea™", "ℹ️tea", "Ⓜ️tea", "tea²", "||example.com/a||tea"),
    ("5", "№5"),
    ("ㅠㅠ", "ㅎㅎㅠㅠ"),
    ("ㅎ", "ﾾￗ"),
    ("🤝", "🫱🏼‍🫲🏾"),
    ("👫", "👩🏻‍🤝‍👨🏿"),
    ("👬", "👨🏻‍🤝‍👨🏿"),
    ("👩🏻‍🤝‍👩🏿", "👭🏽"),
    ("💏", "🧑🏻‍❤️‍💋‍🧑🏿"),
    ("💑", "🧑🏻‍❤️‍🧑🏿"),
    ("👯‍♀️", "👩🏻‍🐰‍👩🏿"),
]
HEARD_ONLY_IN_1 = [
    ("don", "don´t"),
    ("צה", "צה״ל", 'צה"ל'),
    ("ג", "ג׳ירפה", "ג׳"),
    ("™️", "TM"),
    ("m", "Ⓜ️"),
    ("!", "‼️", "⁉️"),
    ("秘", "㊙️"),
    ("#️⃣", "#general"),
    ("2", "²", "₂", "½", "1⁄2"),
    ("102", "10²"),
    ("큐", "ㅋㅠ"),
    ("ป", "ปี", "ปำ"),
    ("า", "ทำ", "ท\u0e4d\u0e32"),
    ("葛", "葛\u0301"),
    ("tea", "example.com/tea", "tea.example.com/", "(Example.COM:8080/a?b=tea)", "10.0.0.1/tea", "пример.рф/tea"),
    ("tea", "so...example.com/tea", "[example.com/tea](https://example.com)", "**example.com/tea**"),
]
HEARD_IN_BOTH = [
    ("fish", "ﬁsh", "ⓕⓘⓢⓗ", "🄵🄸🅂🄷", "𝓯𝓲𝓼𝓱", "fish\u200d👍", "fish\U000e0067"),
    ("tea", "Hot.Tea", "tea.com", "milk/tea", "e.g./tea", "1.5/tea", "example.com/a tea", "tea请看example.com/a"),
    ("tea", "´tea´"),
    ("لا", "ﻻ"),
    ("שלום", "״שלום״", "'שלום'", '"שלום"', "שלום־לך"),
    ("ガス", "ｶﾞｽ"),
    ("한", "\u1112\u1161\u11ab"),
    ("ทำ", "ท\u0e4d\u0e32งาน"),
    ("ไก่", "ไก่ย่าง"),
    ("ℹ️", "ℹ"),
    ("Ⓜ️", "Ⓜ"),
    ("so...", "so…"),
    ("🧑‍🤝‍🧑", "🧑🏻‍🤝‍🧑🏿"),
]
HEARD_IN_NEITHER = [
    ("ami", "l'ami"),
    ("ılık", "ILIK"),
    ("мои", "мой"),
    ("ano", "año"),
    ("امل", "أمل"),
    ("कम", "काम", "कमी"),
    ("كتاب", "الكتاب"),
    ("בית", "הבית"),
    ("1", "1½", "1²"),
    ("🤝", "🧑‍🤝‍🧑", "👩🏻‍🤝‍👨🏿"),
]


def scores(keyword, message, **table):
    return Played("kodo", f"Ann: {message}", keywords=[keyword, "unsaid"], **table).scores["Ann"] == 1


@pytest.mark.parametrize(
    ("cases", "versions"),
    [(HEARD_ONLY_IN_2, [2]), (HEARD_ONLY_IN_1, [1]), (HEARD_IN_BOTH, [1, 2]), (HEARD_IN_NEITHER, [])],
)
def test_which_versions_hear_a_keyword(cases, versions):
    heard = {
        (keyword, message): [version for version in (1, 2) if scores(keyword, message, version=version)]
        for keyword, *messages in cases
        for message in messages
    }
    assert heard == dict.fromkeys(heard, versions)


@pytest.mark.parametrize(
    ("keyword", "message", "languages"),
    [
        ("ami", "l’ami", "fr FR-ca it tr"),
        ("acqua", "dell´acqua", "fr FR-ca it tr"),
        ("izmir", "İzmir'de", "fr FR-ca it tr"),
        ("aujourd'hui", "Aujourd’hui", "en de fr FR-ca it tr"),
        ("ılık", "ILIK", "tr"),
        ("ılık", "ＩＬＩＫ", "tr"),
        ("ilik", "ILIK", "en de fr FR-ca it"),
        ("ilik", "İLİK", "en de fr FR-ca it tr"),
        ("îma", "I\u0302MA", "en de fr FR-ca it tr"),
        ("ג", "ג׳ירפה", ""),
    ],
)
def test_which_languages_hear_a_keyword(keyword, message, languages):
    every = ["en", "de", "fr", "FR-ca", "it", "tr"]
    assert [language for language in every if scores(keyword, message, language=language)] == languages.split()


@QUICK
@given(st.text("a1 '.½ℹ工กำ\u0e48\u0301\u0600\u1100\u1161क\u094d\u200d\u20e3#👩🏽🇬🏴\U000e0067", max_size=12))
def test_no_token_ends_inside_a_grapheme(message):
    tokens = speech_in(message)
    assert set(accumulate(map(len, tokens))) <= {found.end() for found in regex.finditer(r"\X", "".join(tokens))}


def test_a_language_is_a_code_that_is_fixed_and_unknown_to_version_1():
    assert "not a language code" in refusal("kodo", language="French")
    assert "cannot change" in refusal("kodo", "set language fr")
    assert "no option “language”" in refusal("kodo", language="en", version=1)
    assert "no option “language”" in refusal("kodo", "set language fr", version=1)


@pytest.mark.parametrize(
    ("keywords", "refusing", "told"),
    [
        (["tea", "example.com/a"], 2, "never be heard"),
        (["tea", "ـ"], 2, "blank"),
        (["tea", "RESİGN"], 2, "how a player leaves"),
        (["νερό", "νερο"], 2, "not 1"),
        (["™️", "tm"], 1, "not 1"),
        (["tea", "ʳesign"], 1, "how a player leaves"),
    ],
)
def test_each_version_checks_keywords_by_its_own_hearing(keywords, refusing, told):
    for table in ({"keywords": keywords}, {"keywords": keywords[:1], "personal": {"Ann": keywords[1:]}}):
        assert told in refusal("kodo", **table, version=refusing)
        assert Played("kodo", **table, version=3 - refusing).view("Ann").legal == tuple(keywords)


def test_the_language_says_which_keywords_differ():
    assert "not 1" in refusal("kodo", keywords=["ILIK", "ılık"], language="tr")
    assert "how a player leaves" in refusal("kodo", keywords=["tea", "RESIGN"], language="tr")


@pytest.mark.parametrize(
    ("version", "language", "left"), [(1, {}, "ilik"), (2, {}, "ilik"), (2, {"language": "tr"}, "ılık")]
)
def test_erasing_a_player_keeps_a_keyword_that_the_table_hears_as_anothers(version, language, left):
    personal = {"Ann": ["ILIK", "secret"], "Bob": ["ılık", "ilik"]}
    moves = ["Ann: ILIK", "Bob: ılık", "Ann: secret", "Bob: ilik"]
    played = Played("kodo", *moves, keywords=["tea"], personal=personal, complexity=1, version=version, **language)
    rules = find_game("kodo", version)
    options, entries = rules.erased(1, played.game.options, played.match.entries)
    assert options.personal[1] == (left, "removed2")
    replayed = Match.replay(rules, rules.options_model.read(options.values()), 2, "", entries)
    assert replayed.game.scores() == played.game.scores()
