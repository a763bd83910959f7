"""All that one person can see, as JSON for the page. Ids are strings, since JavaScript would round them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from io import BytesIO

import discord
from PIL import Image, UnidentifiedImageError
from pydantic import JsonValue
from simcord import ChannelHandle

from bot.languages import closest_code, language_name
from bot.playground.simcord_internals import DEFAULT_LOCALE, StoredMessage
from bot.playground.world import BOT_NAME, Person, World

MAX_MESSAGES = 200
MAX_QUOTE_LENGTH = 200

Json = Mapping[str, object]


def snapshot(world: World, person: Person) -> Json:
    return {
        "me": str(person.member.id),
        "bot": {"id": str(world.discord.bot_id), "name": BOT_NAME, "bot": True},
        "botIsDown": world.bot_is_down,
        "languages": _languages(),
        "locales": {
            "mine": world.discord.locale_of(person.member),
            "server": world.discord.locale_of(world.discord.guild),
        },
        "people": [_person(world, each) for each in world.people.values()],
        "roles": [{"id": str(role.id), "name": name.lstrip("@")} for name, role in world.discord.guild.roles.items()],
        "channels": [_channel(world, person, channel) for channel in world.channels],
        "dms": _channel(world, person, person.dms),
    }


def with_string_ids(payload: JsonValue) -> JsonValue:
    """A payload from the bot, whose ids may be numbers."""
    if isinstance(payload, dict):
        return {key: str(value) if key == "id" and value else with_string_ids(value) for key, value in payload.items()}
    return [with_string_ids(each) for each in payload] if isinstance(payload, list) else payload


@cache
def _languages() -> dict[str, str]:
    """One of Discord's locales for each language that the bot speaks, with its name."""
    locales = {closest_code(each.value): each.value for each in discord.Locale} | {"en": DEFAULT_LOCALE}
    return {locale: language_name(code) for code, locale in sorted(locales.items())}


def _person(world: World, person: Person) -> Json:
    return {
        "id": str(person.member.id),
        "name": person.name,
        "moderator": person.moderator,
        "dmsClosed": person.dms_closed,
        "unread": 0 if person.open_tabs else _unread(world, person),
    }


def _unread(world: World, person: Person) -> int:
    """What Discord would notify them of: DMs and mentions."""
    dms = person.dms
    return sum(
        message.id > person.read_up_to and (channel is dms or person.member.id in message.pinged_ids)
        for channel in (dms, *world.channels)
        for message in _visible(world, person, channel)
    )


def _visible(world: World, person: Person, channel: ChannelHandle) -> Iterable[StoredMessage]:
    messages = world.discord.stored_messages(channel.id, person.member.id, MAX_MESSAGES)
    return [each for each in messages if each.id not in person.dismissed]


def _channel(world: World, person: Person, channel: ChannelHandle) -> Json:
    return {
        "id": str(channel.id),
        "name": channel.name,
        "type": world.discord.channel_type(channel),
        "thread": channel.is_thread,
        "messages": [_message(world, person, message) for message in _visible(world, person, channel)],
    }


def _message(world: World, person: Person, message: StoredMessage) -> Json:
    thread_id = message.started_thread_id
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": str(message.author_id),
        "time": message.timestamp,
        "edited": message.edited_timestamp,
        "private": bool(message.flags & discord.MessageFlags.ephemeral.flag),
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "layout": bool(message.flags & discord.MessageFlags.components_v2.flag),
        "pingsMe": person.member.id in message.pinged_ids,
        "system": message.is_system and {"thread": thread_id and str(thread_id)},
        "cause": _cause(world, person, message),
        "content": message.content,
        "embeds": message.embeds,
        "components": [with_string_ids(each) for each in message.components],
        "attachments": [_attachment(world, each) for each in message.attachments],
        "reactions": [_reaction(person, emoji, user_ids) for emoji, user_ids in message.reactions.items()],
    }


def _attachment(world: World, attachment: Json) -> Json:
    return {**attachment, "dimensions": _dimensions(world.discord.attachment(str(attachment["url"])) or b"")}


def _reaction(person: Person, emoji: str, user_ids: list[int]) -> Json:
    return {"emoji": emoji, "count": len(user_ids), "mine": person.member.id in user_ids}


def _cause(world: World, person: Person, message: StoredMessage) -> Json | None:
    """The line above a message: the command that it answers, or the message that it replies to."""
    if message.command:
        return {"author": str(message.command.user_id), "command": message.command.name}
    if message.source_id is None:
        return None
    if not world.discord.can_see(person.member.id, message.channel_id, message.source_id):
        return {"deleted": True}
    source = world.discord.stored_message(message.channel_id, message.source_id)
    return {"author": str(source.author_id), "message": str(source.id), "text": source.content[:MAX_QUOTE_LENGTH]}


@lru_cache(maxsize=2 * MAX_MESSAGES)
def _dimensions(file: bytes) -> tuple[int, int] | None:
    """Known ahead, they keep the page from jumping while a picture loads."""
    try:
        return Image.open(BytesIO(file)).size
    except UnidentifiedImageError:
        return None
