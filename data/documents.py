"""What a game keeps for a user beyond any table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from data.database import Batch, Database, placeholders

ModelT = TypeVar("ModelT", bound=BaseModel)


@dataclass(frozen=True)
class Documents(Generic[ModelT]):
    """This stores one kind of document for each user.

    A user's documents go when they delete their data, so a body must name nobody else.
    """

    kind: str
    model: type[ModelT]

    async def of(self, database: Database, user_id: int) -> dict[str, ModelT]:
        """One that cannot be read is left out. It is still exported, and saving over it mends it."""
        sql = "SELECT key, body FROM documents WHERE user_id = $1 AND kind = $2 ORDER BY key"
        rows = await database.fetch(lambda *row: row, sql, user_id, self.kind)
        return {key: found for key, body in rows if (found := self._read(database, user_id, key, body)) is not None}

    async def with_keys(self, database: Database, keys: Sequence[str]) -> dict[str, list[ModelT]]:
        """Returns every user's documents with each of these keys."""
        documents: dict[str, list[ModelT]] = {key: [] for key in keys}
        sql = f"""
            SELECT user_id, key, body FROM documents
            WHERE key IN ({placeholders(len(keys))}) AND kind = ${len(keys) + 1} ORDER BY user_id
        """
        for user_id, key, body in await database.fetch(lambda *row: row, sql, *keys, self.kind) if keys else ():
            if (found := self._read(database, user_id, key, body)) is not None:
                documents[key].append(found)
        return documents

    def put(self, batch: Batch, user_id: int, key: str, document: ModelT) -> None:
        sql = """
            INSERT INTO documents (user_id, kind, key, body) VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, kind, key) DO UPDATE SET body = excluded.body
        """
        batch.add(sql, user_id, self.kind, key, document.model_dump_json())

    def delete(self, batch: Batch, user_id: int, key: str) -> None:
        batch.add("DELETE FROM documents WHERE user_id = $1 AND kind = $2 AND key = $3", user_id, self.kind, key)

    def delete_with_key(self, batch: Batch, key: str) -> None:
        """Deletes every user's document with this key."""
        batch.add("DELETE FROM documents WHERE kind = $1 AND key = $2", self.kind, key)

    def _read(self, database: Database, user_id: int, key: str, body: str) -> ModelT | None:
        try:
            return self.model.model_validate_json(body)
        except ValidationError:
            database.set_aside.add("document", f"{self.kind} {key} of user {user_id}", "it cannot be read")
            return None
