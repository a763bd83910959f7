"""Checks all that the bot needs, and says how to fix each fault. It changes nothing."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import discord

from bot.app import command_definitions
from bot.discord_api import internals
from bot.discord_api.commands import is_ours
from bot.discord_api.installs import PERMISSIONS
from bot.ops.login import INTENT_ADVICE, PORTAL, invite_link, logged_in, reads_messages
from bot.ops.table_check import check_tables
from bot.settings import CannotStart, Settings
from data.address import without_password
from data.connect import connect, exists
from data.database import StoreError
from data.schema import format_of, migrations
from rules.core.catalog import outside_games

MOST_SERVERS_LISTED = 20
INSTALL_ADVICE = (
    f"Discord's own link can add the app without its bot. Under Installation at {PORTAL}, "
    "tick only Guild Install, and add the scope bot to its default settings."
)


class Finding(NamedTuple):
    """This is the result of one check. If the check failed, its text says how to fix the fault."""

    subject: str
    is_ok: bool
    text: str


async def run_checks(settings: Settings) -> AsyncIterator[Finding]:
    if outside_games().packages:
        await command_definitions()  # Some faults show only when a game is set up.
    for _, why in outside_games().skipped:
        yield Finding("Games", False, f"{why} Mend it or uninstall it.")
    yield (database := await _database(settings.database))
    if database.is_ok and exists(settings.database):
        for is_ok, text in await check_tables(settings.database):
            yield Finding("Tables", is_ok, text)
    try:
        async with logged_in(settings) as (client, application):
            yield Finding("Token", True, f"Discord knows it as {client.user}.")
            may_read = reads_messages(application)
            yield Finding("Intent", may_read, "The bot may read chat." if may_read else INTENT_ADVICE)
            if application.interactions_endpoint_url:
                yield Finding(
                    "Interactions", False, f"Clear the Interactions Endpoint URL at {PORTAL}, or none arrive."
                )
            if _installs_without_the_bot(application):
                yield Finding("Installation", False, INSTALL_ADVICE)
            yield await _commands(client)
            for finding in await _servers(client, application):
                yield finding
    except CannotStart as fault:
        yield Finding("Token", False, str(fault))


async def _database(location: str) -> Finding:
    shown = without_password(location)
    if not exists(location):
        return Finding("Database", True, f"{shown} will be made when the bot first runs.")
    try:
        async with await connect(location) as database:
            stored = await format_of(database) if await database.has_table("migrations") else 0
            damage = await database.damage()
    except StoreError as error:
        return Finding("Database", False, str(error))
    if damage:
        return Finding("Database", False, f"{shown} is damaged ({damage}). Restore it from a backup.")
    due = "" if stored == max(migrations()) else " It will be migrated when the bot next runs."
    return Finding("Database", True, f"{shown} is in format {stored}.{due}")


def _installs_without_the_bot(application: discord.AppInfo) -> bool:
    link = (in_servers := application.guild_integration_config) and in_servers.oauth2_install_params
    return bool(application.user_integration_config or (link and "bot" not in link.scopes))


async def _commands(client: discord.Client) -> Finding:
    synced = list(filter(is_ours, await internals.fetch_command_payloads(client)))
    ours = await command_definitions()
    if differing := sorted({path.split()[0] for path in _paths(ours) ^ _paths(synced)}):
        names = ", ".join(f"/{name}" for name in differing)
        return Finding("Commands", False, f"Discord's differ from ours: {names}. Start once with: huzzah run --sync")
    return Finding("Commands", True, f"Discord has all {len(ours)}.")


def _paths(commands: object, prefix: str = "") -> set[str]:
    """Every command, subcommand and option by name."""
    paths = set()
    for command in commands if isinstance(commands, list) else ():
        path = f"{prefix}{command['name']} "
        paths |= {path} | _paths(command.get("options"), path)
    return paths


async def _servers(client: discord.Client, application: discord.AppInfo) -> list[Finding]:
    lacking, servers = [], await internals.server_permissions(client)
    for server, granted in servers:
        if not granted.administrator and (missing := PERMISSIONS & ~granted):
            names = ", ".join(name.replace("_", " ").title() for name, is_set in missing if is_set)
            problem = f"{server!r} has not granted {names.replace('Read Messages', 'View Channel')}."
            lacking.append(Finding("Server", False, f"{problem} Give them to the bot's role, or invite it again."))
    if not (count := len(servers)):
        return [Finding("Servers", False, f"The bot is in none yet. Invite it: {invite_link(application)}")]
    summary = f"{count - len(lacking):,} of {count:,} grant every permission. A channel can still deny them."
    return [*lacking[:MOST_SERVERS_LISTED], Finding("Servers", not lacking, summary)]
