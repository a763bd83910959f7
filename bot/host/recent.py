"""Bounded caches."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class Recent(Generic[KeyT, ValueT]):
    """Forgets what was used longest ago."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: OrderedDict[KeyT, ValueT] = OrderedDict()

    def __contains__(self, key: KeyT) -> bool:
        return key in self._items

    def __len__(self) -> int:
        return len(self._items)

    def get(self, key: KeyT) -> ValueT | None:
        if key in self._items:
            self._items.move_to_end(key)
        return self._items.get(key)

    def put(self, key: KeyT, value: ValueT) -> None:
        self._items[key] = value
        self._items.move_to_end(key)
        if len(self._items) > self._size:
            self._items.popitem(last=False)

    def drop(self, key: KeyT) -> None:
        self._items.pop(key, None)

    def drop_where(self, unwanted: Callable[[KeyT, ValueT], bool]) -> None:
        self._items = OrderedDict(item for item in self._items.items() if not unwanted(*item))


class Weighed(Generic[KeyT, ValueT]):
    """Like `Recent`, for values that differ in size. The newest is kept however heavy it is."""

    def __init__(self, most_weight: int) -> None:
        self._room = most_weight
        self._items: OrderedDict[KeyT, tuple[ValueT, int]] = OrderedDict()

    def get(self, key: KeyT) -> ValueT | None:
        if key not in self._items:
            return None
        self._items.move_to_end(key)
        return self._items[key][0]

    def put(self, key: KeyT, value: ValueT, weight: int) -> None:
        self.drop(key)
        self._room -= weight
        while self._room < 0 and self._items:
            self.drop(next(iter(self._items)))
        self._items[key] = value, weight

    def drop(self, key: KeyT) -> None:
        if item := self._items.pop(key, None):
            self._room += item[1]
