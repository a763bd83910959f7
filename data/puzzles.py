"""Each day's puzzle, and each person's tries at it."""

from datetime import date
from typing import NamedTuple

from data.database import Batch, Database
from rules.core.puzzle import Puzzle


class Attempt(NamedTuple):
    """This is how far one person has come with one day's puzzle."""

    tries: tuple[str, ...] = ()
    draft: str = ""
    solved_at: float | None = None
    guild_id: int | None = None
    """The server where it was solved."""


class Solver(NamedTuple):
    """This is somebody who solved a puzzle, with the number of tries that they took."""

    user_id: int
    tries: int


async def find(database: Database, day: date) -> Puzzle | None:
    return await database.first(Puzzle.model_validate_json, "SELECT body FROM puzzles WHERE day = $1", str(day))


async def keep(database: Database, day: date, puzzle: Puzzle) -> Puzzle:
    """Returns the day's puzzle, which is another if some process has stored one first."""
    sql = "INSERT INTO puzzles (day, body) VALUES ($1, $2) ON CONFLICT (day) DO NOTHING"
    await database.write(sql, str(day), puzzle.model_dump_json())
    return await find(database, day) or puzzle


async def attempt(database: Database, user_id: int, day: date) -> Attempt:
    def read(tries: str, draft: str, solved_at: float | None, guild_id: int | None) -> Attempt:
        return Attempt(tuple(tries.splitlines()), draft, solved_at, guild_id)

    sql = "SELECT tries, draft, solved_at, guild_id FROM puzzle_attempts WHERE user_id = $1 AND day = $2"
    return await database.first(read, sql, user_id, str(day)) or Attempt()


async def save(database: Database, user_id: int, day: date, before: Attempt, after: Attempt) -> None:
    """Raises `Conflict` rather than undo a try that another process has stored since `before` was read."""
    sql = """
        INSERT INTO puzzle_attempts (user_id, day, tries, draft, solved_at, guild_id) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (user_id, day) DO UPDATE SET tries = $3, draft = $4, solved_at = $5, guild_id = $6
        WHERE puzzle_attempts.tries = $7
    """
    batch = Batch()
    batch.guard(sql, user_id, str(day), "\n".join(after.tries), *after[1:], "\n".join(before.tries))
    await database.commit(batch)


async def streak(database: Database, user_id: int, day: date) -> int:
    """Returns how many days in a row they have solved, ending with this one."""
    sql = "SELECT day FROM puzzle_attempts WHERE user_id = $1 AND day <= $2 AND solved_at IS NOT NULL ORDER BY day DESC"
    solved = await database.fetch(date.fromisoformat, sql, user_id, str(day))
    return sum((day - earlier).days == place for place, earlier in enumerate(solved))


async def solvers(database: Database, guild_id: int, day: date) -> list[Solver]:
    """Returns those who solved it in this server: the fewest tries first, and among those the earliest."""
    sql = "SELECT user_id, tries FROM puzzle_attempts WHERE guild_id = $1 AND day = $2 ORDER BY solved_at"
    found = await database.fetch(lambda user, tries: Solver(user, len(tries.splitlines())), sql, guild_id, str(day))
    return sorted(found, key=lambda solver: solver.tries)
