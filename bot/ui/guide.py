"""Teaches a game."""

from collections.abc import Sequence

from bot.ui.labels import level_name, ruleset_name
from bot.ui.lobby_screen import computer_menu
from bot.ui.options import listing, options_of
from bot.ui.screen import Button, Choice, Divider, Menu, Parts, Row, Screen, control_id, rows
from bot.ui.screens import AnyScreens
from bot.ui.text import small
from rules.core.catalog import built_in_keys, find_computer
from rules.core.computer import LEVELS
from rules.core.game import AnyGame
from rules.core.i18n import N_, current_language, pgettext, tr
from rules.core.rulesets import BALANCED, ORIGINAL, ruleset_names, ruleset_options

PAGES = {"lesson": N_("Basics"), "details": N_("Details"), "rulings": N_("Rulings"), "options": N_("Options")}


def guide_screen(
    screens: AnyScreens,
    page: str,
    *,
    can_start: bool = False,
    offers: Sequence[str | None] = (None,),
    in_dm: bool = False,
) -> Screen:
    """`offers` are the rule sets that it can start, the suggested one first. None is the server's default."""
    rules, guide = screens.rules, screens.guide
    command = f"/{rules.key} move {screens.typed_example}"
    typing = tr("For {players}. A move can also be typed: `{command}`", players=screens.who_plays, command=command)
    defaults = rules.options_model().values() | rules.language_defaults(current_language().code, {})
    texts = {
        "lesson": [tr(guide.lesson), f"**{tr('Example')}**\n{tr(guide.example)}", small(typing)],
        "details": [tr(guide.details)],
        "rulings": [
            _if_ours(rules, tr("Where the designer left a gap, this is how Huzzah fills it.")),
            tr(guide.rulings),
        ],
        "options": [listing(options_of(rules.options_model), defaults)],
    }
    texts |= {name: _our_changes(rules, name) for name in ruleset_names(rules) if name != ORIGINAL}
    tabs = [Button(_tab(key), control_id("page", rules.key, int(can_start), key)) for key in texts if key != page]
    if screens.lesson and page == "lesson":
        tabs.insert(0, Button(tr("Learn by playing"), control_id("learn", rules.key), "primary"))
    title = f"## {screens.heading}{'' if page == 'lesson' else f': {_page_name(page)}'}"
    starting = _starting(rules, offers, in_dm=in_dm) if can_start else ()
    return Screen([title, *texts[page], *rows(tabs), *starting], screens.colour)


def _if_ours(rules: type[AnyGame], note: str) -> str:
    """An outside game's rule sets and rulings are its author's, and not Huzzah's."""
    return small(note) if rules.key in built_in_keys() else ""


def _tab(page: str) -> str:
    if page == BALANCED:
        return pgettext("rule set", "Balanced")
    return tr(PAGES[page]) if page in PAGES else page.capitalize()


def _page_name(page: str) -> str:
    """It follows the game's title and a colon."""
    names = {
        "details": pgettext("page of a guide", "details"),
        "rulings": pgettext("page of a guide", "rulings"),
        "options": pgettext("page of a guide", "options"),
    }
    return names.get(page) or ruleset_name(page)


def _our_changes(rules: type[AnyGame], name: str) -> list[str]:
    values = ruleset_options(rules, name)
    changed = [option for option in options_of(rules.options_model) if option.key in values]
    return [
        _if_ours(rules, tr("These changes are Huzzah's, not the designer's. All else is played as in the original.")),
        listing(changed, values),
    ]


def _starting(rules: type[AnyGame], offers: Sequence[str | None], *, in_dm: bool) -> Parts:
    """A DM has nobody to open a table for."""
    new = control_id("new", rules.key)
    all_games = Button(tr("All games"), control_id("games"))
    if len(offers) == 1:
        return [
            Divider(),
            Row([all_games] if in_dm else [Button(tr("Open a table"), new, "success"), all_games]),
            computer_menu(rules.key, tr("Play the computer"), new),
        ]
    titles = {name: ruleset_name(name) if name else tr("this server's rules") for name in offers}
    buttons = [
        Button(
            tr("Open a table: {ruleset}", ruleset=title),
            control_id("new-with", rules.key, name) if name else new,
            "success" if name == offers[0] else "secondary",
        )
        for name, title in titles.items()
    ]
    levels = [
        Choice(f"{level_name(level)}: {title}", f"{level}:{name or ''}", emoji="🤖")
        for name, title in titles.items()
        for level in LEVELS
    ]
    return [
        Divider(),
        _if_ours(rules, tr("The original rules are the designer's. Balanced has our changes, for a fairer game.")),
        Row([all_games] if in_dm else [*buttons, all_games]),
        Menu(tr("Play the computer"), new, levels) if find_computer(rules.key) else None,
    ]
