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

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(run)
app.command()(playground)
app.command()(replay)
app.command()(simulate)
app.command()(new_game)
app.command()(check_game)
app.command()(playtest)
app.command()(doctor)
app.command()(backup)
app.command()(migrate)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """A Discord bot that hosts eight little-known tabletop games.

    With no command, it runs the bot if there is a token, and the playground if there is none.
    """
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows cannot carry every path or name.
    if context.invoked_subcommand is None:
        run_or_playground()
