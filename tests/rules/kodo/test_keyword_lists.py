import pytest

from rules.core.options import typed_form
from rules.kodo.options import KodoOptions
from tests.rules.playing import refusal


@pytest.mark.parametrize(
    "typed",
    [
        *(f"tea{comma}good morning" for comma in ("，", "、", "، ", "؛", "；", " ,, ")),
        *("tea, good morning.", "tea、good morning。", "tea.\r\ngood morning. ", "tea, good morning۔"),
        *('"tea", "good morning"', "“tea” “good morning”.", '"tea, good morning"', '"tea," "good morning."'),
        *("'tea', 'good morning'.", "‘tea’ ‘good morning’", "'tea, good morning'", "'tea' and 'good morning'"),
        *("« tea », « good morning »", "„tea“, „good morning“", "「tea」「good morning」", 'tea "good morning"'),
        '"tea", and "good morning"',
    ],
)
def test_a_list_as_a_phone_types_it(typed):
    assert KodoOptions.read_typed("keywords", typed) == ["tea", "good morning"]


@pytest.mark.parametrize(
    "keywords",
    [
        ["it's", "rock 'n' roll", "goin'", "'tis"],
        ["צה״ל", 'מנכ"ל', "ג׳"],
        ["Mr.", "1.5", "p.m."],
        ["salt and pepper", "and", "so..."],
        ["!", ":'(", ":')", "."],
    ],
)
def test_punctuation_that_belongs_to_a_keyword_stays(keywords):
    assert KodoOptions.read_typed("keywords", typed_form(keywords)) == keywords


@pytest.mark.parametrize(
    "typed", ["tea rain sun", "お茶\u3000雨", "a long list of many words that has no commas in it"]
)
def test_a_list_with_only_spaces_gets_a_hint(typed):
    assert "Put commas between them" in refusal("kodo", keywords=KodoOptions.read_typed("keywords", typed))


@pytest.mark.parametrize("keywords", [[], ["tea"], ["tea", "x" * 41]])
def test_other_faults_get_no_hint_about_commas(keywords):
    assert "commas" not in refusal("kodo", keywords=keywords)
