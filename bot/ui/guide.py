"""Teaches a game."""

from bot.ui.lobby_screen import computer_menu
from bot.ui.options import listing, options_of
from bot.ui.screen import Button, Divider, Parts, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import small

PAGES = {"lesson": "Basics", "details": "Details", "rulings": "Rulings", "options": "Options"}


def guide_screen(screens: AnyScreens, page: str, *, can_start: bool = False) -> Screen:
    rules, guide = screens.rules, screens.guide
    typing = f"For {screens.who_plays}. A move can also be typed: `/{rules.key} move {screens.typed_example}`"
    texts = {
        "lesson": [guide.lesson, f"**Example**\n{guide.example}", small(typing)],
        "details": [guide.details],
        "rulings": [small("Where the designer left a gap, this is how Huzzah fills it."), guide.rulings],
        "options": [listing(options_of(rules.options_model), rules.options_model().values())],
    }
    tabs = [
        Button(label, control_id("page", rules.key, int(can_start), key)) for key, label in PAGES.items() if key != page
    ]
    starting: Parts = [
        Divider(),
        Row(
            [Button("Open a table", control_id("new", rules.key), "success"), Button("All games", control_id("games"))]
        ),
        computer_menu(rules.key, "Play the computer", control_id("new", rules.key)),
    ]
    title = f"## {screens.emoji} {rules.title}{'' if page == 'lesson' else f': {page}'}"
    return Screen([title, *texts[page], Row(tabs), *(starting if can_start else ())], screens.colour)
