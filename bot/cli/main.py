"""The commands. Each imports what it needs when it runs, so that `huzzah replay` never loads discord.py."""

import typer

from bot.cli.replay import replay

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay)


@app.callback()
def main() -> None:
    """A Discord bot that hosts eight little-known tabletop games."""
