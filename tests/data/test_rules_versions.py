"""A table plays on by the rules that it was opened with, from what it stored."""

import json

import pytest

import rules.psywar
from bot.host.table import Table
from data import tables
from data.connect import connect
from data.schema import migrate
from data.tables import SeatRow
from rules.core.catalog import find_game
from rules.core.record import BrokenRecord, Playback, Record
from rules.exalted.sheet import ExaltedOptions, Sheet
from rules.psywar.game import Psywar
from tests.cogs.common.deeds import query

OWN = Sheet(go=7)


class EverybodyWins(Psywar):
    version = Psywar.version + 1

    def reveal(self, moves):
        self.finish(self.seats, "The new rules say so.")


@pytest.fixture
def release_new_rules(monkeypatch):
    def release():
        monkeypatch.setattr(rules.psywar, "GAME", EverybodyWins)
        monkeypatch.setattr(rules.psywar, "EARLIER_VERSIONS", [Psywar], raising=False)
        find_game.cache_clear()

    yield release
    find_game.cache_clear()


@pytest.mark.both_databases
async def test_an_old_table_keeps_its_rules_and_a_rematch_gets_the_new(club, ann, bob, release_new_rules):
    await club.play("psywar", ann, bob)
    await ann.dm("100 Bob")
    release_new_rules()
    await club.restart()
    await bob.dm("100 Ann")
    assert "It is a draw" in club.result.text

    await ann.press(club.result, "Rematch")
    await bob.press(club.board, "Join")
    await ann.dm("100 Bob")
    await bob.dm("100 Ann")
    assert "The new rules say so" in club.result.text
    versions = await query(club, "SELECT rules_version FROM tables ORDER BY id")
    assert versions == [(Psywar.version,), (EverybodyWins.version,)]


def test_a_record_keeps_its_version(release_new_rules):
    release_new_rules()
    for game in (Psywar, EverybodyWins):
        written = Record.of(game, game.options_model(), 2, ["Ann", "Bob"], "", []).write()
        assert type(Playback(Record.read(written)).match.game) is game


@pytest.mark.parametrize(
    ("version", "cause"), [(99, "no version 99 .* upgrade"), (0, "rules_version"), ("1", "whole number")]
)
def test_a_version_that_does_not_exist_is_refused(version, cause):
    record = {"format": 1, "game": "life", "rules_version": version, "players": ["Ann", "Bob"], "moves": []}
    with pytest.raises(BrokenRecord, match=cause):
        Playback(Record.read(json.dumps(record)))


async def test_a_table_of_exalted_go_stores_both_sheets_in_full(club, ann, bob):
    await club.play("exalted", ann, bob)
    ((options,),) = await query(club, "SELECT options FROM tables")
    assert json.loads(options)["sheets"] == dict.fromkeys("12", Sheet().model_dump(mode="json"))


@pytest.mark.both_databases
async def test_migrating_format_1_writes_out_each_default_sheet(location):
    chosen = [{}, {1: OWN}, {2: OWN}, {1: OWN, 2: OWN}]
    sql = """
        INSERT INTO tables (id, game, guild_id, channel_id, seed, revision, status, options, named, asked_at)
        VALUES ($1, 'exalted', 1, 1, '', 1, 'running', $2, 2, 1)
    """
    async with await connect(location) as database:
        await migrate(database, up_to=1)
        for table_id, sheets in enumerate(chosen):
            await database.write(sql, table_id, ExaltedOptions(sheets=sheets).model_dump_json())
        await migrate(database)
        for table_id, sheets in enumerate(chosen):
            row, _, _ = await tables.load(database, table_id)
            expected = {str(seat): sheets.get(seat, Sheet()).model_dump(mode="json") for seat in (1, 2)}
            assert (row.rules_version, json.loads(row.options)["sheets"]) == (1, expected)


@pytest.mark.both_databases
async def test_a_table_of_format_1_with_changed_options_stays_rated(location):
    sql = """
        INSERT INTO tables (id, game, guild_id, channel_id, seed, revision, status, options, named, asked_at)
        VALUES (1, 'psywar', 1, 1, '00', 1, 'running', '{"points": 7}', 2, 1)
    """
    async with await connect(location) as database:
        await migrate(database, up_to=1)
        await database.write(sql)
        await migrate(database)
        row, _, _ = await tables.load(database, 1)
    assert Table(row, [SeatRow(1, "Ann"), SeatRow(2, "Bob")]).is_rated
