"""What each command around the games costs with 100,000 finished tables stored: `python -m benchmarks.history`.

All are in one server of 2,000 players, one of whom sat at a tenth of them. Each figure is the CPU time of the whole
process, so it includes the simulated Discord's share.
"""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.replay import Stored, played
from data import standings, tables
from data.database import Batch, Database
from data.tables import MoveRow, SeatRow, TableRow
from rules.core.game import Entry
from tests.club import Club, Member
from tests.message import Seen

TABLES = 100_000
PLAYERS = 2000
TABLES_A_COMMIT = 2000
ROUNDS = 15
GAMES = ("othello", "life", "poker", "elementism", "exalted", "psywar")


def add_table(batch: Batch, row: TableRow, users: list[int], entries: list[Entry], rng: Random) -> None:
    tables.save(batch, row)
    for seat, user_id in enumerate(users, 1):
        rating = rng.randint(900, 1100)
        seated = SeatRow(user_id, f"Player {user_id}", rating_before=rating, rating_after=rating + rng.randint(-9, 9))
        tables.add_seat(batch, row.id, seat, seated)
    for number, entry in enumerate(entries, 1):
        tables.add_move(batch, row.id, number, MoveRow(*entry, None))
    tables.close_seats(batch, row, {1: (1, "won"), 2: (0, "lost")})
    standings.count_result(batch, row)


async def fill(database: Database, guild_id: int, channel_id: int, regular: int, typical: int) -> None:
    """The typical player's tables, and the newest, hold whole games. The rest hold one move, to save time."""
    games: list[Stored] = [played(key, 2, {}, 1)[0] for key in GAMES]
    rng, others, batch = Random(1), [typical, *range(1, PLAYERS - 1)], Batch()
    for number in range(1, TABLES + 1):
        game, users = games[(TABLES - number) % len(games)], rng.sample(others, 2)
        if number % 10 == 0:
            users[rng.randrange(2)] = regular
        row = TableRow(number, game.rules.key, guild_id, channel_id, game.seed, creator_id=users[0], status="over")
        row.options, row.named, row.asked_at, row.ended_at = game.options.model_dump_json(), 2, number, number
        is_whole = typical in users or number > TABLES - len(games)
        add_table(batch, row, users, game.entries if is_whole else [Entry(2, "resign")], rng)
        if number % TABLES_A_COMMIT == 0:
            await database.commit(batch)
            batch = Batch()
    await database.write("UPDATE tables SET delivered = revision")
    await database.write("UPDATE standings SET rated = won + lost, mu = 25 + (won - lost) / 9.0, sigma = 3")


async def measure(label: str, act: Callable[[], Awaitable[Seen]], rounds: int = ROUNDS) -> None:
    times = []
    for _ in range(rounds):
        start = process_time()
        answer = await act()
        times.append(1000 * (process_time() - start))
        assert "went wrong" not in answer.text
    print(f"{label:52} median {median(times):7.1f} ms   worst {max(times):7.1f} ms", flush=True)


async def run(club: Club) -> None:
    regular, typical = club.member("Regular", moderator=True), club.member("Typical")
    await fill(club.bot.services.database, club.guild.id, club.channel.id, regular.id, typical.id)
    await measure("/leaderboard", lambda: regular.slash("leaderboard"))
    await measure("/leaderboard game", lambda: typical.slash("leaderboard", game="poker"))
    await measure("/leaderboard, all games of all time", lambda: typical.slash("leaderboard", period="all"))
    await measure("/leaderboard, champions", lambda: typical.slash("leaderboard", period="champions"))
    await measure("/stats with its chart, 10,000 games", lambda: regular.slash("stats"))
    await measure("/stats against another player", lambda: typical.slash("stats", player=regular))
    await measure("/history", lambda: regular.slash("history"))
    await measure("/history game, never played", lambda: regular.slash("history", game="kodo"))
    await measure("/history player game, 10,000 games", lambda: regular.slash("history", player=regular, game="poker"))
    page = await regular.slash("history")
    await measure("/history, an older page", lambda: regular.press(page, "Older"))
    for game in GAMES:
        await measure_replay(club, game)
    await measure("/settings", lambda: regular.slash("settings"))
    await measure("/privacy", lambda: regular.slash("privacy"))
    await club.play("psywar", regular, typical)
    await measure("/table propose", lambda: regular.slash("table propose"))
    await measure_privacy(typical, "about 90 games")
    await measure_privacy(regular, "10,000 games")


async def measure_privacy(member: Member, label: str) -> None:
    privacy = await member.slash("privacy")
    await measure(f"Export mine, {label}", lambda: member.press(privacy, "Export"), 3)
    await member.press(privacy, "Delete mine")
    await measure(f"Delete mine, to the end, {label}", lambda: member.press(privacy, "Delete my"), 1)


async def measure_replay(club: Club, game: str) -> None:
    viewer = club.member("Viewer")
    replay = await viewer.press(await viewer.slash("history", game=game), "Open")
    await viewer.press(replay, "Last")
    await measure(f"A late step of {game}", lambda: viewer.press(replay, "Previous"), 3)
    if replay.offers("GIF"):
        await measure(f"A GIF of {game}", lambda: viewer.press(replay, "GIF"), 1)


async def main() -> None:
    with TemporaryDirectory() as folder:
        club = Club(Path(folder) / "huzzah.db")
        await club.open()
        try:
            await run(club)
        finally:
            await club.close()


if __name__ == "__main__":
    asyncio.run(main())
