"""`python -m playtests.balance [GAME...]`"""

import time
from dataclasses import replace
from itertools import product
from typing import Annotated

import typer

from bot.cli.simulate import OPTION_HELP, option_sets
from playtests.balance import report
from playtests.balance.rows import balances, findings, measure
from rules.core.catalog import find_game
from rules.core.refusals import Refusal, Unreadable
from rules.core.rulesets import ruleset_names, ruleset_options
from rules.core.words import listed

ROW_HELP = "normal, hard, three, four, skill, rote, alone, or one plan as rote:NAME."


app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command()
def main(
    keys: Annotated[list[str] | None, typer.Argument(metavar="GAME", show_default="all")] = None,
    seed: Annotated[str, typer.Option(help="Tune on one seed, and report on another.")] = "tuning",
    ruleset: Annotated[list[str] | None, typer.Option(show_default="all")] = None,
    row: Annotated[list[str] | None, typer.Option(help=ROW_HELP, show_default="all")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help=OPTION_HELP)] = None,
    games: Annotated[int | None, typer.Option(min=1, help="For each row, in place of the game's own numbers.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = 1,
    save: Annotated[bool, typer.Option("--save", help="Keep the figures, and rewrite the table.")] = False,
    table: Annotated[bool, typer.Option("--table", help="Play nothing, and only rewrite the table.")] = False,
) -> None:
    """Measure rule sets against the targets in docs/playtests.md."""
    known = balances()
    if not set(keys or ()) <= set(known):
        raise typer.BadParameter(f"The games are {listed(known)}.")
    if save and option:
        raise typer.BadParameter("Only a named rule set can be saved. Leave out --option.")
    try:
        for game in [] if table else keys or known:
            rules = find_game(game)
            for name, extra in product(ruleset or ruleset_names(rules), option_sets(rules.options_model, option or [])):
                trials = known[game].trials(game, ruleset_options(rules, name) | extra, seed)
                chosen = [one for one in trials if not row or {one, one.partition(":")[0]} & set(row)]
                if not chosen:
                    raise Unreadable(f"The rows of {rules.title} are {listed(trials)}.")
                typer.echo(f"{rules.title}, {name}, {extra or 'unchanged'}, seed {seed}")
                for one in chosen:
                    started, trial = time.monotonic(), replace(trials[one], games=games or trials[one].games)
                    figures = measure(trial, jobs)
                    told = (f"{it.what} {it}{' MISSED' * (it.margin < 0)}" for it in findings(one, figures))
                    typer.echo(f"  {one} ({trial.games} games, {time.monotonic() - started:.0f} s): {', '.join(told)}")
                    if save:
                        report.save(name, one, trial, figures)
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None
    if save or table:
        report.write_page()


if __name__ == "__main__":
    app()
