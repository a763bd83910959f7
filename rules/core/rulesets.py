"""A game's named rule sets. Each is only a choice of options, so a record stores nothing more."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pydantic import JsonValue

from rules.core.game import AnyGame
from rules.core.i18n import tr
from rules.core.options import Options, Trait
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed

ORIGINAL, BALANCED = "original", "balanced"


class Variant(NamedTuple):
    """This describes a table's options as the nearest rule set, and the rules that differ from it."""

    ruleset: str
    changes: dict[str, JsonValue]


def ruleset_names(rules: type[AnyGame]) -> list[str]:
    """An earlier version of a game may inherit a rule set whose options it lacks. That one is left out."""
    known = rules.options_model.model_fields.keys()
    return [ORIGINAL, *(name for name, options in rules.rulesets.items() if options.keys() <= known)]


def has_rulesets(rules: type[AnyGame]) -> bool:
    """Returns whether there is any to choose but `original`."""
    return len(ruleset_names(rules)) > 1


def ruleset_options(rules: type[AnyGame], name: str) -> dict[str, JsonValue]:
    """Returns the options that a rule set changes from their defaults. Raises `Unreadable` if there is no such set."""
    if name not in (names := ruleset_names(rules)):
        raise Unreadable(
            tr(
                "{game} has no rule set {text}. Choose {choices}.",
                game=tr(rules.title),
                text=excerpt(name),
                choices=listed(names, "or"),
            )
        )
    return dict(rules.rulesets.get(name, {}))


def variant_of(rules: type[AnyGame], values: Mapping[str, JsonValue]) -> Variant:
    """Keywords, looks and the players' own options are no change. An option that is left out has its default."""
    defaults = _default_rules(rules.options_model)

    def against(name: str) -> Variant:
        named, played = defaults | ruleset_options(rules, name), {**defaults, **values}
        return Variant(name, {key: played[key] for key in defaults if played[key] != named[key]})

    return min(map(against, ruleset_names(rules)), key=lambda variant: len(variant.changes))


def kept_across_rulesets(model: type[Options], values: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """Returns the values that choosing a rule set leaves alone: keywords, looks, and whether the table is hidden."""
    kept = {*model.marked(Trait.COSMETIC), *model.marked(Trait.HIDES)}
    return {key: value for key, value in values.items() if key in kept}


def why_unrated(rules: type[AnyGame], values: Mapping[str, JsonValue], seats: int) -> str | None:
    """Returns a sentence if these options keep a table from being rated. Raises `Illegal` if they are not valid."""
    model, usual = rules.options_model, rules.lobby_defaults(seats)
    if any(key not in usual or usual[key] != value for key, value in variant_of(rules, values).changes.items()):
        return tr("This game is unrated, because its options are changed.")
    resolved: Options = rules.resolved_options(model.read(values), seats)
    for key in set(model.marked(Trait.BY_SEAT)) - set(model.marked(Trait.COSMETIC)):
        own = getattr(resolved, key)
        if any(own.get(seat) != own.get(1) for seat in range(2, seats + 1)):
            return tr("This game is unrated, because the players do not start equal.")
    return None


@cache
def _default_rules(model: type[Options]) -> dict[str, JsonValue]:
    left_out = {*model.marked(Trait.COSMETIC), *model.marked(Trait.BY_SEAT)}
    return {key: value for key, value in model().values().items() if key not in left_out}
