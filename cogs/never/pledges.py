"""Pledges as they are stored: with their owner, apart from any table, each with two reminders."""

from pydantic import BaseModel

from bot.api import DAY, Batch, Documents, timers

NEARLY_DUE, DUE = "pledge nearly due", "pledge due"
"""The kinds of timer. Both have the pledge's key."""
CHEER_STRUCK = "cheer struck"
"""The kind of timer that takes a struck statement out of its cheer. Its key is the channel, message and language."""
LONGEST_NOTICE = 2 * DAY


class Pledge(BaseModel):
    """This is a promise to do something by a deadline."""

    words: str
    """What followed “never”, unless it is whole."""
    is_whole: bool = False
    days: int
    due: float
    guild_id: int
    channel_id: int
    language: str = "en"
    """Of its table. Its cheer is in the same."""
    kept: str | None = None
    """How: `done` or `progress`."""
    cheered: bool = False
    cheer_id: int | None = None
    """The message that cheered it, which quotes its words."""


class Offer(BaseModel):
    """This is an offer to help with a pledge. It has the pledge's key, but is stored with the helper's data."""

    name: str
    """The helper's, as it was at the table. A withdrawn offer has none, and stays so that the owner is told once."""


PLEDGES = Documents("pledge", Pledge)
OFFERS = Documents("offer of help", Offer)


def pledge_key(table_id: int, statement_number: int) -> str:
    return f"{table_id}-{statement_number}"


def save(batch: Batch, user_id: int, key: str, pledge: Pledge) -> None:
    """An open pledge's reminders are set afresh, and a kept one's are dropped with its offers."""
    PLEDGES.put(batch, user_id, key, pledge)
    if pledge.kept:
        OFFERS.delete_with_key(batch, key)
    notice = min(LONGEST_NOTICE, pledge.days * DAY / 2)
    for kind, due in ((NEARLY_DUE, pledge.due - notice), (DUE, pledge.due)):
        if pledge.kept:
            timers.cancel(batch, kind, key)
        else:
            timers.put(batch, kind, key, due, guild_id=pledge.guild_id, user_id=user_id)


def drop(batch: Batch, user_id: int, key: str) -> None:
    PLEDGES.delete(batch, user_id, key)
    OFFERS.delete_with_key(batch, key)
    for kind in (NEARLY_DUE, DUE):
        timers.cancel(batch, kind, key)


def strike_cheer(batch: Batch, pledge: Pledge, now: float) -> None:
    if pledge.cheer_id:
        key = f"{pledge.channel_id}:{pledge.cheer_id} {pledge.language}"
        timers.put(batch, CHEER_STRUCK, key, now, guild_id=pledge.guild_id)
