"""Cards and dice that anyone can check once the table's seed is shown."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rules.core.refusals import Illegal
from rules.core.words import excerpt

ItemT = TypeVar("ItemT")


def seed_hash(seed: str) -> str:
    """What is shown at the start of a table, to commit to its hexadecimal seed."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Chance:
    """This draws a game's cards and dice from the table's seed, so that a replay draws the same."""

    def __init__(self, seed: str = "", fixed: Mapping[str, Sequence[str]] | None = None) -> None:
        self._key = bytes.fromhex(seed)
        self._fixed = fixed or {}
        self._drawn: Counter[str] = Counter()

    def rewound(self) -> "Chance":
        """Returns another that makes the same draws, from the first."""
        return Chance(self._key.hex(), self._fixed)

    def draw(self, stream: str, pool: Sequence[ItemT], spelling: Callable[[str], str] = str) -> ItemT:
        """The stream's next item, from a pool in its documented order. The caller takes it out of the pool.

        `spelling` turns an item that a record fixes into the form that `str(item)` has.
        """
        number = self._drawn[stream]
        self._drawn[stream] += 1
        fixed = self._fixed.get(stream, ())
        if number >= len(fixed):
            digest = hmac.digest(self._key, f"{stream}:{number}".encode(), "sha256")
            return pool[int.from_bytes(digest) % len(pool)]
        wanted = spelling(fixed[number].strip()).casefold()
        for item in pool:
            if str(item).casefold() == wanted:
                return item
        raise Illegal(f"Draw {number + 1} of {stream} is {excerpt(fixed[number])}, which is not there to be drawn.")
