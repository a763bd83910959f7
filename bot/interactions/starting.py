"""Opens a table in answer to a command or a press."""

from dataclasses import replace

import discord

from bot.host.opening import NewTable, check_limits, open_table
from bot.interactions.places import check_can_play_there, make_thread
from bot.interactions.policy import hold_to_settings
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.languages import find_language
from bot.ui.text import clipped
from data.tables import NO_SERVER
from rules.core.catalog import find_computer, find_game
from rules.core.i18n import tr, using_language
from rules.core.refusals import Illegal


def can_start_here(reply: Reply, game: str) -> bool:
    """Outside a server there is only the computer to play, and the bot can post only in its own DM."""
    return bool(reply.guild_id or (find_computer(game) and not reply.interaction.context.private_channel))


def new_table_here(reply: Reply, game: str) -> NewTable:
    if not can_start_here(reply, game):
        raise Illegal(tr("This game needs a server's channel. Use {command} there.", command=f"/{game} start"))
    return NewTable(reply.id, game, reply.guild_id or NO_SERVER, reply.channel_id, reply.person)


async def start_table(services: Services, reply: Reply, new_table: NewTable, *, in_thread: bool = False) -> None:
    await check_can_play_there(services, reply, new_table)
    in_thread = await hold_to_settings(services, reply, new_table, wants_thread=in_thread)
    if in_thread and isinstance(channel := reply.interaction.channel, discord.TextChannel):
        find_game(new_table.game).options_model.read(new_table.options)
        if not reply.interaction.app_permissions.send_messages_in_threads:
            raise Illegal(tr("I could not post in a thread here. Ask a moderator to give me Send Messages in Threads."))
        # The thread will be a channel with no tables.
        await check_limits(services.host, replace(new_table, channel_id=0))
        new_table.channel_id = await make_thread(services, channel, thread_name(new_table))
    async with services.table_reply(reply, new_table.table_id, new_in=new_table.guild_id) as table_reply:
        await open_table(services.host, new_table)
        await table_reply.post_board()
    guests = [*(guest.id for guest in new_table.guests), *(seat.user_id for seat in new_table.seats if seat.user_id)]
    services.notifier.invite(new_table.table_id, new_table.creator, guests, reply.id)


def thread_name(new_table: NewTable) -> str:
    with using_language(find_language(new_table.language)):
        game = tr(find_game(new_table.game).title)
        # Translators: the name of a table's thread.
        return clipped(tr("{game} with {name}", game=game, name=new_table.creator.name), 100)
