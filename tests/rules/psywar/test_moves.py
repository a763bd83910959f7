import pytest

from rules.core.names import Names
from rules.core.refusals import Unreadable
from rules.psywar.moves import read_plan

NAMES = Names(["Ann", "Bob", "Bob, Jr.", "12", "#1", "Def", "Salt and Pepper", "Kim", "KIM", "to Ann"])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("12 defence, 18 Bob", "12 defence, 18 #2"),
        ("  18   BOB ,12 Defense. ", "12 defence, 18 #2"),
        ("12 defensive and 18 points against @bob", "12 defence, 18 #2"),
        ("12 defence\n18 Bob", "12 defence, 18 #2"),
        ("12 defence 18bob", "12 defence, 18 #2"),
        ("1 Bob, 2 #2, 3 defence, 4 defence", "7 defence, 3 #2"),
        ("1,000 Bob,200 Ann", "200 #1, 1000 #2"),
        ("give 10 to Bob; gift 5 Bob; 1 Bob", "1 #2, give 15 #2"),
        ("0 Bob", "0 #2"),
        ("0 defence", "truce"),
        ("Truce!", "truce"),
        ("5 Bob, Jr., 6 Bob", "6 #2, 5 #3"),
        ("5 12, 12 Ann", "12 #1, 5 #4"),
        ("5 #1", "5 #1"),
        ("5 def, 6 defence", "6 defence, 5 #6"),
        ("5 salt and pepper and 6 Ann", "6 #1, 5 #7"),
        ("5 to Ann", "5 #10"),
    ],
)
def test_plans_as_people_type_them(typed, stored):
    assert str(read_plan(typed, NAMES)) == stored


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "Try"),
        ("5012", "whole points"),
        ("-5 Bob", "whole points"),
        ("1.5 Bob", "whole points"),
        ("truce, 5 Bob", "whole points"),
        ("5 Bob, lots defence", "whole points"),
        ("5 Bobby", "Nobody here is called “bobby”"),
        ("give 5 defence", "Nobody here"),
        ("5 #11", "#1 to #10"),
        ("5 #0", "#1 to #10"),
        ("5 Kim", "Say #8 or #9"),
        ("9" * 30 + " Bob", "too large"),
        ("1 Bob, " * 300, "too long"),
    ],
)
def test_what_cannot_be_read_is_explained(typed, told):
    with pytest.raises(Unreadable) as unreadable:
        read_plan(typed, NAMES)
    assert told in str(unreadable.value)


def test_a_player_called_defence_is_attacked_only_in_so_many_words():
    plan = read_plan("1 defence, 2 on defence, 40 against Defence", Names(["Ann", "Defence"]))
    assert str(plan) == "3 defence, 40 #2"
