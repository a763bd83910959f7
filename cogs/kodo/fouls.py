"""Keywords that did not count: why, and how little to say about it."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import discord
from cachetools import LRUCache

from bot.api import Services, StoreError, Undelivered, nonce
from bot.ui.screen import Screen
from bot.ui.text import escaped
from cogs.kodo.screens import run_of, shown
from rules.core.i18n import N_, Language, tr, using_language
from rules.kodo.moves import Foul, Miss, TooShort, TooSoon
from rules.kodo.options import BaseKodoOptions

QUIET_SECONDS = 60
SPEAKERS_REMEMBERED = 20_000
THE_CHANNEL = 0
FOUL_MARK = "🚫"


@dataclass(slots=True)
class Speaker:
    """This is what the referee remembers of one person at one table. None of it is stored."""

    miss: Miss | str = ""
    """Why their last keyword did not count, if it did not. A text is one of our own, in English."""
    answered_at: float = -inf
    explained: frozenset[type[Exception]] = frozenset()

    def miss_text(self) -> str:
        if isinstance(self.miss, Foul):
            return foul_text(self.miss)
        return escaped(str(self.miss)) if isinstance(self.miss, Miss) else self.miss and tr(self.miss)


def foul_text(foul: Foul) -> str:
    if len(foul.run) == 1:
        message = N_("**{keyword}** is a foul: it has been said before.")
    else:
        message = N_("**{keyword}** is a foul: {run} has been said before.")
    return f"{FOUL_MARK} {tr(message, keyword=shown(foul.run[-1]), run=run_of(foul.run))}"


class Referee:
    """This remembers why keywords did not count, and decides which of them to answer."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._speakers = LRUCache[tuple[int, int], Speaker](SPEAKERS_REMEMBERED)

    def speaker(self, table_id: int, user_id: int) -> Speaker:
        return self._speakers.setdefault((table_id, user_id), Speaker())

    async def answer(
        self, table_id: int, message: discord.Message, fault: Exception, options: BaseKodoOptions, language: Language
    ) -> None:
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
        if options.hidden:
            with suppress(StoreError):  # The table's language will do.
                language = await self._services.host.readers.language_of(message.author.id)
        with using_language(language):
            screen = Screen([speaker.miss_text()])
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
