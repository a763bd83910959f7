"""All that one person can see, as JSON for the page. Ids are strings, since JavaScript would round them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from io import BytesIO

import discord
from PIL import Image, UnidentifiedImageError
from pydantic import JsonValue
from simcord import ChannelHandle
from simcord.backend.models import Message

from bot.playground.world import Person, World

MOST_MESSAGES = 200
LONGEST_QUOTE = 200

Json = Mapping[str, object]


def snapshot(world: World, person: Person) -> Json:
    bot = world.discord.backend.bot_user
    return {
        "me": str(person.member.id),
        "bot": {"id": str(bot.id), "name": bot.name, "bot": True},
        "people": [_person(world, each) for each in world.people.values()],
        "roles": [{"id": str(role.id), "name": name.lstrip("@")} for name, role in world.discord.guild.roles.items()],
        "channels": [_channel(world, person, channel) for channel in world.channels],
        "dms": _channel(world, person, person.dms),
    }


def portable(payload: JsonValue) -> JsonValue:
    """A payload from the bot, whose ids may be numbers."""
    if isinstance(payload, dict):
        return {key: str(value) if key == "id" and value else portable(value) for key, value in payload.items()}
    return [portable(each) for each in payload] if isinstance(payload, list) else payload


def _person(world: World, person: Person) -> Json:
    return {
        "id": str(person.member.id),
        "name": person.name,
        "moderator": person.moderator,
        "dmsClosed": person.dms_closed,
        "unread": 0 if person.tabs else _unread(world, person),
    }


def _unread(world: World, person: Person) -> int:
    """What Discord would notify them of: DMs and mentions."""
    dms = person.dms
    return sum(
        message.id > person.read_up_to and (channel is dms or person.member.id in message.ping_user_ids)
        for channel in (dms, *world.channels)
        for message in _visible(world, person, channel)
    )


def _visible(world: World, person: Person, channel: ChannelHandle) -> Iterable[Message]:
    messages = world.discord.backend.messages[channel.id].values()
    viewer = person.member.id
    return [each for each in messages if each.visible_to(viewer) and each.id not in person.dismissed][-MOST_MESSAGES:]


def _channel(world: World, person: Person, channel: ChannelHandle) -> Json:
    return {
        "id": str(channel.id),
        "name": channel.name,
        "type": world.discord.backend.channels[channel.id].type,
        "thread": channel.is_thread,
        "messages": [_message(world, person, message) for message in _visible(world, person, channel)],
    }


def _message(world: World, person: Person, message: Message) -> Json:
    system = message.system_metadata
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": str(message.author_id),
        "time": message.timestamp,
        "edited": message.edited_timestamp,
        "private": message.is_ephemeral,
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "layout": bool(message.flags & discord.MessageFlags.components_v2.flag),
        "pingsMe": person.member.id in message.ping_user_ids,
        "system": system and {"thread": system.channel_id and str(system.channel_id)},
        "cause": _cause(world, person, message),
        "content": message.content,
        "embeds": message.embeds,
        "components": [portable(each) for each in message.components],
        "attachments": [
            each | {"dimensions": _dimensions(world.discord.backend.cdn.get(each["url"]) or b"")}
            for each in message.attachments
        ],
        "reactions": [
            {"emoji": each.emoji, "count": len(each.user_ids), "mine": person.member.id in each.user_ids}
            for each in message.reactions
            if each.user_ids
        ],
    }


def _cause(world: World, person: Person, message: Message) -> Json | None:
    """The line above a message: the command that it answers, or the message that it replies to."""
    backend = world.discord.backend
    source_id = int(message.reference["message_id"]) if message.reference else None
    if message.interaction_metadata:
        interaction = backend.interactions[int(message.interaction_metadata["id"])]
        if interaction.command_name:
            return {"author": str(interaction.user_id), "command": interaction.command_name}
        source_id = interaction.source_message_id
    if source_id is None:
        return None
    source = backend.messages[message.channel_id].get(source_id)
    if source is None or not source.visible_to(person.member.id):
        return {"deleted": True}
    return {"author": str(source.author_id), "message": str(source.id), "text": source.content[:LONGEST_QUOTE]}


@lru_cache(maxsize=2 * MOST_MESSAGES)
def _dimensions(file: bytes) -> tuple[int, int] | None:
    """Known ahead, they keep the page from jumping while a picture loads."""
    try:
        return Image.open(BytesIO(file)).size
    except UnidentifiedImageError:
        return None
