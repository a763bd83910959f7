"""Opens a table in answer to a command or a press."""

from dataclasses import replace

import discord

from bot.app import Huzzah
from bot.delivery.faults import Undelivered
from bot.delivery.post import may_post
from bot.host.opening import Opening, check_limits, open_table
from bot.ui.allowed import hold_to_settings
from bot.ui.reply import Reply
from bot.ui.text import clipped
from rules.core.catalog import find_game
from rules.core.refusals import Illegal


def opening_for(reply: Reply, game: str) -> Opening:
    if not reply.guild_id:
        raise Illegal(f"Games are played in a server's channel. Use /{game} start there.")
    return Opening(reply.id, game, reply.guild_id, reply.channel_id, reply.person)


async def start_table(bot: Huzzah, reply: Reply, opening: Opening, *, in_thread: bool = False) -> None:
    if reply.channel_id == opening.channel_id and not may_post(
        reply.interaction.app_permissions, reply.interaction.channel
    ):
        raise Illegal(
            "I cannot post here, so nobody would see the game. Ask a moderator to give me View Channel, "
            "Send Messages and Send Messages in Threads, or try another channel."
        )
    in_thread = await hold_to_settings(bot, reply, opening, wants_thread=in_thread)
    if in_thread and isinstance(channel := reply.interaction.channel, discord.TextChannel):
        find_game(opening.game).options_model.read(opening.options)
        if not reply.interaction.app_permissions.send_messages_in_threads:
            raise Illegal("I could not post in a thread here. Ask a moderator to give me Send Messages in Threads.")
        await check_limits(bot.host, replace(opening, channel_id=0))  # The thread will be a channel with no tables.
        opening.channel_id = await _new_thread(bot, channel, opening)
    async with bot.visit(reply, opening.table_id, new_in=opening.guild_id) as visit:
        await open_table(bot.host, opening)
        await visit.post_board()


async def _new_thread(bot: Huzzah, channel: discord.TextChannel, opening: Opening) -> int:
    name = clipped(f"{find_game(opening.game).title} with {opening.creator.name}", 100)
    try:
        async with bot.post.request():
            return (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id
    except Undelivered:
        raise Illegal("I could not make a thread here. Ask a moderator to give me Create Public Threads.") from None
