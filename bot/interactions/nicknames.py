"""Finds what players are called now. Without the members intent, Discord does not say when a nickname changes."""

from collections.abc import Sequence
from contextlib import suppress

from bot.discord_api.errors import Undelivered
from bot.host.table import Table
from bot.interactions.services import Services

MOST_FETCHED = 12
"""Members, at a request each."""


async def learn_nicknames(services: Services, tables: Sequence[Table], typist_id: int) -> None:
    """Lets the other players be typed by their present nicknames, for as long as these tables stay in memory."""
    members = dict.fromkeys(
        (table.row.guild_id, user_id)
        for table in tables
        for user_id in table.people_in().values()
        if user_id != typist_id
    )
    nicknames = {member: await _nickname(services, *member) for member in list(members)[:MOST_FETCHED]}
    for found in tables:
        async with services.host.reading(found.id) as table:
            for seat, user_id in table.people_in().items():
                if nickname := nicknames.get((table.row.guild_id, user_id)):
                    table.names.set_aliases(seat, nickname)


async def _nickname(services: Services, guild_id: int, user_id: int) -> str | None:
    client, sender = services.client, services.sender
    with suppress(Undelivered):  # They may have left the server. Their seat's name still works.
        if not (guild := client.get_guild(guild_id)):  # Another process holds it.
            async with sender.request():
                guild = await client.fetch_guild(guild_id, with_counts=False)
        async with sender.request():
            return (await guild.fetch_member(user_id)).display_name
    return None
