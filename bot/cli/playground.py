"""`huzzah playground`: the bot in a browser. Also the bare `huzzah`, which opens it when there is no token."""

from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.maintenance import exit_on_operator_error
from bot.cli.run import run_with
from bot.playground.tips import Tip
from rules.core.catalog import find_computer, find_game, outside_games

PORT = 8642
TIPS = (
    Tip("Learn a game", "Elementism, in two minutes of play.", "/learn game:elementism"),
    Tip("Take on the computer", "Psychological War, with secret moves by DM.", "/psywar start computer:easy"),
    Tip("Browse the games", "All of them, with lessons and a daily puzzle.", "/games"),
    Tip("Score by chatting", "Slip Kodo’s keywords into talk, taking turns as two people.", "/kodo start"),
)
GOING_LIVE = """\
To go live, save a bot token from {portal}
in a file named .env in this folder, as DISCORD_TOKEN=your-token, and use `make run` or `huzzah run`."""


def playground(
    port: Annotated[int, typer.Option(min=0, max=65535, help="If it is busy, a free one is taken.")] = PORT,
) -> None:
    """Try the bot in your browser, with no token."""
    import asyncio

    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port))


def run_or_playground() -> None:
    from bot.settings import Settings

    with exit_on_operator_error():
        settings = Settings.load()
    if settings.token.get_secret_value():
        run_with(settings)
    else:
        typer.echo("There is no DISCORD_TOKEN, so this is the playground.")
        playground()


def _outside_tips() -> list[Tip]:
    about = "From a package that you have installed."
    return [
        Tip(f"Play {find_game(key).title}", about, f"/{key} start{' computer:easy' if find_computer(key) else ''}")
        for key in outside_games().packages
    ]


async def _serve(port: int) -> None:
    from bot.app import Huzzah
    from bot.ops.login import PORTAL
    from bot.ops.service import start_logging, until_signalled
    from bot.playground.server import serve
    from bot.playground.world import World

    start_logging("WARNING")
    async with World.open(Huzzah) as world, serve(world, port, [*_outside_tips(), *TIPS]) as address:
        typer.echo(f"\n    Open {typer.style(address, bold=True)} in your browser.\n")
        typer.echo("Nothing played here is kept. Ctrl-C stops it.")
        typer.echo(GOING_LIVE.format(portal=PORTAL))
        await until_signalled()
