import pytest

from tests.wire.conformity import breaches
from tests.wire.standin import StandIn
from tests.wire.venue import venue_at


@pytest.fixture
async def discord():
    """It waits long for answers, as the machine may be busy, and fails the test if any request breaks a limit."""
    async with StandIn(patience=120) as discord:
        yield discord
    assert not {f"{request.path}: {breach}" for request in discord.requests for breach in breaches(request)}


@pytest.fixture
async def venue(discord, tmp_path):
    """Fails the test if the bot logs an error, as it does for any bug, or its token."""
    async with venue_at(tmp_path / "huzzah.db", discord) as venue:
        yield venue
    print(venue.bot.output)
    assert "Traceback" not in venue.bot.output
    assert " ERROR " not in venue.bot.output
    assert discord.application.token not in venue.bot.output
