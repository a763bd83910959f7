"""`huzzah simulate`: let computers play one another, and report how it went."""

import json
import secrets
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Annotated

import typer
from pydantic import JsonValue, TypeAdapter, ValidationError

from rules.core.catalog import find_game
from rules.core.options import Options
from rules.core.refusals import Refusal, Unreadable
from rules.core.rulesets import ORIGINAL, ruleset_options
from rules.core.simulation import Series, computer_for
from rules.core.words import counted, excerpt

WRONG_USE = 2
OPTION_HELP = "A list is keywords=1,2,3. Give one key several times to compare its values."


def simulate(
    game: Annotated[str, typer.Argument(help="The game's short name, such as othello.")],
    players: Annotated[str, typer.Option(help="A level for each: random, easy, normal or hard.")] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, help="How many to play. Seats rotate from game to game.")] = 100,
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed gives the same games.")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help=OPTION_HELP)] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each game's record here.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each set of options.")] = False,
    ruleset: Annotated[str, typer.Option(help="original or balanced. --option changes it further.")] = ORIGINAL,
) -> None:
    """Let computers play one another, and report who won and how."""
    from rich.console import Console

    from bot.simulation.parallel import all_cores
    from bot.simulation.report import comparison, summary
    from bot.simulation.run import run

    game, seed = game.casefold(), secrets.token_hex(4) if seed is None else seed
    ruleset = ruleset.casefold()
    levels = tuple(players.casefold().replace(",", " ").split())
    try:
        computer_for(game)
        rules = find_game(game)
        named, settings = ruleset_options(rules, ruleset), option_sets(rules.options_model, option or [])
        compared = [Series(game, rules.options_model.read(named | setting), levels, seed) for setting in settings]
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(WRONG_USE) from None
    try:
        tallies = run(compared, games, jobs or all_cores(), records)
    except OSError as error:
        typer.echo(f"Cannot write {error.filename}: {error.strerror}." if error.filename else error, err=True)
        raise typer.Exit(1) from None

    if as_json:
        for tally in tallies:
            print(json.dumps(summary(tally)))
    else:
        each = " for each set of options" if len(tallies) > 1 else ""
        title = rules.title if ruleset == ORIGINAL else f"{rules.title}, {ruleset}"
        typer.echo(f"{title}: {counted(games, 'game')}{each}, seed {seed}. Brackets hold 95% intervals.\n")
        Console().print(comparison(tallies, list(settings[0])))


def option_sets(model: type[Options], settings: Iterable[str]) -> list[dict[str, JsonValue]]:
    """Returns every combination of the values that `KEY=VALUE` settings give."""
    values: dict[str, list[JsonValue]] = {}
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        key = key.casefold()
        value = model.read_typed(key, text)
        if not equals:
            raise Unreadable(f"The option {key} needs a value, as in --option {key}=VALUE.")
        values.setdefault(key, []).append(_json_value(text) if text.startswith(("{", '["')) else value)
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _json_value(text: str) -> JsonValue:
    """For options that hold something for each seat, such as `sheets={"1": {"handicap": 2}}`."""
    try:
        return TypeAdapter[JsonValue](JsonValue).validate_json(text)
    except ValidationError:
        raise Unreadable(f"{excerpt(text)} begins like JSON, but is not.") from None
