"""`huzzah playtest`: how people's games went, over all servers."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.maintenance import with_settings
from rules.core.catalog import find_game, game_keys
from rules.core.refusals import Refusal

if TYPE_CHECKING:
    from bot.reports.groups import Group
    from bot.settings import Settings


def playtest(
    game: Annotated[str | None, typer.Argument(help="A short name, such as othello.", show_default="all")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the comments.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, with a line for each figure.")] = False,
    comments: Annotated[bool, typer.Option("--comments", help="Print the comments, and not the figures.")] = False,
    computers: Annotated[
        bool, typer.Option("--with-computers", help="Report the games with a computer instead, those in DMs too.")
    ] = False,
) -> None:
    """Report how people's games went in all servers. This is safe while the bot runs."""
    from bot.reports import formats
    from bot.reports.reading import read_all_servers

    if as_json and as_csv:
        raise typer.BadParameter("Choose --json or --csv, not both.")
    try:
        games = [find_game(game.casefold()).key] if game else game_keys()
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None

    async def report(settings: "Settings") -> None:
        groups = await read_all_servers(settings.database, games, with_computers=computers)
        if as_json:
            print(json.dumps([formats.as_json(group) for group in groups], indent=1))
        elif as_csv:
            formats.write_csv(groups, sys.stdout, comments=comments)
        elif comments:
            _print_comments([group for group in groups if group.comments])
        else:
            _print_figures(groups)

    with_settings(report)


def _print_figures(groups: "list[Group]") -> None:
    from rich.console import Console

    from bot.reports.formats import as_table, heading

    typer.echo("Brackets hold 95% intervals." if groups else "No such game has finished yet.")
    for group in groups:
        typer.echo()
        Console().print(heading(group), as_table(group))


def _print_comments(groups: "list[Group]") -> None:
    from bot.reports.formats import heading

    blocks = ["\n- ".join([heading(group).plain, *group.comments]) for group in groups]
    typer.echo("\n\n".join(blocks) or "Nobody has left a comment yet.")
