"""The rows that this process could not use. Each stays in the database as it is."""

import logging
from typing import Literal, TypeAlias

log = logging.getLogger(__name__)

Kind: TypeAlias = Literal["table", "settings", "document", "timer"]


class SetAside:
    """This logs each damaged row once, and counts them for the metrics."""

    def __init__(self) -> None:
        self._keys: dict[Kind, set[str]] = {"table": set(), "settings": set(), "document": set(), "timer": set()}

    def add(self, kind: Kind, key: object, reason: str) -> None:
        """Neither `key` nor `reason` may quote what the row holds, since that can be a secret."""
        if not self.holds(kind, key):
            self._keys[kind].add(str(key))
            log.warning("Set aside %s %s: %s.", kind, key, reason)

    def discard(self, kind: Kind, key: object) -> None:
        self._keys[kind].discard(str(key))

    def holds(self, kind: Kind, key: object) -> bool:
        return str(key) in self._keys[kind]

    def counts(self) -> dict[Kind, int]:
        return {kind: len(keys) for kind, keys in self._keys.items()}
