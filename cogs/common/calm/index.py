"""Keeps one message that lists a server's open tables."""

from math import ceil

import discord

from bot.delivery.edit_or_post import edit_or_post
from bot.delivery.reminders import at_most_once
from bot.discord_api.audiences import is_open_to_readers_of
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import nonce, recovery_id
from bot.host.change import Change
from bot.interactions.cog import Cog, timer
from bot.ui.screen import BRAND_COLOUR, Button, Parts, Row, Screen, control_id
from bot.ui.text import lines, small
from cogs.common.game_choices import all_games_button
from cogs.common.language import language_of_guild
from cogs.common.open_tables import first_few, has_open_seat, open_seat, table_entry, tables_in_view
from data import index_messages, servers, timers
from data.database import Batch
from data.index_messages import IndexMessage
from data.timers import Timer
from rules.core.i18n import ngettext, tr, using_language

INDEX = "index"
SECONDS_BETWEEN_EDITS = 5
MOST_SEATS_SHOWN, MOST_OTHERS_SHOWN = 5, 15


def redraw_index(batch: Batch, guild_id: int, due: float) -> None:
    timers.put(batch, INDEX, str(guild_id), due, guild_id=guild_id)


class TableIndex(Cog):
    """This cog edits the index as tables open, start and close. A burst of changes shares one edit."""

    async def on_lifecycle(self, change: Change) -> None:
        guild_id = change.table.row.guild_id
        if (await servers.settings(self.database, guild_id)).index_channel:
            redraw_index(change.batch, guild_id, ceil(change.now / SECONDS_BETWEEN_EDITS) * SECONDS_BETWEEN_EDITS)

    @timer(INDEX)
    async def on_due(self, due: Timer) -> None:
        if guild := self.services.client.get_guild(int(due.key)):
            with self.services.sender.sending(Priority.BOARD, guild.id):
                await at_most_once(self._bring_up_to_date(guild, due))

    async def _bring_up_to_date(self, guild: discord.Guild, due: Timer) -> None:
        settings, sender = await servers.settings(self.database, guild.id), self.services.sender
        shown = await index_messages.load(self.database, guild.id)
        if shown and shown.channel_id != settings.index_channel:
            await at_most_once(sender.delete(shown.channel_id, shown.message_id))
            await index_messages.delete(self.database, guild.id)
            shown = None
        if not (channel_id := settings.index_channel):
            return
        with using_language(language_of_guild(guild, settings)):
            screen = await self._screen(guild, channel_id)
        if shown and shown.digest == screen.digest:
            return
        message_id = await edit_or_post(
            sender,
            guild.id,
            channel_id,
            shown.message_id if shown else None,
            screen,
            nonce=nonce(due.token),
            mark=recovery_id(nonce(INDEX, guild.id)),
        )
        await index_messages.save(self.database, guild.id, IndexMessage(channel_id, message_id, screen.digest))

    async def _screen(self, guild: discord.Guild, channel_id: int) -> Screen:
        services, here = self.services, guild.get_channel(channel_id)
        listed = await tables_in_view(services, guild.id, lambda channel: is_open_to_readers_of(channel, here))
        lobbies = (table for table in listed if table.status == "lobby")
        seats = await first_few(services, lobbies, MOST_SEATS_SHOWN, has_open_seat)
        others = await first_few(services, listed, MOST_OTHERS_SHOWN, lambda table: table not in seats)
        more = len(listed) - len(seats) - len(others)
        parts: Parts = [
            "## 🎲 " + tr("Open tables"),
            *(open_seat(services, table) for table in seats),
            lines(*(table_entry(services, table) for table in others)),
            small(ngettext("And {n} more table.", "And {n} more tables.", more)) if more else "",
            "" if listed else tr("No table is open just now."),
            Row([Button(tr("Find a game"), control_id("play"), "success"), all_games_button()]),
        ]
        return Screen(parts, BRAND_COLOUR)
