"""`huzzah new-game` and `huzzah check-game`, for those who write a game."""

import asyncio
import logging
import os
import shlex
import subprocess
import sys
from pathlib import Path
from textwrap import indent
from typing import Annotated, NoReturn

import typer

from rules.core.catalog import find_computer, outside_games
from rules.core.refusals import Refusal


def new_game(name: Annotated[str, typer.Argument(help="Its slash command, such as lowest.")]) -> None:
    """Write a small game, as a package to install and change, in a new folder of that name."""
    from bot.new_game import write_package

    try:
        asyncio.run(write_package(name, Path(name)))
    except Refusal as refusal:
        _stop(str(refusal))
    except OSError as error:
        _stop(f"Cannot write the folder {name}: {error.strerror}.")
    # Without the dot, pip would look for a stranger's package of that name.
    install = [sys.executable, "-m", "pip", "install", "-e", f".{os.sep}{name}"]
    typer.echo(f"Wrote the folder {name}. To play it, run these, and type /{name} start in the playground:\n")
    huzzah = sys.argv[:1] if Path(sys.argv[0]).stem == "huzzah" else [sys.executable, "-m", "bot"]
    for command in (install, [*huzzah, "playground"]):
        typer.echo(f"    {subprocess.list2cmdline(command) if os.name == 'nt' else shlex.join(command)}")
    typer.echo(f"\nThen change the rules, and test them with: huzzah check-game {name}")


def check_game(name: Annotated[str, typer.Argument(help="Any installed game.")]) -> None:
    """Play a game at random, and check that it ends, replays, refuses cleanly, keeps secrets and fits Discord."""
    from bot.contract import CHECKS, hosted_screens, run_check

    logging.disable(logging.WARNING)  # Skipped packages are reported below.
    try:
        screens = asyncio.run(hosted_screens(name))
    except Refusal as refusal:
        _stop(str(refusal))
    finally:
        logging.disable(logging.NOTSET)
    for _, why in outside_games().skipped:
        typer.echo(why, err=True)
    lacking = {"its computer plays": not find_computer(name), "its lesson can be played": not screens.lesson}
    has_failed = False
    for check in (check for check in CHECKS if not lacking.get(check)):
        failure = run_check(check, screens)
        typer.echo(f"{'FAIL' if failure else 'ok  '} {check}")
        if failure:
            has_failed = True
            record = [failure.record.model_dump_json(exclude_defaults=True)] if failure.record else []
            typer.echo(indent("\n".join([failure.message, *record]), " " * 5))
    if has_failed:
        typer.echo("To see a record's game move by move, save it in a file and run: huzzah replay FILE")
    raise typer.Exit(int(has_failed))


def _stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)
