"""Finds the cogs, and tells Discord of their commands only when those have changed."""

import hashlib
import json
import logging
import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from discord.ext import commands

from data.commands import save_digest, synced_digest
from data.database import Database
from rules.core.catalog import game_keys

log = logging.getLogger(__name__)


def cog_modules() -> list[ModuleType]:
    """`cogs.<game>.cog` for each game, and then each module of `cogs.common` that has a `setup`."""
    games = [f"cogs.{key}.cog" for key in game_keys() if find_spec(f"cogs.{key}.cog")]
    common = [f"cogs.common.{found.name}" for found in pkgutil.iter_modules(import_module("cogs.common").__path__)]
    return [module for module in map(import_module, games + common) if hasattr(module, "setup")]


def definitions(bot: commands.AutoShardedBot) -> list[dict[str, object]]:
    return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


async def sync(bot: commands.AutoShardedBot, database: Database, *, is_forced: bool) -> None:
    digest = hashlib.sha256(json.dumps(definitions(bot), sort_keys=True).encode()).hexdigest()
    if is_forced or digest != await synced_digest(database, bot.application_id or 0):
        log.info("Synced %d commands.", len(await bot.tree.sync()))
        await save_digest(database, bot.application_id or 0, digest)
