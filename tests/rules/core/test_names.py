import pytest

from rules.core.names import Names, who
from rules.core.refusals import Ambiguous, Unreadable

NAMES = Names(["Ann Lee", "#3", "Straße", "Kim", "KIM"])


@pytest.mark.parametrize(("typed", "seat"), [(" ann   LEE ", 1), ("@Ann Lee", 1), ("#2", 2), ("#3", 3), ("STRASSE", 3)])
def test_a_player_is_found_by_name_or_by_seat_which_outranks_it(typed, seat):
    assert NAMES.find(typed) == seat


def test_an_accent_may_be_typed_either_way():
    assert Names(["Zo\u00eb"]).find("ZOE\u0308") == Names(["Zoe\u0308"]).find("zo\u00eb") == 1


def test_a_shared_name_is_told_apart_by_seat():
    assert NAMES.join([1, 4, 5]) == "Ann Lee, Kim #4 and KIM #5"
    with pytest.raises(Ambiguous, match="#4 or #5"):
        NAMES.find("kim")


@pytest.mark.parametrize(("typed", "told"), [("Ann", r"Ann Lee \(#1\)"), ("#0", "#1 to #5"), ("#6", "#1 to #5")])
def test_a_stranger_is_refused_with_who_is_here(typed, told):
    with pytest.raises(Unreadable, match=told):
        NAMES.find(typed)


def test_only_real_seats_are_filled_in():
    assert NAMES.fill(f"{who(1)} said “{{#0}} {{#6}}”.") == "Ann Lee said “{#0} {#6}”."
