from io import BytesIO

import pytest
from PIL import Image

from cogs.poker.picture import LONGEST_ALT_TEXT, describe, draw
from rules.poker.cards import Suit
from tests.rules.poker.staging import ANN, BETS, BOB, Turn, creature

PLAIN = creature(1, ANN, 26, 14)


def shown(view):
    return draw(view), describe(view)


def with_army(*army, **table):
    return shown(Turn("8c 5s", bets=(), army=army, **table).view())


def test_red_cards_show_only_to_their_holder_until_the_showdown():
    one, other = (Turn(cards, bets=BETS[:3]) for cards in ("8c 5s", "6d 9h"))
    assert shown(one.view()) == shown(other.view())
    assert shown(one.view("Bob")) == shown(other.view("Bob"))
    assert draw(one.view("Ann")) != draw(other.view("Ann"))
    assert draw(one.then(BETS[3]).view()) != draw(other.then(BETS[3]).view())


@pytest.mark.parametrize(
    "change",
    [
        {"number": 2},
        {"owner": BOB},
        {"strength": 27},
        {"defence": 15},
        {"suit": Suit.SPADES},
        {"flying": True},
        {"trample": True},
        {"damage": 3},
        {"new": True},
        {"tapped": 1},
    ],
)
def test_everything_about_a_creature_shows_in_the_picture_and_its_alt_text(change):
    (picture, text), (changed_picture, changed_text) = with_army(PLAIN), with_army(PLAIN._replace(**change))
    assert picture != changed_picture
    assert text != changed_text


def test_the_alt_text_tells_the_whole_table():
    turn = Turn("8c 5s", bets=BETS[:2], army=[PLAIN._replace(trample=True)], shields=[(BOB, Suit.HEARTS)])
    assert describe(turn.view()) == (
        "Turn 1 of 10. Blue cards: two of spades, six of hearts, eight of diamonds and jack of clubs. "
        "Circle: 100 life; mana king of hearts, seven of diamonds and two of clubs; bet king of hearts; "
        "1 creature; 1: 26/14 clubs trample. "
        "Square: 100 life; mana nine of spades, four of clubs and three of diamonds; bet four of clubs; "
        "protected from hearts; 0 creatures."
    )


def test_the_largest_army_fits():
    army = [creature(number, ANN, 196, 196, Suit.DIAMONDS, flying=True, trample=True) for number in range(1, 21)]
    picture, text = with_army(*army, life=1000)
    assert Image.open(BytesIO(picture)).size == (720, 1054)
    assert "20 creatures" in text
    assert len(text) <= LONGEST_ALT_TEXT
