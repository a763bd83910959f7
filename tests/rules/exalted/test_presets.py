import pytest

from rules.exalted.presets import PRESETS, suggested_handicap
from rules.exalted.sheet import ExaltedOptions, Sheet


def test_the_designers_examples_have_pools_of_7_8_and_13():
    assert [PRESETS[name].sheet.pool for name in ("hikaru", "toya", "sai")] == [7, 8, 13]


@pytest.mark.parametrize(
    ("first", "second", "handicap"),
    [
        (PRESETS["hikaru"].sheet, PRESETS["sai"].sheet, (1, 6)),
        (Sheet(opening=2), Sheet(handicap=1), (2, 2)),
        (Sheet(go=10, intelligence=10), Sheet(), (2, 9)),
        (Sheet(go=6), Sheet(handicap=2), None),
        (Sheet(), Sheet(handicap=3), None),
    ],
)
def test_the_suggested_handicap_evens_the_opening(first, second, handicap):
    assert suggested_handicap(ExaltedOptions(sheets={1: first, 2: second})) == handicap
