"""The units that a table's delivery is split into, so that no message waits for another."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, TypeAlias

from bot.discord_api.pacing import Priority

Target: TypeAlias = tuple[Literal["announcements", "board", "hand", "panel", "old messages"], int]
"""What a job writes to, with the seat of a hand or the user of a panel. A target has one job at a time."""

ANNOUNCEMENTS: Target = ("announcements", 0)
BOARD: Target = ("board", 0)
OLD_MESSAGES: Target = ("old messages", 0)


class Job(NamedTuple):
    """This brings one target up to date with the table as it was when the job was made."""

    run: Callable[[], Awaitable[bool | None]]
    """Returns True if the table should be looked at again afterwards."""
    priority: Priority
    needs_permit: bool = True
    """False if it expects to spend none of the rate limit, or waits in a queue of its own."""
    not_before: float = 0
