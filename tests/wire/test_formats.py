"""A database of every format must open and play on, with the controls that were posted from it."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data import tables
from data.connect import open_database
from data.schema import migrations
from tests.wire.audit import audit_moves
from tests.wire.bot_under_test import bot_under_test
from tests.wire.fake_discord import FakeDiscord
from tests.wire.players import RandomPlayers, settled
from tests.wire.process import eventually


@pytest.mark.parametrize("number", migrations())
async def test_a_stored_table_of_each_game_plays_on(number, tmp_path):
    stem, file = Path(__file__).parents[1] / "data" / f"format-{number}", tmp_path / "huzzah.db"
    frozen = json.loads(stem.with_suffix(".json").read_text("utf-8"))
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(stem.with_suffix(".sql").read_text("utf-8"))
        connection.executescript("DELETE FROM synced_commands")  # This Discord has never been told of them.
        dm_channels = dict(connection.execute("SELECT user_id, dm_channel_id FROM people"))

    async with FakeDiscord(patience=120) as discord:
        groups = {}
        async with await open_database(str(file)) as records:
            for game, then in frozen.items():
                row, seats, _ = await tables.load(records, then["id"])
                channel = discord.add_channel(discord.add_guild(at=row.guild_id), at=row.channel_id)
                people = [discord.add_person(seat.name, at=seat.user_id) for seat in seats]
                for person in people:
                    discord.dm_with(person, at=dm_channels.get(person.id, 0))
                groups[game] = RandomPlayers(discord, records, game, channel, people)
        async with bot_under_test(file, discord) as tested:
            # Kodo goes first: once its days are past, it has a minute left.
            for game in sorted(frozen, key=lambda game: game != "kodo"):
                await play_on(discord, tested.records, groups[game], frozen[game])
    assert " ERROR " not in tested.bot.output


async def play_on(discord, records, players, then):
    players.id, players.records, presser = then["id"], records, discord.users[then["presser"]]
    assert list((await players.read()).game.scores().values()) == then["scores"]
    screen = (await settled(presser.slash(players.channel, "table show"))).original
    answer = await settled(presser.press(screen, {"type": 2, "custom_id": then["control"]}))
    assert not any(words in answer.text for words in ("no longer", "did not count", "went wrong"))
    await eventually(players.board, "the board to be posted again")
    await players.finish(float(os.environ.get("WIRE_ACTIONS", 3)))
    await audit_moves(players)
    assert players.table.row.status == "over"
