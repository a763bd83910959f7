"""Opening and copying a database shows its password, and its contents, to nobody."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.ops.backups import back_up, copy_to_postgres
from bot.settings import CannotStart
from data.address import check_location, without_password
from data.connect import connect, open_database
from data.database import Unavailable
from data.lock import sole_use


@pytest.fixture(autouse=True)
def lax_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = os.umask(0)
    yield
    os.umask(before)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


@pytest.mark.parametrize(
    "address",
    [
        *(f"postgresql://huzzah:hunter{sign}hunter@{{place}}/none" for sign in ["", *"/#?@:[]& %℀"]),
        "postgresql://huzzah:hunter",
        "postgresql://huzzah@{place}/none?password=hunter@hunter&sslpassword=hunter",
        "postgresql://huzzah@{place}/none?password=hunter&hunter",
        "postgresql://huzzah@{place}/postgres?password=hunter&hunter=hunter",
        "postgresql://huzzah@{place}/none?password=hunter#hunter",
        "postgresql+asyncpg://huzzah:hunter/@{place}/none",
        "postgresql:/huzzah:hunter@{place}/none",
        "huzzah:hunter@{place}/none",
        "host=127.0.0.1 password = 'hunter hunter'",
        "Server=127.0.0.1;Pwd=hunter",
    ],
)
async def test_no_error_shows_a_password(postgres, tmp_path, address):
    address = address.format(place=f"127.0.0.1:{postgres.port}")
    with pytest.raises(Unavailable) as refused, sole_use(address):
        await connect(address)
    assert "hunter" not in "".join(traceback.format_exception(refused.value)) + without_password(address)
    assert modes(tmp_path) == {}


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("postgres://ann:a%2Fb:c@db:5432/games?sslmode=require", "postgres://ann:***@db:5432/games"),
        ("postgresql://ann@[::1]:5432,db/games", "postgresql://ann@[::1]:5432,db/games"),
        ("postgresql:///games?host=/run/postgresql&password=a", "postgresql:///games"),
        ("postgresql://%2Frun%2Fpostgresql", "postgresql://%2Frun%2Fpostgresql"),
        ("postgresql://db/games?user=ann@db", "the address that you gave"),
    ],
)
def test_every_form_of_address_is_taken(address, shown):
    check_location(address)
    assert without_password(address) == shown


@pytest.mark.parametrize("command", [["backup"], ["migrate", "--to"]])
async def test_an_address_in_a_command_is_not_repeated(monkeypatch, command):
    await (await open_database("huzzah.db")).close()
    monkeypatch.setenv("HUZZAH_DATABASE", "huzzah.db")
    result = await asyncio.to_thread(CliRunner().invoke, app, [*command, "postgresql://ann:hunter/2@127.0.0.1/games"])
    assert (result.exit_code, "hunter" in result.output) == (2, False)


async def test_only_its_owner_can_read_a_database(tmp_path):
    with sole_use("huzzah.db"):
        async with await open_database("huzzah.db"):
            assert modes(tmp_path) == {f"huzzah.db{suffix}": 0o600 for suffix in ("", "-wal", "-shm", ".lock")}
    (tmp_path / "huzzah.db").chmod(0o644)
    async with await open_database("huzzah.db"):
        assert set(modes(tmp_path).values()) == {0o600}


@pytest.mark.both_databases
async def test_only_its_owner_can_read_a_backup(database, location, tmp_path):
    await back_up(location, Path("copy.db"))
    assert modes(tmp_path)["copy.db"] == 0o600


async def test_a_backup_of_an_unused_postgres_database_says_so(postgres):
    with pytest.raises(CannotStart, match="stored nothing"):
        await back_up(postgres.new_database(), Path("copy.db"))


async def test_a_database_that_was_rebuilt_from_a_dump_moves_to_postgres(postgres):
    with closing(sqlite3.connect("huzzah.db")) as connection:
        connection.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
        (moves,) = connection.execute("SELECT COUNT(*) FROM moves").fetchone()
    await copy_to_postgres("huzzah.db", url := postgres.new_database())
    async with await open_database(url) as database:
        assert await database.first(int, "SELECT COUNT(*) FROM moves") == moves > 0


async def test_a_truncated_database_is_refused_in_one_line(tmp_path):
    await (await open_database("huzzah.db")).close()
    os.truncate("huzzah.db", 5000)
    command = [sys.executable, "-m", "bot", "backup", "copy.db"]
    environment = os.environ | {"HUZZAH_DATABASE": "huzzah.db"}
    done = await asyncio.to_thread(subprocess.run, command, env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines() == [
        "Cannot open the database huzzah.db: database disk image is malformed. Restore it from a backup."
    ]


async def test_a_path_that_the_output_cannot_show_stops_nothing():
    await (await open_database("huzzah.db")).close()
    command = [sys.executable, "-m", "bot", "backup", "工.db"]
    environment = os.environ | {"HUZZAH_DATABASE": "huzzah.db", "PYTHONIOENCODING": "cp1252"}
    done = await asyncio.to_thread(subprocess.run, command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Backed up to ?.db.\n")
