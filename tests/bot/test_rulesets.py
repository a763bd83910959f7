import pytest

from bot.app import command_definitions
from bot.ui.options import form_fields, options_of, pages
from bot.ui.screen import MOST_IN_A_FORM, MOST_IN_A_ROW, Ticks
from rules.core.catalog import find_game, game_keys
from rules.core.rulesets import ruleset_names, ruleset_options, variant_of, why_unrated

MOST_COMMAND_OPTIONS, MOST_TICKS = 25, 10


@pytest.mark.parametrize("key", game_keys())
def test_each_rule_set_is_valid_known_by_its_name_and_rated(key):
    rules = find_game(key)
    assert ruleset_names(rules) == ["original", *rules.rulesets]
    for name in ruleset_names(rules):
        options = rules.options_model.read(ruleset_options(rules, name))
        assert variant_of(rules, options.values()) == (name, {})
        for seats in range(max(2, rules.fewest_seats), min(rules.most_seats, 8) + 1):
            rules.check_table(options, seats)
            assert why_unrated(rules, options.values(), seats) is None


@pytest.mark.parametrize("key", game_keys())
def test_every_option_fits_in_discords_forms(key):
    model = find_game(key).options_model
    forms = [form_fields(page, model().values()) for page in pages(options_of(model))]
    assert len(forms) < MOST_IN_A_ROW
    assert max(map(len, forms)) <= MOST_IN_A_FORM
    assert all(len(field.choices) <= MOST_TICKS for form in forms for field in form if isinstance(field, Ticks))


async def test_start_takes_a_rule_set_where_there_is_a_choice_and_fits_in_a_command():
    groups = {command["name"]: command for command in await command_definitions()}
    for key in game_keys():
        (start,) = (command for command in groups[key]["options"] if command["name"] == "start")
        assert len(start["options"]) <= MOST_COMMAND_OPTIONS
        assert ("ruleset" in (option["name"] for option in start["options"])) == bool(find_game(key).rulesets)
