"""Drops the gateway events that mean nothing to the bot, before discord.py builds objects and tasks for them."""

from collections.abc import Callable, Container, Mapping

import discord
from cachetools import LRUCache

from bot.discord_api.internals import filter_event

REMEMBERED_INTERACTIONS = 10_000


def filter_events(client: discord.Client, channels_with_tables: Container[int]) -> None:
    seen = LRUCache[object, None](REMEMBERED_INTERACTIONS)

    def is_new(interaction: Mapping[str, object]) -> bool:
        """Discord may deliver an event twice."""
        is_repeat = interaction["id"] in seen
        seen[interaction["id"]] = None
        return not is_repeat

    def may_matter(message: Mapping[str, object]) -> bool:
        """Discord echoes each of the bot's own posts and edits, which are far larger than chat."""
        if isinstance(author := message.get("author"), dict) and author.get("bot"):
            return False
        return not message.get("guild_id") or int(str(message["channel_id"])) in channels_with_tables

    filter_event(client, "INTERACTION_CREATE", is_new)
    filter_event(client, "MESSAGE_CREATE", may_matter)
    filter_event(client, "MESSAGE_UPDATE", may_matter)


def watch_threads(client: discord.Client, on_thread: Callable[[int, int], None]) -> None:
    """Calls `on_thread` with the parent's id and its own when a public thread is made, reopened or comes into view.

    A listener would be too late, since it may run after the thread's first message has been dropped.
    """

    def note(thread: Mapping[str, object]) -> bool:
        if thread["type"] != discord.ChannelType.private_thread.value:
            on_thread(int(str(thread["parent_id"])), int(str(thread["id"])))
        return True

    def note_all(event: Mapping[str, object]) -> bool:
        return all(map(note, threads)) if isinstance(threads := event.get("threads"), list) else True

    filter_event(client, "THREAD_CREATE", note)
    filter_event(client, "THREAD_UPDATE", note)
    filter_event(client, "THREAD_LIST_SYNC", note_all)
