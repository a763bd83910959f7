"""The commands. Each imports what it needs when it runs, so that `huzzah replay` never loads discord.py."""

import typer

from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(run)
app.command()(replay)
app.command()(simulate)


@app.callback()
def main() -> None:
    """A Discord bot that hosts eight little-known tabletop games."""
