"""Keywords that did not count: why, and how little to say about it."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import discord
from cachetools import LRUCache

from bot.api import Services, StoreError, Undelivered, nonce
from bot.ui.screen import Screen
from cogs.kodo.screens import run_of, shown
from rules.kodo.moves import Foul, TooShort, TooSoon
from rules.kodo.options import BaseKodoOptions

QUIET_SECONDS = 60
SPEAKERS_REMEMBERED = 20_000
THE_CHANNEL = 0
FOUL_MARK = "🚫"


@dataclass(slots=True)
class Speaker:
    miss: str = ""
    """Why their last keyword did not count, if it did not."""
    answered_at: float = -inf
    explained: frozenset[type[Exception]] = frozenset()


def foul_text(foul: Foul) -> str:
    repeated = "it" if len(foul.run) == 1 else run_of(foul.run)
    return f"{FOUL_MARK} **{shown(foul.run[-1])}** is a foul: {repeated} has been said before."


class Referee:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._speakers = LRUCache[tuple[int, int], Speaker](SPEAKERS_REMEMBERED)

    def speaker(self, table_id: int, user_id: int) -> Speaker:
        return self._speakers.setdefault((table_id, user_id), Speaker())

    async def answer(self, table_id: int, message: discord.Message, fault: Exception, options: BaseKodoOptions) -> None:
        """Answers each speaker's fouls at most once a minute.

        Chat is often too short or too soon by chance, so a channel or a hidden game's player is told of each once.
        """
        now, sender = self._services.host.now(), self._services.sender
        speaker = self.speaker(table_id, message.author.id)
        if isinstance(fault, TooShort | TooSoon):
            audience = speaker if options.hidden else self.speaker(table_id, THE_CHANNEL)
            if options.fouls != "tell" or type(fault) in audience.explained:
                return
            audience.explained |= {type(fault)}
            in_words = True
        elif options.fouls == "silent" or now - speaker.answered_at < QUIET_SECONDS:
            return
        else:
            in_words = isinstance(fault, StoreError) or (speaker.answered_at == -inf and options.fouls == "tell")
            speaker.answered_at = now
        screen = Screen([speaker.miss])
        with suppress(Undelivered):  # Status still tells why.
            if options.hidden:
                await sender.send_dm(message.author.id, screen, nonce(message.id, "foul"))
            elif in_words:
                await sender.send(message.channel.id, screen, nonce(message.id, "foul"), reply_to=message.id)
            else:
                await sender.react(message.channel.id, message.id, FOUL_MARK)

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._speakers if key[1] == user_id]:
            del self._speakers[key]
