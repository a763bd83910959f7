"""Posts, edits and deletes every game's screens in one channel, and reports what Discord refused.

The report is meant for strangers, so it holds no token, path, id or name.
"""

import platform
from collections.abc import AsyncIterator
from dataclasses import replace
from importlib.metadata import version
from random import Random
from secrets import token_hex

import discord

from bot.app import Huzzah, now
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import Sender, nonce, recovery_id
from bot.host.host import Host
from bot.ops.doctor import Finding
from bot.ops.login import logged_in
from bot.ops.sample_screens import Sample, sample_screens
from bot.settings import CannotStart, Settings
from bot.ui.screen import BRAND_COLOUR, Button, Link, Screen, alert, control_id
from bot.ui.text import link
from data.shards import Shards
from rules.core.words import listed

REQUESTS_PER_SECOND = 5
"""At most. A running bot shares Discord's limit with this check."""
NOTICE = "Huzzah is testing its screens here. Each is deleted at once."


class ChannelCheck:
    """This tries screens in one channel, through the same `Sender` as a running bot's."""

    def __init__(self, sender: Sender, channel_id: int) -> None:
        self._sender, self._channel_id = sender, channel_id

    async def findings(self, subject: str, samples: list[Sample]) -> list[Finding]:
        refusals = [refusal for sample in samples for refusal in await self._refusals(sample)]
        if refusals:
            return [Finding(subject, False, refusal) for refusal in dict.fromkeys(refusals)]
        kinds = listed(dict.fromkeys(sample.kind for sample in samples))
        return [Finding(subject, True, f"Posted, edited and deleted: {kinds}.")]

    async def _refusals(self, sample: Sample) -> list[str]:
        (kind, screen), once, refusals = sample, nonce(token_hex()), []
        try:
            message_id = await self._sender.send(
                self._channel_id, screen, once, recovery_id=recovery_id(once), is_silent=True
            )
        except Undelivered as refused:
            return [f"Posting the {kind} failed: {refused}"]
        try:
            edited = Screen([NOTICE], BRAND_COLOUR) if screen.is_alert else replace(screen, notice=NOTICE)
            await self._sender.edit(self._channel_id, message_id, edited)
        except Undelivered as refused:
            refusals.append(f"Editing the {kind} failed: {refused}")
        finally:  # After Ctrl-C too.
            try:
                await self._sender.delete(self._channel_id, message_id)
            except Undelivered as refused:
                refusals.append(f"Deleting the {kind} failed, so delete it by hand: {refused}")
        return refusals


async def check_channel(settings: Settings, channel_id: int) -> AsyncIterator[Finding]:
    """The operator's database is never opened. The games are seeded, so every run posts the same screens."""
    async with logged_in(settings) as (client, _), Huzzah(":memory:") as bot:
        channel = await _server_channel(client, channel_id)
        software = f"Huzzah {version('huzzah')}, discord.py {discord.__version__}, Python {platform.python_version()}"
        yield Finding("Versions", True, f"{software}. The channel's type is {channel.type.name}.")
        await bot.wire()
        database, pace = bot.services.database, min(settings.requests_per_second, REQUESTS_PER_SECOND)
        check = ChannelCheck(Sender(client, database, pace), channel_id)
        buttons = Button("Games", control_id("games")), Link("Channel", link(channel.guild.id, channel_id))
        for finding in await check.findings("Notifications", [Sample("plain message", alert(NOTICE, *buttons))]):
            yield finding
        for number, screens in enumerate(bot.services.screens.values(), 1):
            host = Host(database, now, Shards(), Random(screens.rules.key))
            samples = await sample_screens(host, screens, number, channel.guild.id, channel_id)
            for finding in await check.findings(screens.rules.title, samples):
                yield finding


async def _server_channel(client: discord.Client, channel_id: int) -> discord.abc.GuildChannel | discord.Thread:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound:
        raise CannotStart("Discord has no channel with that id. Use Copy Channel ID, in Developer Mode.") from None
    except discord.Forbidden:
        raise CannotStart(
            "The bot cannot see that channel. Invite it to the server, and give it View Channel there. "
            "In a private thread, mention it."
        ) from None
    if isinstance(channel, discord.abc.PrivateChannel | discord.ForumChannel | discord.CategoryChannel):
        raise CannotStart("No table can be opened there. Give the id of a server's text channel, or of a thread.")
    return channel
