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


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Cy 🌸", "cy"),
        ("Cy 🌸", "Cy🌸"),
        ("꧁★Cy★꧂", "Cy"),
        ("[TAG] Cy (she/her)", "Cy"),
        ("Cy | night shift", "cy"),
        ("𝓒𝔂", "Cy"),
        ("ᴄʏ", "Cy"),
        ("Cyツ", "Cy"),
        ("Cy", "Ｃｙ"),
        ("Zoë", "zoe"),
        ("O’Hara", "o'hara"),
        ("O'Hara", "ohara"),
        ("mary_jane", "Mary Jane"),
        ("❤️", "❤"),
        ("🌸さくら🌸", "さくら"),
    ],
)
def test_a_name_is_found_without_its_ornaments(name, typed):
    assert Names(["Ann", name]).find(typed) == 2


def test_a_name_in_full_outranks_one_without_its_ornaments():
    names = Names(["Cy 🌸", "Cy", "𝓒𝔂"])
    assert [names.find(typed) for typed in ("Cy 🌸", "Cy", "𝓒𝔂")] == [1, 2, 3]
    with pytest.raises(Ambiguous, match="#1 or #2"):
        Names(["Cy 🌸", "Cy 🔥"]).find("Cy")


@pytest.mark.parametrize("typed", ["Kim #5", "kim#5", "Kim (#5)", "#5 Kim", "seat 5", "＃５"])
def test_a_name_is_found_as_screens_show_it(typed):
    assert NAMES.find(typed) == 5


def test_a_seat_is_found_by_mention_and_by_its_current_nickname_but_shown_as_before():
    names = Names(["Ann", "<@22>"])
    names.set_aliases(1, "Nan", user_id=22)
    names.set_aliases(1, "Annie 🌸")
    assert [names.find(typed) for typed in ("<@22>", "<@!22>", "annie", "Ann")] == [1, 1, 1, 1]
    assert names[1] == "Ann"
    with pytest.raises(Unreadable, match="Nobody here"):
        names.find("Nan")
    with pytest.raises(Unreadable, match="mention names nobody"):
        names.find("<@23>")


def test_a_nickname_cannot_take_another_players_name():
    names = Names(["Ann", "Bob"])
    names.set_aliases(1, "Bob")
    with pytest.raises(Ambiguous):
        names.find("Bob")
