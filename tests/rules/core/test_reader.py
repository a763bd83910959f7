import pytest

from rules.core.names import Names
from rules.core.reader import is_resignation
from rules.core.refusals import NearMiss
from rules.psywar.moves import read_plan
from tests.rules.phrasings import misexplained, misread, refusal_of
from tests.rules.playing import Played

GAMES = ["elementism", "exalted", "life", "never", "othello", "poker", "psywar"]
CHAT = (
    "lol|ok|gg|fine|nice one Bob|Bob?|your turn|give me a minute|I have no idea|5 minutes!|what a move|good game!|2|👍"
    "|keep going|end of story|that was fast|brb|hi Bob|I like it|no way|thanks|sorry, one sec|will do|I might resign"
)


def reader(key):
    table = Played(key)
    return lambda typed: table.game.parse(1, typed, table.names)


@pytest.mark.parametrize("typed", ["Resign.", " I resign! ", "resign please", "ＲＥＳＩＧＮ", "gg, I resign the game"])
def test_a_resignation_may_be_decorated(typed):
    table = Played("othello", f"Ann: {typed}")
    assert (table.winners, table.match.entries[-1].text) == (["Bob"], "resign")


@pytest.mark.parametrize("typed", ["resign?", "don't resign", "never resign", "Bob resign", "resigned", "", "é" * 9999])
def test_talk_of_resigning_is_not_a_resignation(typed):
    assert not is_resignation(typed)


def test_where_chat_is_the_game_only_the_bare_word_resigns():
    assert Played("kodo", "Ann: I resign!", keywords=["work", "play"]).winners is None


@pytest.mark.parametrize("key", GAMES)
def test_chat_is_not_a_near_miss(key):
    read = reader(key)
    assert [text for text in CHAT.split("|") if isinstance(refusal_of(read, text), NearMiss)] == []


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("psywar", "100 defnce"),
        ("psywar", "60 defence, 40 Joe"),
        ("psywar", "40 #9"),
        ("life", "move c4"),
        ("life", "plce b4"),
        ("othello", "g5 except up"),
        ("othello", "resgin"),
        ("elementism", "darw"),
        ("exalted", "bid"),
        ("poker", "keeep"),
        ("never", "nevr skied"),
    ],
)
def test_an_attempt_at_a_move_is_a_near_miss(key, typed):
    assert isinstance(refusal_of(reader(key), typed), NearMiss)


def test_names_are_found_within_a_move():
    names = Names(["Kim", "Cy 🌸", "Kim", "Cy 😎", "Ann"])
    names.set_aliases(5, "Nan", user_id=123456789012345678)

    def read(typed):
        return read_plan(typed, names)

    assert not misread(
        read,
        """
        50 #3 <- 50 Kim #3 ¦ Kim #3 50 ¦ 50 against Kim (#3).
        5 #2, 6 #4 <- 5 Cy 🌸 6 Cy😎 ¦ Cy #2 5, Cy #4 6
        5 #5 <- 5 <@123456789012345678> ¦ <@!123456789012345678> 5 ¦ 5 @Nan!
        """,
    )
    assert not misexplained(read, "Say #1 or #3 <- 50 Kim please\nSay #2 or #4 <- 50 Cy")
