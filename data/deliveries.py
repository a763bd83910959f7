"""How much of each table Discord has been shown, and in which messages."""

from typing import NamedTuple

from data.database import Batch, Database
from data.shards import Shards


class Delivery(NamedTuple):
    """This says how much of one table Discord has been shown, and in which messages."""

    guild_id: int
    revision: int
    delivered: int
    screens: str


async def load(database: Database, table_id: int) -> Delivery | None:
    sql = "SELECT guild_id, revision, delivered, screens FROM tables WHERE id = $1"
    return await database.first(Delivery, sql, table_id)


def save(batch: Batch, table_id: int, delivered: int, board_id: int | None, screens: str) -> None:
    sql = "UPDATE tables SET delivered = $2, board_id = $3, screens = $4 WHERE id = $1"
    batch.add(sql, table_id, delivered, board_id, screens)


async def behind(database: Database, shards: Shards) -> list[int]:
    return await database.fetch(int, f"SELECT id FROM tables WHERE delivered < revision AND {shards.condition}")
