import asyncio
import gc
import logging
import os
import shutil
from contextlib import closing

import pytest

from bot.discord_api import commands
from bot.host import workers
from data.connect import open_database
from tests.outside import Site, hide_installed_games
from tests.postgres import PostgresServer, find_programs


def pytest_configure():
    hide_installed_games()
    gc.set_threshold(50_000, 10, 1000)  # At the default of 700, it runs dozens of times in each test.


def pytest_xdist_auto_num_workers(config):
    """The slow tests often wait, and one more worker uses that time."""
    return (os.cpu_count() or 1) + (config.option.markexpr != "not slow")


def pytest_collection_finish():
    gc.freeze()  # Going through every module again and again took a tenth of the tests' time.


def pytest_itemcollected(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs = {*item.fixturenames, parameters.get("location"), item.path.parent.name}
    if needs & {"wire", "browser", "postgres"}:
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """The tests that wait most go first, so that the others fill that time."""
    items.sort(key=lambda item: (item.path.parent.name != "wire", not item.get_closest_marker("slow")))


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "location" in metafunc.fixturenames:
        metafunc.parametrize("location", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL is not installed, so its tests were skipped.")
    with PostgresServer() as server:
        yield server


@pytest.fixture
def location(request, tmp_path):
    """Of a new database: SQLite's, and PostgreSQL's too for a test marked `both_databases`."""
    is_for_club = "club" in request.fixturenames  # Copying a database is quicker than migrating a new one.
    if getattr(request, "param", None) == "postgres":
        server = request.getfixturevalue("postgres")
        yield (address := server.new_database(request.getfixturevalue("migrated_postgres") if is_for_club else None))
        server.drop_database(address)
    else:
        if is_for_club:
            shutil.copy(request.getfixturevalue("migrated_sqlite"), tmp_path)
        yield str(tmp_path / "huzzah.db")


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    return migrated(str(tmp_path_factory.mktemp("migrated") / "huzzah.db"))


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    return migrated(postgres.new_database())


def migrated(location):
    async def create():
        await (await open_database(location)).close()

    with closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(create())
    return location


@pytest.fixture
def languages_of_commands(monkeypatch):
    """None, since syncing eight takes longer than most tests do. The tests of their translations override this."""
    monkeypatch.setattr(commands, "command_languages", dict)


@pytest.fixture(scope="session")
def shared_pool():
    with workers.new_pool(1) as pool, pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "shutdown", lambda **_: None)
        yield pool


@pytest.fixture
def worker_pool(request, monkeypatch, shared_pool):
    """The bots share one worker, since a new one takes half a second. It would not find a game that a test installs."""
    if not ("site" in request.fixturenames or request.node.get_closest_marker("own_workers")):
        monkeypatch.setattr(workers, "new_pool", lambda count: shared_pool)


@pytest.fixture
async def club(location, languages_of_commands, worker_pool, caplog):
    """Fails the test if the bot logs an error, as it does for any bug. Clear `caplog` to excuse one."""
    from tests.club import Club

    club = Club(location)
    await club.open()
    yield club
    await club.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def site(tmp_path, monkeypatch):
    yield (site := Site(tmp_path, monkeypatch))
    site.uninstall_all()
    hide_installed_games()


@pytest.fixture
def ann(club):
    return club.member("Ann")


@pytest.fixture
def bob(club):
    return club.member("Bob")


@pytest.fixture
def cy(club):
    return club.member("Cy")


@pytest.fixture
def mod(club):
    return club.member("Mod", moderator=True)


@pytest.fixture
def seated_as_they_join(club):
    club.random.shuffles = False
