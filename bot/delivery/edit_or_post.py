"""Keeps a message that belongs to no table up to date, such as an event's standings."""

from bot.delivery.reminders import at_most_once
from bot.discord_api.errors import FailureAction, Undelivered
from bot.discord_api.sender import Sender
from bot.ui.screen import Screen


async def edit_or_post(
    sender: Sender, guild_id: int, channel_id: int, message_id: int | None, screen: Screen, *, nonce: str, mark: int
) -> int:
    """For a timer's handler. Returns the id of the message that now shows the screen.

    Discord forgets a nonce within minutes, so a post from before a crash is looked for by `mark`, its recovery id.
    """

    async def is_edited(which: int) -> bool:
        try:
            await sender.edit(channel_id, which, screen, guild_id=guild_id)
        except Undelivered as undelivered:
            if undelivered.action is not FailureAction.POST_ANEW:
                raise
            await at_most_once(sender.delete(channel_id, which))  # It may only be too old to edit.
            return False
        return True

    if message_id and await is_edited(message_id):
        return message_id
    if (found := (await sender.find_recent(channel_id, guild_id)).get(mark)) and await is_edited(found):
        return found
    return await sender.send(channel_id, screen, nonce, guild_id=guild_id, recovery_id=mark)
