"""The commands. Each imports what it needs when it runs, so that `huzzah replay` never loads discord.py."""

import sys
from io import TextIOWrapper

import typer

from bot.cli.games import check_game, new_game
from bot.cli.maintenance import backup, doctor, migrate
from bot.cli.playground import playground, run_or_playground
from bot.cli.playtest import playtest
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.simulate import simulate

# Typer's rich help writes <bool> after each flag, as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (run, playground, replay, simulate, new_game, check_game, playtest, doctor, backup, migrate):
    app.command(short_help=command.__doc__)(command)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """A Discord bot that hosts eight little-known tabletop games.

    With no command, it runs the bot if there is a token, and the playground if there is none.
    """
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows cannot carry every path or name.
    if context.invoked_subcommand is None:
        run_or_playground()
