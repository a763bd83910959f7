"""`python -m playtests strength|playtests [GAME...]`"""

from typing import Annotated, Literal

import typer

from bot.simulation.parallel import all_cores
from playtests import questions, strength
from playtests.pages import FILE
from rules.core.words import listed

app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command()
def main(
    name: Annotated[Literal["strength", "playtests"], typer.Argument(metavar="PAGE")],
    games: Annotated[list[str] | None, typer.Argument(help="Measure only these.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")] = None,
    only_new: Annotated[bool, typer.Option("--only-new", help="Keep the figures that are already measured.")] = False,
) -> None:
    """Measure the games, and rewrite their part of docs/playtests.md from the figures."""
    part = strength.PART if name == "strength" else questions.PART
    known = list(dict.fromkeys(experiment.game for experiment in part.experiments))
    if not set(games or ()) <= set(known):
        raise typer.BadParameter(f"The games are {listed(known)}.")
    for game in games or known:
        part.measure(game, jobs or all_cores(), only_new=only_new)
    results = part.results()
    if missing := sorted({experiment.game for experiment in part.experiments if experiment not in results}):
        typer.echo(f"{FILE} is unchanged, as it also needs {listed(missing)} to be measured.", err=True)
        raise typer.Exit(1)
    part.write()
    typer.echo(f"Wrote {FILE}.")


if __name__ == "__main__":
    app()
