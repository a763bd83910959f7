import pytest

from rules.core.options import typed_form
from rules.core.refusals import Illegal
from rules.kodo.options import KodoOptions


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("hidden", " Yes ", True),
        ("hidden", "off", False),
        ("days", "1,000", 1000),
        ("fouls", "Silent", "silent"),
        ("language", "No", "no"),
        ("keywords", "1, Ice cream;tea\r\n", ["1", "Ice cream", "tea"]),
    ],
)
def test_values_as_people_type_them(key, typed, value):
    assert KodoOptions.read_typed(key, typed) == value
    assert KodoOptions.read_typed(key, typed_form(value)) == value


def test_a_change_is_checked_and_leaves_the_rest():
    options = KodoOptions(days=3)
    assert options.changed("complexity", 2) == KodoOptions(days=3, complexity=2)
    with pytest.raises(Illegal, match=r"Option complexity: it should be at most 8\."):
        options.changed("complexity", 9)
