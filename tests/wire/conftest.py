import pytest

from tests.wire.bot_under_test import bot_under_test
from tests.wire.conformity import breaches
from tests.wire.fake_discord import FakeDiscord


@pytest.fixture
async def discord():
    """It waits long for answers, as the machine may be busy, and fails the test if any request breaks a limit."""
    async with FakeDiscord(patience=120) as discord:
        yield discord
    assert not {f"{request.path}: {breach}" for request in discord.requests for breach in breaches(request)}


@pytest.fixture
async def tested(discord, tmp_path):
    """Fails the test if the bot logs an error, as it does for any bug, or its token."""
    async with bot_under_test(tmp_path / "huzzah.db", discord) as tested:
        yield tested
    print(tested.bot.output)
    assert "Traceback" not in tested.bot.output
    assert " ERROR " not in tested.bot.output
    assert discord.application.token not in tested.bot.output
