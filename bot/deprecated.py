"""Released names that have no exact successor. Only `bot.forwards` leads here."""

from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

from bot.interactions import policy
from bot.interactions.reply import Reply
from bot.interactions.services import HasServices

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class Recent(LRUCache[KeyT, ValueT], Generic[KeyT, ValueT]):
    """This is the first release's cache. Use `cachetools.LRUCache` in its place."""

    def __init__(self, size: int) -> None:
        super().__init__(size)

    def put(self, key: KeyT, value: ValueT) -> None:
        self[key] = value

    def drop(self, key: KeyT) -> None:
        self.pop(key, None)

    def drop_where(self, unwanted: Callable[[KeyT, ValueT], bool]) -> None:
        for key in [key for key, value in self.items() if unwanted(key, value)]:
            del self[key]


async def check_lobby(bot: HasServices, reply: Reply, table_id: int, *, starting: bool) -> None:
    await policy.check_lobby(bot.services, reply, table_id, starting=starting)
