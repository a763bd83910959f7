"""Tells Discord of the slash commands, but only when they have changed."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping

import discord
from discord.ext import commands

from bot.discord_api import internals
from bot.discord_api.command_translations import as_definitions, command_languages, localised
from bot.discord_api.errors import DISCORD_ERRORS, describe
from data.commands import save_digest, synced_digest
from data.database import Database

log = logging.getLogger(__name__)

LONGEST_SYNC = 30
"""Seconds. Discord can ask for a wait of hours, and no game may wait for that."""
OUR_TYPES = [discord.AppCommandType[name].value for name in ("chat_input", "user", "message")]


def is_ours(command: Mapping[str, object]) -> bool:
    """Discord adds commands of other types itself, as for an Activity, and refuses a list that leaves them out."""
    return command["type"] in OUR_TYPES


async def sync(bot: commands.AutoShardedBot, database: Database, *, is_forced: bool) -> None:
    """A failure is only logged, since buttons and the commands that Discord already has still work."""
    ours = [localised(each, command_languages()) for each in as_definitions(internals.command_payloads(bot))]
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    if not is_forced and digest == await synced_digest(database, bot.application_id or 0):
        return
    try:
        async with asyncio.timeout(LONGEST_SYNC):
            others = [command for command in await internals.fetch_command_payloads(bot) if not is_ours(command)]
            await internals.replace_commands(bot, [*ours, *others])
    except DISCORD_ERRORS as error:
        log.warning(
            "Discord did not take the slash commands, so it keeps those that it had. "
            "I will send them again at the next start. The cause: %s",
            describe(error),
        )
        digest = ""
    else:
        log.info("Synced %d commands.", len(ours))
    await save_digest(database, bot.application_id or 0, digest)
