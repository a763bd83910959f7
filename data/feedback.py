"""What players thought of their finished games."""

from typing import NamedTuple

from data.database import Database


class Feedback(NamedTuple):
    """This is one player's opinion of one game. It does not say whose."""

    fun: int | None = None
    fair: int | None = None
    comment: str = ""


class Comment(NamedTuple):
    """This is a comment, with the rules of the game that it is about."""

    text: str
    rules_version: int
    options: str


async def find(database: Database, table_id: int, user_id: int) -> Feedback:
    sql = "SELECT fun, fair, comment FROM feedback WHERE table_id = $1 AND user_id = $2"
    return await database.first(Feedback, sql, table_id, user_id) or Feedback()


async def save(database: Database, table_id: int, user_id: int, feedback: Feedback) -> None:
    """Replaces their earlier feedback. Nothing is kept if it is empty, or if they have deleted their data meanwhile."""
    if feedback == Feedback():
        await database.write("DELETE FROM feedback WHERE table_id = $1 AND user_id = $2", table_id, user_id)
        return
    sql = """
        INSERT INTO feedback (table_id, user_id, fun, fair, comment)
        SELECT table_id, user_id, $3, $4, $5 FROM seats WHERE table_id = $1 AND user_id = $2
        ON CONFLICT (table_id, user_id) DO UPDATE SET fun = $3, fair = $4, comment = $5
    """
    await database.write(sql, table_id, user_id, *feedback)


async def comments(database: Database, guild_id: int, game: str) -> list[Comment]:
    """They are sorted by their text, since the order of writing would hint at their writers."""
    sql = """
        SELECT comment, rules_version, options FROM tables JOIN feedback ON table_id = id
        WHERE guild_id = $1 AND game = $2 AND ended_at IS NOT NULL AND comment <> '' ORDER BY comment, options
    """
    return await database.fetch(Comment, sql, guild_id, game)
