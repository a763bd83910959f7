"""Keywords that did not count: why, and how little to say about it."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import discord

from bot.app import Huzzah
from bot.delivery.faults import Undelivered
from bot.delivery.post import nonce
from bot.host.recent import Recent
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
    def __init__(self, bot: Huzzah) -> None:
        self._bot = bot
        self._speakers = Recent[tuple[int, int], Speaker](SPEAKERS_REMEMBERED)
        bot.host.forgetters.append(self._forget)

    def speaker(self, table_id: int, user_id: int) -> Speaker:
        speaker = self._speakers.get((table_id, user_id)) or Speaker()
        self._speakers.put((table_id, user_id), speaker)
        return speaker

    async def answer(
        self, message: discord.Message, speaker: Speaker, options: BaseKodoOptions, *, in_words: bool
    ) -> None:
        """At most once a minute for each speaker."""
        now, post = self._bot.host.now(), self._bot.post
        if options.fouls == "silent" or now - speaker.answered_at < QUIET_SECONDS:
            return
        is_first, speaker.answered_at = speaker.answered_at == -inf, now
        screen = Screen([speaker.miss])
        with suppress(Undelivered):  # Status still tells why.
            if options.hidden:
                await post.send_dm(message.author.id, screen, nonce(message.id, "foul"))
            elif in_words or (is_first and options.fouls == "tell"):
                await post.send(message.channel.id, screen, nonce(message.id, "foul"), reply_to=message.id)
            else:
                await post.react(message.channel.id, message.id, FOUL_MARK)

    def _forget(self, user_id: int) -> None:
        self._speakers.drop_where(lambda key, _: key[1] == user_id)
