import pytest

from rules.core.refusals import Unreadable
from rules.exalted.charms import Charm
from rules.exalted.moves import read_move


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  BID   4  With  EYE ", "bid 4 with eye"),
        ("bid4, foundation2", "bid 4 with foundation 2"),
        ("bid 3 using Eager Fighter’s Stance", "bid 3 with eager"),
        ("spend 2 dice with the Hand of God!", "spend 2 with hand"),
        ("twin 2", "spend 0 with twin 2"),
        ("Following God's Path", "end with path"),
        ("Heaven Against Earth 0", "heaven 0"),
        ("Attack!", "attack"),
    ],
)
def test_friendlier_spellings(typed, stored):
    assert str(read_move(typed)) == stored


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("bid", "I cannot read"),
        ("bid -1", "I cannot read"),
        ("incite", "needs a number, as in “incite 1”"),
        ("bid 4 with eye 2", "takes no number"),
        ("end with fireball", "“fireball” is not one Charm"),
        ("eye", "goes with a bid, as in “bid 4 with eye”"),
        ("speed " + "9" * 5000, "too large"),
    ],
)
def test_what_cannot_be_read_says_why(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        read_move(typed)


@pytest.mark.parametrize("charm", Charm)
def test_each_charms_example_is_its_stored_form(charm):
    example = charm.typed.replace("X", "2")
    move = read_move(example)
    assert (str(move), move.use.charm) == (example, charm)
