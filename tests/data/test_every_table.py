"""Export, deletion, backup and `migrate`, checked against the schema itself.

A new table or kind of document fails here until `lived_in` fills it and `ON_THE_PRIVACY_PAGE` lists it.
"""

import json
import sys
from pathlib import Path

import pytest

from bot.host.progress import DAY
from bot.ops.backups import back_up, copy_to_postgres
from data import departures
from data.connect import open_database
from data.documents import Documents
from data.shards import Shards
from data.sqlite import Sqlite
from tests.cogs.common.deeds import beat, resign
from tests.cogs.never.turns import turn
from tests.puzzles import KODO, attempt, set_puzzle

ON_THE_PRIVACY_PAGE = {
    "tables": "ids of servers, channels",
    "seats": "display name at each table",
    "moves": "Your moves",
    "timers": "reminders",
    "people": "your choices in `/privacy`",
    "servers": "settings and variants",
    "standings": "streaks and ratings",
    "rivalries": "totals against each opponent",
    "puzzle_attempts": "tries at each daily puzzle",
    "index_messages": "the bot's own messages",
    "events": "Each server's events",
    "entrants": "each event that you enter",
    "pairings": "result in each round",
    "feedback": "fun and fair",
    "searches": "place in a server's queue",
    "game_alerts": "games that you want alerts for",
    # These are the kinds of row in `documents`.
    "pledge": "Your pledges",
    "offer of help": "offers of help",
    "exalted-sheet": "Exalted Go sheet",
    "lesson": "place in each lesson",
}
ABOUT_NOBODY = {"synced_commands", "turns", "heartbeats", "outages", "puzzles"}

PERSON_IDS = {"user_id", "creator_id", "rival_id"}
OTHER_IDS = {
    *("id", "application_id", "shard_id", "guild_id", "channel_id", "dm_channel_id", "table_id", "event_id"),
    *("match_id", "board_id", "message_id", "standings_id", "podium_id", "listing_id"),
}
EXPORTED_AS = {"entrants": "events"}
NOT_EXPORTED = {"seats": {"level", "draft_decision"}, "entrants": {"level"}, "timers": {"token", "failures"}}


@pytest.fixture
async def layouts(migrated_sqlite):
    async with await Sqlite.open(Path(migrated_sqlite)) as database:
        return await database.layout()


@pytest.fixture
def zed(club):
    return club.member("Zebedee", moderator=True)


@pytest.fixture
async def lived_in(club, zed, bob, cy, seated_as_they_join):
    """Zebedee uses everything that stores anything. Each word that they type is “marmots”."""
    calm = await zed.press(await zed.slash("settings"), "Calm channel")
    index = club.guild.create_text_channel("index")
    await zed.actor.select(calm.message, [index], custom_id="settings-set-calm:index")
    await beat(club, zed, bob)
    panel = await zed.press(await zed.press(club.result, "How was it?"), "Your comment")
    await zed.submit(panel, comment="marmots")

    await club.play("never", zed, bob)
    await turn(club, zed, "juggled marmots", {bob: "I have"})
    await turn(club, bob, "flown", {zed: "I have"})
    await zed.press(club.board, "Offer help")
    await resign(bob)

    draft = await zed.submit(await zed.slash("event create"), games=["othello"])
    panel, standings = await zed.press(draft, "Publish"), club.messages()[-1]
    for member in (zed, bob, cy):
        await member.press(standings, "Sign up")
    await zed.press(panel, "Start now")
    await resign(bob)

    puzzle = await set_puzzle(club, KODO)
    await attempt(zed, await zed.slash("puzzle"), puzzle, puzzle.answer)
    await zed.submit(await zed.press(await zed.slash("exalted sheet"), "Skills"), go=["7"])
    await zed.press(await zed.slash("learn", game="psywar"), "Truce")
    await zed.pick(await zed.press(await zed.slash("play"), "Alerts"), "Battle Poker")
    await zed.slash("play", game="poker", pace="slow")
    await zed.press(await zed.slash("privacy"), "Turn off")


async def contents(database, layouts):
    return {
        table: sorted(await database.fetch(lambda *row: repr(row), f"SELECT {', '.join(columns)} FROM {table}"))
        for table, columns, _ in layouts
    }


async def holding(club, layouts, *texts):
    """Returns the names of the tables that have any of these anywhere in them."""
    stored = await contents(club.bot.services.database, layouts)
    return {table for table, rows in stored.items() if any(str(text) in row for text in texts for row in rows)}


