import gc
import logging

import pytest

from tests.postgres import PostgresServer, find_programs


def pytest_collection_finish():
    gc.freeze()  # Going through every module again and again took a tenth of the tests' time.


def pytest_itemcollected(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs = {*item.fixturenames, parameters.get("location"), item.path.parent.name}
    if needs & {"wire", "browser", "postgres"}:
        item.add_marker("slow")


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
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "huzzah.db")


@pytest.fixture
async def club(location, caplog):
    """Fails the test if the bot logs an error, as it does for any bug. Clear `caplog` to excuse one."""
    from tests.club import Club

    club = Club(location)
    await club.open()
    yield club
    await club.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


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
