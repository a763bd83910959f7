"""The computers' figures, as `make balance` stored them."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, JsonValue, TypeAdapter

from bot.simulation.estimates import Estimate
from rules.core.game import AnyGame
from rules.core.rulesets import variant_of

FOLDER = Path(__file__).parents[2] / "playtests" / "measured" / "balance"
"""The wheel has it in the same place as the checkout."""
ROW_BY_PLAYERS = {2: "normal", 3: "three", 4: "four"}


class Row(BaseModel):
    """This holds one row's figures, with what was played to get them."""

    options: dict[str, JsonValue]
    seed: str
    games: int
    figures: dict[str, Estimate]


STORED = TypeAdapter(dict[str, Row])


def measured(rules: type[AnyGame], ruleset: str, players: int) -> Row | None:
    """Returns how `normal` computers played this rule set, unless it has changed since they did."""
    row = _rows(rules.key).get(f"{ruleset} {ROW_BY_PLAYERS.get(players)}")
    return row if row and variant_of(rules, row.options) == (ruleset, {}) else None


@cache
def _rows(game: str) -> dict[str, Row]:
    path = FOLDER / f"{game}.json"
    return STORED.validate_json(path.read_bytes()) if path.exists() else {}
