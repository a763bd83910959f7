"""A stand-in for Discord's HTTP API and gateway, on loopback, written from Discord's documentation.

async with FakeDiscord() as discord, BotProcess(discord, database) as bot:
    channel, ann = discord.add_channel(discord.add_guild()), discord.add_person("Ann")
    await bot.start()
    lobby = (await ann.slash(channel, "psywar start")).original
    discord.inject("PATCH", "/channels/*", status=503, times=2)
"""

from tests.wire.fake_discord.server import FakeDiscord

__all__ = ["FakeDiscord"]
