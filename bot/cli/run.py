"""`huzzah run`: the bot itself."""

import asyncio
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.maintenance import exit_on_operator_error
from data.shards import Shards

if TYPE_CHECKING:
    from bot.settings import Settings


def run(
    shards: Annotated[str | None, typer.Option(help="The shards for this process, as in 0-3 or 0,2.")] = None,
    shard_count: Annotated[int | None, typer.Option(min=1, max=9999, help="How many there are in all.")] = None,
    sync: Annotated[bool, typer.Option("--sync", help="Send Discord the commands, changed or not.")] = False,
) -> None:
    """Run the bot, with DISCORD_TOKEN from the environment or from .env."""
    from bot.settings import Settings

    chosen = _read_shards(shards, shard_count)
    with exit_on_operator_error():
        run_with(Settings.load(), chosen, must_sync=sync)


def run_with(settings: "Settings", shards: Shards | None = None, *, must_sync: bool = False) -> None:
    from bot.ops.service import Service

    with exit_on_operator_error(), suppress(KeyboardInterrupt):
        asyncio.run(Service(settings, shards, must_sync=must_sync).run())


def _read_shards(typed: str | None, count: int | None) -> Shards | None:
    if not count:
        if typed:
            raise typer.BadParameter("--shards needs --shard-count.")
        return None
    ids = set[int]()
    for part in (typed or f"0-{count - 1}").split(","):
        found = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part.strip())
        if not found or not int(found[1]) <= int(found[2] or found[1]) < count:
            raise typer.BadParameter(f"{part!r} is no shard or range of shards from 0 to {count - 1}.")
        ids.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return Shards(tuple(sorted(ids)), count)
