import logging

import pytest


@pytest.fixture
async def club(tmp_path, caplog):
    """Fails the test if the bot logs an error, as it does for any bug. Clear `caplog` to excuse one."""
    from tests.club import Club

    club = Club(tmp_path / "huzzah.db")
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
