import pytest

from data.connect import open_database


@pytest.fixture
async def database(location):
    database = await open_database(location)
    yield database
    await database.close()
