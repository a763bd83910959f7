"""Opens the table of a match, and starts its game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.messages import Ping
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import nonce
from bot.host import lobby
from bot.host.change import Change
from bot.host.opening import NewTable, check_limits, open_table
from bot.host.table import Person
from bot.interactions.places import make_thread
from bot.interactions.policy import defaults_in, rulesets_to_offer
from bot.interactions.services import Services
from bot.interactions.starting import thread_name
from bot.ui.screen import alert
from cogs.common.language import language_of_guild
from cogs.common.play.terms import clock_of
from data import searches
from data.searches import Search
from data.servers import ServerSettings
from data.tables import TableRow
from rules.core.i18n import tr, using_language
from rules.core.refusals import Illegal


async def seat(
    services: Services,
    guild: discord.Guild,
    settings: ServerSettings,
    table_id: int,
    channel_id: int,
    people: Mapping[Search, Person],
) -> TableRow:
    """The searches end in the transaction that makes the table. Raises `Illegal` if there is no room for it."""
    (first, creator), *others = people.items()
    screens, language = services.screens[first.match_game], language_of_guild(guild, settings)
    options = defaults_in(settings, screens, ruleset=rulesets_to_offer(settings, screens)[0])
    new_table = NewTable(table_id, first.match_game, guild.id, channel_id, creator, options)
    new_table.clock, new_table.server_language = clock_of(first.pace, settings), language.code
    new_table.language = language.code
    if settings.threads == "always" or (settings.threads == "optional" and not await _has_room(services, new_table)):
        await _move_to_thread(services, guild, new_table)

    async def begin(change: Change) -> None:
        for _, person in others:
            await lobby.join(change, person)
        lobby.begin(change)
        for search in people:
            searches.end(change.batch, search)

    await open_table(services.host, new_table, begin)
    async with services.host.reading(table_id) as table:
        row, decision = table.row, table.decision
    with suppress(Undelivered), using_language(language):  # If it fails, the first turn's ping fetches them.
        screen = alert(tr("{game}: your game is on.", game=screens.heading))
        user_ids = [search.user_id for search in people]
        if message_id := await services.notifier.in_channel(row, user_ids, screen, nonce(table_id, "seated")):
            await services.notifier.track(table_id, message_id, decision, Ping())
    return row


def game_is_on(services: Services, row: TableRow) -> str:
    return f"**{tr('{game}: your game is on.', game=services.screens[row.game].heading)}** <#{row.channel_id}>"


async def _has_room(services: Services, new_table: NewTable) -> bool:
    try:
        await check_limits(services.host, new_table)
    except Illegal:
        return False
    return True


async def _move_to_thread(services: Services, guild: discord.Guild, new_table: NewTable) -> None:
    """Where no thread can be made, the channel will do."""
    channel = guild.get_channel(new_table.channel_id)
    may_post_there = services.sender.permissions(new_table.channel_id, guild.id).send_messages_in_threads
    if isinstance(channel, discord.TextChannel) and may_post_there:
        with suppress(Illegal):
            await check_limits(services.host, replace(new_table, channel_id=0))
            new_table.channel_id = await make_thread(services, channel, thread_name(new_table))
