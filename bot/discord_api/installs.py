"""How the bot is added to a server, and what it asks for there."""

import discord
from discord.utils import MISSING

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
    add_reactions=True,
)
OPTIONAL = discord.Permissions(create_events=True)
"""The invitation asks for these too, but a server that withholds them has no fault."""


def install_link(application_id: int, guild_id: int | None = None) -> str:
    """Returns a link that adds the bot as well as its commands. With a `guild_id`, that server is already picked."""
    guild = discord.Object(guild_id) if guild_id else MISSING
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS | OPTIONAL, guild=guild)
