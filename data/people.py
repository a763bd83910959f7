"""What is kept about a person apart from any table."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from data.database import Database, placeholders

Preference: TypeAlias = Literal["dm_channel_id", "pings", "heard", "dms", "alerts_by_dm"]


class Preferences(NamedTuple):
    """This holds a person's choices about pings, DMs and chat, and the id of their DM channel."""

    dm_channel_id: int | None = None
    pings: int = 1
    heard: int = 1
    """Whether games that listen to chat may count what they say."""
    dms: int = 1
    """Whether the bot may write to them first."""
    alerts_by_dm: int = 0
    """Whether they are told of their move by DM, even where they have no hand."""


class LanguageChoice(NamedTuple):
    """This holds the language that a person chose, and the one that Discord last reported if it is not English."""

    chosen: str | None = None
    reported: str | None = None


async def preferences(database: Database, user_id: int) -> Preferences:
    sql = "SELECT dm_channel_id, pings, heard, dms, alerts_by_dm FROM people WHERE user_id = $1"
    return await database.first(Preferences, sql, user_id) or Preferences()


async def open_to_pings(database: Database, user_ids: list[int]) -> list[int]:
    return [user_id for user_id in user_ids if (await preferences(database, user_id)).pings]


async def wanting_alerts_by_dm(database: Database, user_ids: Iterable[int]) -> set[int]:
    return {user_id for user_id in user_ids if (await preferences(database, user_id)).alerts_by_dm}


async def prefer(database: Database, user_id: int, column: Preference, value: int) -> None:
    sql = f"INSERT INTO people (user_id, {column}) VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET {column} = $2"
    await database.write(sql, user_id, int(value))


async def languages(database: Database, user_ids: list[int]) -> dict[int, LanguageChoice]:
    def read(user_id: int, chosen: str | None, reported: str | None) -> tuple[int, LanguageChoice]:
        return user_id, LanguageChoice(chosen, reported)

    sql = f"SELECT user_id, language, locale FROM people WHERE user_id IN ({placeholders(len(user_ids))})"
    stored = await database.fetch(read, sql, *user_ids) if user_ids else []
    return dict.fromkeys(user_ids, LanguageChoice()) | dict(stored)


async def save_language(database: Database, user_id: int, choice: LanguageChoice) -> None:
    sql = """
        INSERT INTO people (user_id, language, locale) VALUES ($1, $2, $3)
        ON CONFLICT (user_id) DO UPDATE SET language = $2, locale = $3
    """
    await database.write(sql, user_id, *choice)
