"""Bounds how many of the bot's requests one person can spend."""

from collections.abc import Callable, Hashable, Iterator
from itertools import count

from cachetools import TTLCache

WINDOW_SECONDS = 60
KEYS_REMEMBERED = 10_000


class Throttle:
    """This counts the uses of each key, in the minute that starts with its first."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._counters: TTLCache[Hashable, Iterator[int]] = TTLCache(KEYS_REMEMBERED, WINDOW_SECONDS, now)

    def use(self, key: Hashable) -> int:
        """Returns how many uses there have been, with this one."""
        return next(self._counters.setdefault(key, count(1)))