def kinds_of_document():
    modules = [module for name, module in sys.modules.items() if name.startswith(("bot.", "cogs."))]
    return {each.kind for module in modules for each in vars(module).values() if isinstance(each, Documents)}


async def test_the_privacy_page_lists_every_table_and_kind_of_document(club, layouts):
    tables = {layout.table for layout in layouts} - ABOUT_NOBODY - {"documents"}
    assert tables | kinds_of_document() == ON_THE_PRIVACY_PAGE.keys()
    page = (Path(__file__).parents[2] / "docs/privacy.md").read_text("utf-8")
    assert [words for words in ON_THE_PRIVACY_PAGE.values() if words not in page] == []


async def test_it_is_known_of_every_id_whether_it_names_a_person(layouts):
    ids = {column for layout in layouts for column in layout.columns if column == "id" or column.endswith("_id")}
    assert ids == PERSON_IDS | OTHER_IDS
    assert not [table for table, columns, _ in layouts if table in ABOUT_NOBODY and {*columns} & PERSON_IDS]


@pytest.mark.both_databases
async def test_all_that_names_a_person_is_exported_and_then_deleted(club, lived_in, layouts, zed, cy):
    database = club.bot.services.database
    for table, columns, _ in layouts:
        for column in PERSON_IDS.intersection(columns):
            assert await database.fetch(int, f"SELECT 1 FROM {table} WHERE {column} = $1", zed.id), (table, column)

    exported = json.loads(await (await zed.press(await zed.slash("privacy"), "Export mine")).file())
    assert {row["kind"] for row in exported["documents"]} == kinds_of_document()
    assert exported["tables_opened"]
    traces = zed.id, zed.actor.user.dm_channel.id, zed.name, "marmots"
    for table, columns, _ in layouts:
        if table in await holding(club, layouts, *traces) - {"tables", "moves"}:
            left_out = {*columns} - exported[EXPORTED_AS.get(table, table)][0].keys() - {"user_id"}
            assert left_out == NOT_EXPORTED.get(table, set()), table
    assert "never juggled marmots" in [move["text"] for move in exported["moves"]]
    assert [(row["round"], row["result"]) for row in exported["event_rounds"]] == [(1, "won")]
    assert b'"result": "bye"' in await (await cy.press(await cy.slash("privacy"), "Export mine")).file()

    await zed.press(await zed.press(await zed.slash("privacy"), "Delete mine"), "Delete my data")
    assert await holding(club, layouts, *traces) == set()


async def test_a_departed_server_leaves_only_what_belongs_to_people(club, lived_in, layouts):
    club.env.remove_bot_from(club.guild)
    await club.env.settle()
    await club.restart(down_for=29 * DAY)
    assert await holding(club, layouts, club.guild.id) > {"tables", "events", "searches"}
    await club.wait(DAY + 1)
    stored = await contents(club.bot.services.database, layouts)
    assert {table for table, rows in stored.items() if rows} - ABOUT_NOBODY == {
        "people",
        "documents",
        "puzzle_attempts",
    }
    assert await holding(club, layouts, club.guild.id) == {"documents"}  # A pledge knows where it was made.


@pytest.mark.both_databases
async def test_a_backup_has_every_row_and_so_has_its_move_to_postgres(club, lived_in, layouts, tmp_path, postgres):
    await club.restart(down_for=600)
    database = club.bot.services.database
    await database.write("INSERT INTO turns VALUES ('a turn', 1, 2.5)")
    stored = await contents(database, layouts)
    assert [table for table, rows in stored.items() if not rows] == []

    await back_up(club.database, backup := tmp_path / "backup.db")
    await copy_to_postgres(str(backup), url := postgres.new_database())
    for copy in (str(backup), url):
        async with await open_database(copy) as database:
            assert await contents(database, layouts) == stored


async def test_a_server_that_left_unseen_is_found_from_any_row_of_its_own(club, lived_in, layouts):
    database, beside_another = (
        club.bot.services.database,
        {"seats", "standings", "rivalries", "index_messages", "timers"},
    )
    tables = [table for table, columns, _ in layouts if "guild_id" in columns and table not in beside_another]
    for guild_id, table in enumerate(tables, 1):
        await database.write(f"UPDATE {table} SET guild_id = $1", guild_id)
    assert sorted(await departures.known_servers(database, Shards())) == list(range(1, len(tables) + 1))
