"""The yardstick: a discord.py bot that acknowledges each press, hears each message, and does nothing else."""

import os

import discord
from discord.http import Route


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction[discord.Client]) -> None:
        await interaction.response.defer()

    async def on_message(self, message: discord.Message) -> None:
        pass


if __name__ == "__main__":
    Route.BASE = os.environ["HUZZAH_API_URL"]
    intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=True)
    Bare(intents=intents, max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)
