"""A game's named rule sets. Each is only a choice of options, so tables and records store nothing more."""

from pydantic import JsonValue

from rules.core.game import AnyGame
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed

ORIGINAL, BALANCED = "original", "balanced"


def ruleset_names(rules: type[AnyGame]) -> list[str]:
    return [ORIGINAL, *rules.rulesets]


def ruleset_options(rules: type[AnyGame], name: str) -> dict[str, JsonValue]:
    """Returns the options that a rule set changes from their defaults. Raises `Unreadable` if there is no such set."""
    if name not in (names := ruleset_names(rules)):
        raise Unreadable(f"{rules.title} has no rule set {excerpt(name)}. Choose {listed(names, 'or')}.")
    return dict(rules.rulesets.get(name, {}))
