"""The list of a game's variants, and the page on which a manager changes one."""

from collections.abc import Mapping

from pydantic import JsonValue

from bot.interactions.reply import Reply
from bot.ui.labels import ruleset_name
from bot.ui.options import Option, changed_options, form_buttons, listing, options_of, pages
from bot.ui.rulesets import rules_label
from bot.ui.screen import Button, Choice, Menu, Parts, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import clipped, escaped, lines, small
from cogs.common.server.settings import is_manager
from rules.core.i18n import tr
from rules.core.options import Options, Trait
from rules.core.rulesets import has_rulesets, ruleset_names, variant_of
from rules.core.variants import Variants, variant_values

LONGEST_SUMMARY = 200


def editable(model: type[Options]) -> list[Option]:
    return [option for option in options_of(model) if option.key not in model.marked(Trait.HIDES)]


def variants_screen(reply: Reply, screens: AnyScreens, variants: Variants) -> Screen:
    game, model = screens.rules.key, screens.rules.options_model
    entries = (
        lines(f"**{escaped(name)}**", small(clipped(changed_options(model, options), LONGEST_SUMMARY)))
        for name, options in variants.items()
    )
    controls: Parts = [
        Menu(tr("Change a variant"), control_id("variant-page", game), [Choice(name, name) for name in variants]),
        Row([Button(tr("New variant…"), control_id("variant-new", game), "primary")]),
    ]
    parts: Parts = [
        lines(
            f"## {screens.heading} · {tr('Variants')}",
            small(
                tr("A variant is a set of options with a name. Lobbies offer it, and reports count its games apart.")
            ),
        ),
        lines(*entries) or tr("This server has none yet. Its managers can save one."),
        *(controls if is_manager(reply) else []),
    ]
    return Screen(parts, screens.colour)


def variant_page(screens: AnyScreens, name: str, options: Mapping[str, JsonValue], language: str) -> Screen:
    rules, game = screens.rules, screens.rules.key
    shown, nearest = editable(rules.options_model), variant_of(rules, options)
    bases = [
        Button(tr("Reset to {ruleset}", ruleset=ruleset_name(base)), control_id("variant-reset", game, base, name))
        for base in ruleset_names(rules)
        if has_rulesets(rules) and nearest != (base, {})
    ]
    forms = form_buttons(pages(shown), tr("Change options"), "variant-form", game)
    for button in forms:
        button.id = control_id(button.id, name)
    unrated = tr("These options change the rules, so games played with them are unrated.")
    parts: Parts = [
        lines(f"## {screens.emoji} {escaped(name)}", small(rules_label(rules, options))),
        "" if options else "⚠️ " + tr("Change an option, and lobbies will offer this variant."),
        f"⚠️ {unrated}" if rules.rated and nearest.changes else "",
        listing(shown, variant_values(rules, options, language)),
        Row(forms),
        Row(bases),
        Row(
            [
                Button(tr("Back"), control_id("variants", game)),
                Button(tr("Delete the variant"), control_id("variant-delete", game, name), "danger"),
            ]
        ),
    ]
    return Screen(parts, screens.colour)
