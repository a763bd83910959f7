"""Tells Discord of the slash commands, but only when they have changed."""

import hashlib
import json
import logging

from discord.ext import commands

from bot.discord_api.internals import command_payloads
from data.commands import save_digest, synced_digest
from data.database import Database

log = logging.getLogger(__name__)


async def sync(bot: commands.AutoShardedBot, database: Database, *, is_forced: bool) -> None:
    digest = hashlib.sha256(json.dumps(command_payloads(bot), sort_keys=True).encode()).hexdigest()
    if is_forced or digest != await synced_digest(database, bot.application_id or 0):
        log.info("Synced %d commands.", len(await bot.tree.sync()))
        await save_digest(database, bot.application_id or 0, digest)
