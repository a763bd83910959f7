"""Checks that the bot can play in a channel, and makes a thread there. Each refusal names the true cause."""

from contextlib import suppress

import discord

from bot.discord_api.errors import DISCORD_ERRORS, Undelivered, describe
from bot.discord_api.sender import may_post
from bot.host.opening import NewTable
from bot.interactions.reply import BotAbsent, Reply
from bot.interactions.services import Services
from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal

CANNOT_POST = N_(
    "I cannot post here, so nobody would see the game. Ask a moderator to give me View Channel, "
    "Send Messages and Send Messages in Threads, or try another channel."
)
NOT_IN_THREAD = N_(
    "I am not in this private thread, so I cannot post the game here. "
    "Mention me in a message here, which adds me, and then try again."
)
CANNOT_SEE = N_(
    "I cannot see the channel of that game. If it is a private thread, mention me there, which adds me. "
    "Or start a game in another channel with /games."
)
CHANNEL_GONE = N_("The channel of that game has been deleted. Start a game in another channel with /games.")
TOO_BUSY = N_("Discord is too busy to make a thread just now. Please try again in a few minutes.")
THREAD_REFUSALS = {
    (50001, 50013): N_("I may not make a thread here. Ask a moderator to give me Create Public Threads."),
    (160006, 160007): N_("This server has as many active threads as Discord allows. Ask a moderator to close some."),
    (200000, 200001): N_(
        "This server's AutoMod blocked the thread's name, which holds the game's title and your name."
    ),
}


async def check_can_play_there(services: Services, reply: Reply, new_table: NewTable) -> None:
    """Refuses a table whose messages nobody would see. A rematch may be asked for from another place."""
    if new_table.is_in_dm:
        if new_table.guests or new_table.whole_channel:
            raise Illegal(tr("Here you can play only the computer. To play with people, start the game in a server."))
        return
    client, guild_id, is_here = services.client, new_table.guild_id, reply.channel_id == new_table.channel_id
    if services.host.shards.holds(guild_id) and not client.get_guild(guild_id):
        raise BotAbsent(guild_id)
    channel = reply.interaction.channel if is_here else client.get_channel(new_table.channel_id)
    if is_here and not may_post(reply.interaction.app_permissions, channel):
        raise Illegal(tr(CANNOT_POST))
    if channel and not (isinstance(channel, discord.Thread) and channel.is_private()):
        return
    # Only Discord knows: discord.py goes on listing a thread that the bot has been removed from.
    with suppress(Undelivered):  # A passing fault is no reason to refuse a table.
        async with services.sender.request():
            try:
                await client.fetch_channel(new_table.channel_id)
            except discord.Forbidden:
                raise Illegal(tr(NOT_IN_THREAD) if is_here else tr(CANNOT_SEE)) from None
            except discord.NotFound:
                raise Illegal(tr(CHANNEL_GONE)) from None


async def make_thread(services: Services, channel: discord.TextChannel, name: str) -> int:
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    async with services.sender.request():
        try:
            return (await channel.create_thread(name=name, type=kind)).id
        except DISCORD_ERRORS as error:
            raise Illegal(_why_no_thread(error)) from None


def _why_no_thread(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
        return tr(TOO_BUSY)
    known = (tr(cause) for codes, cause in THREAD_REFUSALS.items() if error.code in codes)
    return next(known, tr("Discord refused to make a thread here. It said: {error}", error=describe(error)))
