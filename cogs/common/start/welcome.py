"""Tells a server that has just added the bot where to begin."""

import logging

import discord
from discord.ext import commands

from bot.app import Huzzah
from bot.discord_api.errors import Undelivered
from bot.discord_api.pacing import Priority
from bot.discord_api.sender import may_post, nonce
from bot.interactions.cog import Cog
from bot.ui.screen import BRAND_COLOUR, Button, Row, Screen, control_id
from bot.ui.text import lines, small
from cogs.common.language import language_of_guild
from data import servers
from rules.core.i18n import tr, using_language

log = logging.getLogger(__name__)

NEW_FOR_SECONDS = 120
"""Discord may report one join again. Until then the nonce stops a second message, and afterwards this does."""


class Welcome(Cog):
    """This cog posts one short message when the bot joins a server."""

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        joined_at = guild.me.joined_at if guild.me else None
        if not joined_at or self.host.now() - joined_at.timestamp() > NEW_FOR_SECONDS:
            return
        settings, sender = await servers.settings(self.database, guild.id), self.services.sender
        if not (channel := _best_channel(guild, settings.channels)):
            return
        try:
            with using_language(language_of_guild(guild, settings)), sender.sending(Priority.BOARD, guild.id):
                identity = nonce("welcome", guild.id, joined_at)
                await sender.send(channel.id, _welcome_screen(), identity, guild_id=guild.id, is_silent=True)
        except Undelivered as failure:
            log.info("The welcome could not be posted in server %d: %s", guild.id, failure)


def _best_channel(guild: discord.Guild, allowed: list[int]) -> discord.TextChannel | None:
    """Prefers one where everybody may talk, which passes over rules and news, and then the server's system channel."""
    usable = [
        channel
        for channel in guild.text_channels
        if may_post(channel.permissions_for(guild.me), channel) and (channel.id in allowed or not allowed)
    ]

    def merit(channel: discord.TextChannel) -> tuple[bool, bool]:
        return may_post(channel.permissions_for(guild.default_role), channel), channel == guild.system_channel

    return max(usable, key=merit, default=None)


def _welcome_screen() -> Screen:
    text = lines(
        "🎲 " + tr("**Hello! I host tabletop games.** Begin with `/games`. You can learn one in two minutes."),
        small(tr("Server managers can choose the games and channels in `/settings`.")),
    )
    return Screen([text, Row([Button(tr("All games"), control_id("games"), "primary")])], BRAND_COLOUR)


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Welcome(bot))
