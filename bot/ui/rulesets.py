"""A table's rule set in words, and the lobby's buttons that switch it."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import JsonValue

from bot.host.table import Table
from bot.ui.labels import ruleset_name, ruleset_title
from bot.ui.options import changed_options, options_of, setting
from bot.ui.screen import Button, Choice, Menu, Parts, Row, control_id
from bot.ui.text import escaped, lines, small, without_markup
from rules.core.game import AnyGame
from rules.core.i18n import tr
from rules.core.refusals import Refusal
from rules.core.rulesets import ORIGINAL, has_rulesets, ruleset_names, ruleset_options, variant_of, why_unrated
from rules.core.variants import Variants


def rules_label(rules: type[AnyGame], values: Mapping[str, JsonValue]) -> str:
    """Names the rule set and any rules changed from it. It is empty for an unchanged game that has no rule sets."""
    name, changes = variant_of(rules, values)
    changed = changed_options(rules.options_model, changes, ruleset_options(rules, name))
    if not has_rulesets(rules):
        return tr("Options: {changes}", changes=changed) if changed else ""
    title = ruleset_title(name)
    return tr("{rules}, with {changes}", rules=title, changes=changed) if changed else title


def rules_note(table: Table) -> str:
    """Returns the small line that names a begun table's rules, under the title of its board and result."""
    is_unrated = table.rules.rated and (table.row.house_rules or table.match.rules_changed)
    notes = [
        escaped(table.variant),
        rules_label(table.rules, table.option_values()),
        tr("Unrated") if is_unrated else "",
    ]
    return small(" · ".join(filter(None, notes))) if any(notes) else ""


def option_lines(table: Table) -> str:
    """Gives the rule set, and then every option that differs from it."""
    rules, values = table.rules, table.option_values()
    name = variant_of(rules, values).ruleset
    changed = changed_options(rules.options_model, values, ruleset_options(rules, name))
    return lines(
        tr("**Variant** · {name}", name=escaped(table.variant)) if table.variant else "",
        tr("**Rules** · {ruleset}", ruleset=ruleset_name(name)) if has_rulesets(rules) else "",
        tr("**Options** · {changes}", changes=changed) if changed else tr("**Options** · standard"),
    )


def lobby_rules(table: Table) -> Parts:
    """Warns of a flaw or of no rating, says how the rule sets differ, and offers those that are not in force."""
    rules, names = table.rules, ruleset_names(table.rules)
    if not has_rulesets(rules):
        return [_warnings(table), _variant_menu(table)]
    current, changes = variant_of(rules, table.option_values())
    buttons = [
        Button(_switch_label(name, current), control_id("ruleset", table.id, name))
        for name in names
        if changes or name != current
    ]
    differences = lines(*(_differences(rules, name) for name in names if name != ORIGINAL))
    return [_warnings(table), differences, Row(buttons), _variant_menu(table)]


def variant_choices(rules: type[AnyGame], variants: Variants, chosen: str = "") -> list[Choice]:
    """One that changes nothing yet is left out."""
    return [
        Choice(name, name, without_markup(changed_options(rules.options_model, options)), chosen=name == chosen)
        for name, options in variants.items()
        if options
    ]


def _variant_menu(table: Table) -> Menu | None:
    choices = variant_choices(table.rules, table.variants)
    return Menu(tr("Play a variant of this server"), control_id("variant", table.id), choices) if choices else None


def _switch_label(name: str, current: str) -> str:
    if name == current:
        return tr("Reset to {ruleset}", ruleset=ruleset_name(name))
    return tr("Switch to {ruleset}", ruleset=ruleset_name(name))


def _differences(rules: type[AnyGame], name: str) -> str:
    values = ruleset_options(rules, name)
    changed = [option for option in options_of(rules.options_model) if option.key in values]
    return lines(
        small(tr("What the {ruleset} rules change:", ruleset=ruleset_name(name))),
        *(
            small(f"• **{setting(option.shown_label, values[option.key])}** · {tr(option.description)}")
            for option in changed
        ),
    )


def _warnings(table: Table) -> str:
    rules, values, seats = table.rules, table.option_values(), len(table.players)
    with suppress(Refusal):  # Options that do not suit one another are refused, with their reason, at the start.
        flaw = rules.known_flaw(rules.options_model.read(values), max(seats, rules.fewest_seats))
        unrated = why_unrated(rules, values, seats) if rules.rated else None
        return lines(f"⚠️ {escaped(tr(flaw))}" if flaw else "", small(unrated) if unrated else "")
    return ""
