"""Which table a person means, when they reply to one of the bot's messages."""

from collections.abc import Iterable, Iterator

import discord

from bot.interactions.services import Services
from bot.ui.table_names import table_code


def replies_to_a_person(message: discord.Message) -> bool:
    """Returns False if Discord has not said whose message it replies to."""
    original, me = _original(message), message.guild.me if message.guild else None
    return bool(original and (not original.author.bot or (me and original.author.id != me.id)))


def replies_to_the_bot(message: discord.Message) -> bool:
    return _original(message) is not None and not replies_to_a_person(message)


async def table_replied_to(services: Services, message: discord.Message, table_ids: Iterable[int]) -> int | None:
    """Returns the one among these that the message shows, has a control for, or names by its code."""
    original_id, original = message.reference and message.reference.message_id, _original(message)
    shown = " ".join([original.content, *_texts_and_ids(original.components)]) if original else ""
    for table_id in table_ids:
        stored = (await services.deliveries.messages_of(table_id)).stored
        tracked = [stored.board.message_id, *stored.pings, *(hand.message_id for hand in stored.hands.values())]
        if (original_id and original_id in tracked) or f":{table_id}" in shown or table_code(table_id) in shown:
            return table_id
    return None


def _original(message: discord.Message) -> discord.Message | None:
    original = message.reference.resolved if message.reference else None
    return original if isinstance(original, discord.Message) else None


def _texts_and_ids(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        elif isinstance(component, discord.Button):
            yield component.custom_id or ""
        elif isinstance(component, discord.Container | discord.ActionRow):
            yield from _texts_and_ids(component.children)
