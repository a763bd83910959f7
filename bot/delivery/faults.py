"""What each of Discord's errors means for the message that met it."""

from enum import Enum, auto

import aiohttp
import discord

from bot import metrics

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)


class Fate(Enum):
    LATER = auto()
    """It will pass: try again."""
    POST_ANEW = auto()
    """The message is gone or cannot be edited, but a new one would do."""
    SHUT_OUT = auto()
    """Nothing can be sent there until somebody changes something."""
    REJECTED = auto()
    """This content will never be accepted."""


_FATES = {
    **dict.fromkeys((40003, 40004, 20028, 20029, 130000), Fate.LATER),
    **dict.fromkeys((10008, 30046, 50083), Fate.POST_ANEW),
    **dict.fromkeys((50007, 50278, 10003, 10004, 10007, 10013, 50001, 50013, 160005, 40058, 50008), Fate.SHUT_OUT),
    **dict.fromkeys((200000, 200001, 240000, 20009, 90001, 30010, 160002), Fate.REJECTED),
}
_OUR_FAULT = (50035, 50006, 40005, 50045)


class Undelivered(Exception):
    def __init__(self, fate: Fate, reason: str, *, is_bug: bool = False) -> None:
        super().__init__(reason)
        self.fate, self.is_bug = fate, is_bug
        metrics.UNDELIVERED.labels(fate.name.lower()).inc()

    @classmethod
    def because(cls, error: Exception) -> "Undelivered":
        if not isinstance(error, discord.HTTPException):
            return cls(Fate.LATER, describe(error))
        if error.status == 429 or error.status >= 500:
            by_status = Fate.LATER
        else:
            by_status = Fate.SHUT_OUT if error.status in (401, 403, 404) else Fate.REJECTED
        return cls(_FATES.get(error.code, by_status), describe(error), is_bug=is_bug(error))


def is_bug(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _OUR_FAULT


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
