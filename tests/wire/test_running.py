"""`huzzah run` as a process of its own."""

import signal

import pytest

from tests.wire.fake_discord import FakeDiscord
from tests.wire.process import BotProcess, until


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_it_starts_plays_and_stops_and_syncs_its_commands_once(tmp_path, how):
    async with FakeDiscord() as discord, BotProcess(discord, tmp_path / "huzzah.db") as bot:
        channel, ann = discord.add_channel(discord.add_guild()), discord.add_person("Ann")
        await bot.start()
        await ann.slash(channel, "psywar start", computer="easy")
        await until(lambda: ann.dm.messages, "a hand")
        assert await bot.stop(how) == 0

        await bot.start()
        assert "Psychological War" in (await ann.press(next(iter(ann.dm.messages.values())), "Truce")).text
        assert await bot.stop(how) == 0
    assert [request.method for request in discord.requests].count("PUT") == 1
    assert f"Database: {tmp_path / 'huzzah.db'}" in bot.output
    assert bot.output.count("This database is new.") == 1
    assert "permissions=17901423791168" in bot.output
    assert "Traceback" not in bot.output
