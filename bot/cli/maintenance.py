"""`huzzah doctor`, `backup` and `migrate`."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.settings import Settings


def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=2**63 - 1,
            help="Instead, post, edit and delete every game's screens in this channel, and report what is refused.",
        ),
    ] = None,
) -> None:
    """Check the token, the intent, the commands, the database, every open table and each server's permissions."""
    from bot.ops.channel_check import check_channel
    from bot.ops.doctor import run_checks

    async def report(settings: "Settings") -> None:
        is_ok = True
        async for finding in check_channel(settings, channel) if channel else run_checks(settings):
            typer.echo(f"{'ok ' if finding.is_ok else 'FIX'} {finding.subject}: {finding.text}")
            is_ok &= finding.is_ok
        raise typer.Exit(int(not is_ok))

    with_settings(report)


def _read_file(text: str) -> Path:
    from data.address import is_file

    if not is_file(text):
        raise typer.BadParameter("Give a file's path. HUZZAH_DATABASE says which database is copied.")
    return Path(text)


def backup(
    file: Annotated[
        Path, typer.Argument(parser=_read_file, metavar="FILE", help="Where to put the copy. It must not exist yet.")
    ],
) -> None:
    """Copy the database to a SQLite file. This is safe while the bot runs."""
    from bot.ops.backups import back_up

    with_settings(lambda settings: back_up(settings.database, file))
    typer.echo(f"Backed up to {file}.")


def migrate(to: Annotated[str, typer.Option(metavar="URL", help="An empty PostgreSQL database.")]) -> None:
    """Copy the SQLite database to PostgreSQL, live tables included. Stop the bot first."""
    from bot.ops.backups import copy_to_postgres

    async def move(settings: "Settings") -> None:
        rows = await copy_to_postgres(settings.database, to)
        typer.echo(f"Copied and verified {rows:,} rows. Now set HUZZAH_DATABASE to the new address.")

    with_settings(move)


def with_settings(work: "Callable[[Settings], Coroutine[object, object, None]]") -> None:
    from bot.settings import Settings

    with exit_on_operator_error():
        asyncio.run(work(Settings.load()))


@contextmanager
def exit_on_operator_error() -> Iterator[None]:
    """Whatever the operator can put right is said plainly, with exit code 2."""
    from bot.settings import CannotStart
    from data.database import StoreError

    try:
        yield
    except (CannotStart, StoreError) as fault:
        typer.echo(str(fault), err=True)
        raise typer.Exit(2) from None
