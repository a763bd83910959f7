"""Teaches a game."""

from collections.abc import Sequence

from bot.ui.lobby_screen import computer_menu
from bot.ui.options import listing, options_of
from bot.ui.screen import Button, Choice, Divider, Menu, Parts, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import small
from rules.core.catalog import find_computer
from rules.core.computer import LEVELS
from rules.core.game import AnyGame
from rules.core.rulesets import ORIGINAL, ruleset_names, ruleset_options

PAGES = {"lesson": "Basics", "details": "Details", "rulings": "Rulings", "options": "Options"}


def guide_screen(
    screens: AnyScreens, page: str, *, can_start: bool = False, offers: Sequence[str | None] = (None,)
) -> Screen:
    """`offers` are the rule sets that it can start, the suggested one first. None is the server's default."""
    rules, guide = screens.rules, screens.guide
    typing = f"For {screens.who_plays}. A move can also be typed: `/{rules.key} move {screens.typed_example}`"
    texts = {
        "lesson": [guide.lesson, f"**Example**\n{guide.example}", small(typing)],
        "details": [guide.details],
        "rulings": [small("Where the designer left a gap, this is how Huzzah fills it."), guide.rulings],
        "options": [listing(options_of(rules.options_model), rules.options_model().values())],
    }
    texts |= {name: _our_changes(rules, name) for name in ruleset_names(rules) if name != ORIGINAL}
    tabs = [
        Button(PAGES.get(key, key.capitalize()), control_id("page", rules.key, int(can_start), key))
        for key in texts
        if key != page
    ]
    title = f"## {screens.emoji} {rules.title}{'' if page == 'lesson' else f': {page}'}"
    return Screen([title, *texts[page], Row(tabs), *(_starting(rules, offers) if can_start else ())], screens.colour)


def _our_changes(rules: type[AnyGame], name: str) -> list[str]:
    values = ruleset_options(rules, name)
    changed = [option for option in options_of(rules.options_model) if option.key in values]
    return [
        small("These changes are Huzzah's, not the designer's. All else is played as in the original."),
        listing(changed, values),
    ]


def _starting(rules: type[AnyGame], offers: Sequence[str | None]) -> Parts:
    new = control_id("new", rules.key)
    all_games = Button("All games", control_id("games"))
    if len(offers) == 1:
        return [
            Divider(),
            Row([Button("Open a table", new, "success"), all_games]),
            computer_menu(rules.key, "Play the computer", new),
        ]
    titles = {name: name or "this server's rules" for name in offers}
    buttons = [
        Button(
            f"Open a table: {title}",
            control_id("new-with", rules.key, name) if name else new,
            "success" if name == offers[0] else "secondary",
        )
        for name, title in titles.items()
    ]
    levels = [
        Choice(f"{level.title()}: {title}", f"{level}:{name or ''}", emoji="🤖")
        for name, title in titles.items()
        for level in LEVELS
    ]
    return [
        Divider(),
        small("The original rules are the designer's. Balanced has our changes, for a fairer game."),
        Row([*buttons, all_games]),
        Menu("Play the computer", new, levels) if find_computer(rules.key) else None,
    ]
