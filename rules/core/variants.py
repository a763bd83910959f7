"""A variant is a choice of options that a server has saved under a name of its own."""

from collections.abc import Mapping
from typing import TypeAlias

from pydantic import JsonValue

from rules.core.game import AnyGame
from rules.core.i18n import tr
from rules.core.options import Trait
from rules.core.refusals import Illegal
from rules.core.rulesets import variant_of
from rules.core.words import excerpt

Variants: TypeAlias = dict[str, dict[str, JsonValue]]
"""One game's variants. Each name has the options that differ from their defaults."""


def find_variant(variants: Variants, name: str) -> dict[str, JsonValue]:
    """Returns its options. Raises `Illegal` if it has been deleted."""
    if name not in variants:
        raise Illegal(tr("This server no longer has the variant {text}.", text=excerpt(name)))
    return variants[name]


def variant_values(rules: type[AnyGame], options: Mapping[str, JsonValue], language: str) -> dict[str, JsonValue]:
    """Returns every option of a table that plays this variant in this language."""
    return {**rules.options_model().values(), **rules.language_defaults(language, options), **options}


def variant_options(rules: type[AnyGame], chosen: Mapping[str, JsonValue], language: str) -> dict[str, JsonValue]:
    """Returns what a variant keeps of these options. It never hides a table, or sets a player's own options."""
    model, usual = rules.options_model, variant_values(rules, {}, language)
    known = usual.keys() - {*model.marked(Trait.BY_SEAT), *model.marked(Trait.HIDES)}
    return {key: value for key, value in chosen.items() if key in known and value != usual[key]}


def variant_name(rules: type[AnyGame], variants: Variants, values: Mapping[str, JsonValue]) -> str:
    """Returns the name of the variant that these options play, or "". Of several, the one that sets most is chosen."""
    fitting = [
        name
        for name, options in variants.items()
        if options
        and all(values.get(key) == value for key, value in options.items())
        and variant_of(rules, options) == variant_of(rules, values)
    ]
    return max(fitting, key=lambda name: len(variants[name]), default="")
