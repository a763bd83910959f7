"""Which slash commands Discord was last given."""

from data.database import Database


async def synced_digest(database: Database, application_id: int) -> str | None:
    return await database.first(str, "SELECT digest FROM synced_commands WHERE application_id = $1", application_id)


async def save_digest(database: Database, application_id: int, digest: str) -> None:
    sql = """
        INSERT INTO synced_commands (application_id, digest) VALUES ($1, $2)
        ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest
    """
    await database.write(sql, application_id, digest)
