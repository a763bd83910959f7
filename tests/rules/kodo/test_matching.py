"""What every version of the rules hears alike."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.catalog import find_game
from rules.kodo.lexicon import Lexicon
from tests.rules.arbitrary import QUICK, texts

PARTY = "<:party:123456789012345678>"
MARKUP = [*"*_~|`\\[]()<>@.:'\n", "```", "> ", ">>> ", "](https://a.b)", "www.", "<@1>", PARTY, "\u200d", "🇬", "work"]

HEARD = {
    "work": [
        *("work", "WORK!", "(work)", "'work'", "‘work’", "work... or not", "homework is work", "work's work"),
        *("re-work", "a_work_b", "home/work", "👍work👍", "今日workです", "오늘work은", "ไปworkไหม", "1.work", "@work"),
        *("**work**", "*work*", "_work_", "__work__", "~~work~~", "||work||", "***work***", "___work___"),
        *("w**or**k", "w||or||k", "w*or*k", "home**work", "home*work", r"\*\*home\*\*work", "# work", "-# work"),
        *("wo\u200brk", "wo\u00adrk", "wo\ufe0frk", "ｗｏｒｋ", "𝐰𝐨𝐫𝐤"),
        *("`code` work `code`", "```\ncode\n``` work", "a ` work", r"\`work\`", "> quote\nwork", "> quote\r\nwork"),
        *(">work", "a > work", "work\n>>> quote", r"\> work", "> `\nwork `"),
        *("https://example.com work", "<https://example.com>work", "||https://example.com||work", "awww.work"),
        *("[work](https://example.com)", "[> work](<https://example.com>)", "[a!](https://example.com/(b))work"),
        *("<@123>work", "<t:1700000000:R>work", f"{PARTY}work", "work@home", "a@example.com, work"),
    ],
    "good morning": [
        *("good **morning**", "**good** _morning_", "good \t\n morning", "good\u00a0morning"),
        "good [morning](https://example.com)",
    ],
    "it's": ["it’s", "IT'S"],
    "it’s": ["it's"],
    "café": ["cafe\u0301", "CAFÉ"],
    "straße": ["STRASSE"],
    "1": ["1.", "1, 2", "#1", "a.1", "1-2", "１", "1️⃣"],
    "1️⃣": ["1"],
    "1.5": ["about 1.5."],
    "工作": ["我的工作很好", "a工作1"],
    "ネコ": ["そのﾈｺです"],
    "일": ["내일은"],
    "งาน": ["ทำงานหนัก"],
    "👍": ["a👍b", "👍🏽", "👍👍"],
    "👍🏽": ["👍", "👍🏿"],
    "❤️": ["❤", "i❤️u"],
    "👩‍💻": ["👩🏽‍💻"],
    "🇺🇸": ["🇫🇷🇺🇸"],
    PARTY: [f"a{PARTY}b", "<a:renamed:123456789012345678>"],
}
UNHEARD = {
    "work": [
        *("working", "homework", "work1", "work's", "d'work", "wörk", "work\u0301", "wo rk"),
        *("**home**work", "home*work*", "home__work__", "~~home~~work", "||home||work", "home\u200bwork"),
        *("`work`", "``a ` work``", "```py\nwork\n```", "```\n> a\n`\nwork```"),
        *("> work", "a\n> work", ">>> a\nwork"),
        *("http://work.com", "HTTPS://example.com/work", "www.example.com/work", "https://example.com/a_work_b"),
        *("https://example.com/?q=a|work", "[a](https://example.com/work)", "[`work`](https://example.com)"),
        *("work@example.com", "a.work+b@example.com", "a@work.co.uk", "<:work:123>", "<a:work:123>", "</work:123>"),
    ],
    "good morning": [
        *("good, morning", "good-morning", "goodmorning", "good mornings", "good `x` morning", "good <@1> morning"),
        *("good\n> x\nmorning", "good https://example.com morning", f"good {PARTY} morning", "good <t:1> morning"),
    ],
    "everyone": ["@everyone"],
    "it": ["it's", "it’s"],
    "s": ["it's"],
    "café": ["cafe"],
    "1": ["10", "21", "1st", "1.5", "2.1", "1,000", "1:30", "<@1>", "<@!1>", "<@&1>", "<#1>", "<t:1:R>", "<:x:1>"],
    "👩": ["👩‍💻", "👨‍👩‍👧"],
    "❤️": ["❤️‍🔥"],
    "🇺🇸": ["🇦🇺🇸🇪"],
    "🏴": ["🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"],
    PARTY: ["party", ":party:", "<:party:1>", "123456789012345678", f"`{PARTY}`", "\x01123456789012345678\x01"],
}


@pytest.fixture(scope="module", params=[1, 2])
def first_in(request):
    def first_in(message, *keywords):
        lexicon = Lexicon(find_game("kodo", request.param).options_model(keywords=(*keywords, "unsaid")), 0)
        return lexicon.first_in(message, lexicon.all)

    return first_in


@pytest.mark.parametrize("keyword", HEARD)
def test_messages_that_hold_a_keyword(first_in, keyword):
    assert [message for message in HEARD[keyword] if first_in(message, keyword) != keyword] == []


@pytest.mark.parametrize("keyword", UNHEARD)
def test_messages_that_only_seem_to(first_in, keyword):
    assert [message for message in UNHEARD[keyword] if first_in(message, keyword)] == []


@pytest.mark.parametrize(
    ("message", "keyword"),
    [("ice cream", "ice cream"), ("ice creams", "ice"), ("cream, ice cream", "cream"), ("`ice` cream", "cream")],
)
def test_the_earliest_keyword_wins_and_then_the_longer(first_in, message, keyword):
    assert first_in(message, "ice", "cream", "ice cream") == keyword


@QUICK
@given(texts(MARKUP))
def test_any_message_holds_a_keyword_or_none_and_cannot_hide_an_earlier_one(first_in, message):
    assert first_in(message, "work", "👍", "工作") in ("work", "👍", "工作", None)
    assert first_in(f"tea {message}", "work", "tea") == "tea"


@QUICK
@given(
    st.lists(st.sampled_from(["work", "play", "a", "1", "👍", "工作", "it's"])),
    st.sampled_from(["**", "_", "||", "~~"]),
)
def test_marks_round_each_word_change_nothing(first_in, words, mark):
    marked = " ".join(f"{mark}{word}{mark}" for word in words)
    assert first_in(marked, "work", "play a") == first_in(" ".join(words), "work", "play a")


@pytest.mark.parametrize("unit", ["*", "**a", " _a", "`", "[", "[a](http://(", "a@", "a.", "http://*", "\u0301\u0323"])
def test_a_flood_of_markup_does_not_stall(first_in, unit):
    # Long enough that reading in quadratic time would be noticed.
    assert first_in(f"tea a.bc/d {unit * (100_000 // len(unit))}", "tea") == "tea"
