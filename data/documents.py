"""What a game keeps for a user beyond any table."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from data.database import Batch, Database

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
        documents = {}
        for key, body in await database.fetch(lambda *row: row, sql, user_id, self.kind):
            try:
                documents[key] = self.model.model_validate_json(body)
            except ValidationError:
                database.set_aside.add("document", f"{self.kind} {key} of user {user_id}", "it cannot be read")
        return documents

    def put(self, batch: Batch, user_id: int, key: str, document: ModelT) -> None:
        sql = """
            INSERT INTO documents (user_id, kind, key, body) VALUES ($1, $2, $3, $4)
            ON CONFLICT (user_id, kind, key) DO UPDATE SET body = excluded.body
        """
        batch.add(sql, user_id, self.kind, key, document.model_dump_json())

    def delete(self, batch: Batch, user_id: int, key: str) -> None:
        batch.add("DELETE FROM documents WHERE user_id = $1 AND kind = $2 AND key = $3", user_id, self.kind, key)
