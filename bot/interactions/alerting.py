"""Alerts people by DM, or else in a channel."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.delivery.notifier import in_language
from bot.delivery.reminders import at_most_once
from bot.discord_api.errors import Undelivered
from bot.discord_api.sender import DM, nonce
from bot.interactions.services import Services
from bot.ui.screen import Screen
from bot.ui.text import mentions
from data import people
from data.timers import Timer

MENTIONS_IN_A_MESSAGE = 50


class ChannelAlert(NamedTuple):
    """This is what a channel gets, with a mention of each person whom no DM has reached."""

    guild_id: int
    channel_id: int
    screen: Screen


async def alert_people(
    services: Services,
    cause: Timer,
    user_ids: Sequence[int],
    draw_dm: Callable[[], Screen],
    otherwise: ChannelAlert | None,
    *,
    only_dm: Collection[int] | None = None,
    must_be_told: bool = False,
) -> list[int]:
    """Alerts people from a timer's handler, by DM or else in a channel. Returns the ids of the channel's messages.

    Each DM is drawn in its reader's language. With `only_dm`, nobody else gets one.
    Whoever has turned pings off gets nothing, or with `must_be_told` gets it silently.
    """
    sender, willing = services.sender, await people.open_to_pings(services.database, list(user_ids))
    untold = list(user_ids if must_be_told else willing)
    by_dm = [user_id for user_id in untold if only_dm is None or user_id in only_dm]
    for user_id, language in (await services.host.readers.languages_of(by_dm)).items():
        screen, identity = in_language(language, draw_dm), nonce(cause.token, user_id)
        with suppress(Undelivered):  # It is not tried again, so that it holds up nobody else's.
            channel_id = await sender.dm_channel(user_id)
            await sender.send(channel_id, screen, identity, guild_id=DM, is_silent=user_id not in willing)
            untold.remove(user_id)
    if not otherwise:
        return []
    posted = []
    for first in range(0, len(untold), MENTIONS_IN_A_MESSAGE):
        some = untold[first : first + MENTIONS_IN_A_MESSAGE]
        screen, ping = replace(otherwise.screen, notice=mentions(some)), [each for each in some if each in willing]
        sending = sender.send(
            otherwise.channel_id, screen, nonce(cause.token, some), ping=ping, guild_id=otherwise.guild_id
        )
        if message_id := await at_most_once(sending):
            posted.append(message_id)
    return posted
