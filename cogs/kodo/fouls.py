"""Keywords that did not count: why, and how little to say about it."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import discord
from cachetools import LRUCache

from bot.api import Services, Undelivered, nonce
from bot.ui.screen import Screen
from cogs.kodo.screens import run_of, shown
from rules.kodo.moves import Foul
from rules.kodo.options import BaseKodoOptions

QUIET_SECONDS = 60
SPEAKERS_REMEMBERED = 20_000
FOUL_MARK = "🚫"


@dataclass(slots=True)
class Speaker:
    miss: str = ""
    """Why their last keyword did not count, if it did not."""
    answered_at: float = -inf


def foul_text(foul: Foul) -> str:
    repeated = "it" if len(foul.run) == 1 else run_of(foul.run)
    return f"{FOUL_MARK} **{shown(foul.run[-1])}** is a foul: {repeated} has been said before."


class Referee:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._speakers = LRUCache[tuple[int, int], Speaker](SPEAKERS_REMEMBERED)

    def speaker(self, table_id: int, user_id: int) -> Speaker:
        return self._speakers.setdefault((table_id, user_id), Speaker())

    async def answer(
        self, message: discord.Message, speaker: Speaker, options: BaseKodoOptions, *, in_words: bool
    ) -> None:
        """At most once a minute for each speaker."""
        now, sender = self._services.host.now(), self._services.sender
        if options.fouls == "silent" or now - speaker.answered_at < QUIET_SECONDS:
            return
        is_first, speaker.answered_at = speaker.answered_at == -inf, now
        screen = Screen([speaker.miss])
        with suppress(Undelivered):  # Status still tells why.
            if options.hidden:
                await sender.send_dm(message.author.id, screen, nonce(message.id, "foul"))
            elif in_words or (is_first and options.fouls == "tell"):
                await sender.send(message.channel.id, screen, nonce(message.id, "foul"), reply_to=message.id)
            else:
                await sender.react(message.channel.id, message.id, FOUL_MARK)

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._speakers if key[1] == user_id]:
            del self._speakers[key]
