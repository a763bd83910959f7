"""`huzzah run`: the bot itself."""

import typer


def run() -> None:
    """Run the bot, with DISCORD_TOKEN from the environment or from .env."""
    import asyncio

    from bot.ops.service import CannotStart, serve
    from bot.settings import BadSettings, Settings

    try:
        asyncio.run(serve(Settings.load()))
    except (BadSettings, CannotStart) as fault:
        typer.echo(str(fault), err=True)
        raise typer.Exit(2) from None
    except KeyboardInterrupt:
        pass
