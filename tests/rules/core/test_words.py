from rules.core.words import counted


def test_one_is_singular_whatever_its_sign():
    assert [counted(number, "point") for number in (-2, -1, 0, 1)] == ["-2 points", "-1 point", "0 points", "1 point"]
