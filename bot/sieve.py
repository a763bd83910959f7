"""Drops the gateway events that mean nothing to the bot, before discord.py builds objects and tasks for them."""

from collections.abc import Callable, Container, Mapping

import discord

from bot.host.recent import Recent

REMEMBERED_INTERACTIONS = 10_000


def sift_events(client: discord.Client, channels_with_tables: Container[int]) -> None:
    seen = Recent[object, None](REMEMBERED_INTERACTIONS)

    def is_new(interaction: Mapping[str, object]) -> bool:
        """Discord may deliver an event twice."""
        is_repeat = interaction["id"] in seen
        seen.put(interaction["id"], None)
        return not is_repeat

    def may_matter(message: Mapping[str, object]) -> bool:
        """Discord echoes each of the bot's own posts and edits, which are far larger than chat."""
        if isinstance(author := message.get("author"), dict) and author.get("bot"):
            return False
        return not message.get("guild_id") or int(str(message["channel_id"])) in channels_with_tables

    _sift(client, "INTERACTION_CREATE", is_new)
    _sift(client, "MESSAGE_CREATE", may_matter)
    _sift(client, "MESSAGE_UPDATE", may_matter)


def _sift(client: discord.Client, event: str, is_wanted: Callable[[Mapping[str, object]], bool]) -> None:
    # discord.py has no public hook this early, which is one reason why it is pinned to a minor version.
    parsers = client._connection.parsers
    parse = parsers[event]
    parsers[event] = lambda data: parse(data) if is_wanted(data) else None
