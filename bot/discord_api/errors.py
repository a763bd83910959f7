"""What each of Discord's errors means for the message that met it."""

from enum import Enum, auto

import aiohttp
import discord

from bot import metrics

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)
TOO_MANY_DMS, FLAGGED_AS_SPAM, UNKNOWN_CHANNEL = 40003, 20026, 10003


class FailureAction(Enum):
    """This says what to do about a request that failed. The names are also labels of a metric."""

    LATER = auto()
    """It will pass: try again."""
    POST_ANEW = auto()
    """The message is gone or cannot be edited, but a new one would do."""
    SHUT_OUT = auto()
    """Nothing can be sent there until somebody changes something."""
    REJECTED = auto()
    """This content will never be accepted."""


_ACTIONS = {
    **dict.fromkeys((TOO_MANY_DMS, FLAGGED_AS_SPAM, 40004, 20028, 20029, 130000), FailureAction.LATER),
    **dict.fromkeys((10008, 30046, 50083), FailureAction.POST_ANEW),
    **dict.fromkeys(
        (50007, 50278, UNKNOWN_CHANNEL, 10004, 10007, 10013, 50001, 50013, 160005, 40058, 50008), FailureAction.SHUT_OUT
    ),
    **dict.fromkeys((200000, 200001, 240000, 20009, 90001, 30010, 160002), FailureAction.REJECTED),
}
_OUR_FAULT = (50035, 50006, 40005, 50045)


class Undelivered(Exception):
    """A request to Discord failed, and `action` says what to do about it."""

    def __init__(
        self, fate: FailureAction, reason: str, *, is_bug: bool = False, code: int = 0, retry_after: float = 0
    ) -> None:
        super().__init__(reason)
        self.action, self.is_bug, self.code, self.retry_after = fate, is_bug, code, retry_after
        metrics.UNDELIVERED.labels(fate.name.lower()).inc()

    @classmethod
    def because(cls, error: Exception) -> "Undelivered":
        if isinstance(error, discord.RateLimited):
            return cls(FailureAction.LATER, str(error), retry_after=error.retry_after)
        if not isinstance(error, discord.HTTPException):
            return cls(FailureAction.LATER, describe(error))
        if error.status == 429 or error.status >= 500:
            by_status = FailureAction.LATER
        else:
            by_status = FailureAction.SHUT_OUT if error.status in (401, 403, 404) else FailureAction.REJECTED
        return cls(_ACTIONS.get(error.code, by_status), describe(error), is_bug=is_bug(error), code=error.code)


def is_bug(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _OUR_FAULT


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
