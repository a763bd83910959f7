"""When Discord turns the bot away, it says what to do and leaves, without trying again and again."""

import pytest

from tests.wire.fake_discord import FakeDiscord
from tests.wire.fake_discord.gateway import BAD_TOKEN, REFUSED_INTENT
from tests.wire.process import BotProcess, until


async def refused(discord, tmp_path, **environment):
    async with BotProcess(discord, tmp_path / "huzzah.db", **environment) as bot:
        await bot.launch()
        assert await bot.exited() == 2
        assert "Traceback" not in bot.output
        assert bot.environment["DISCORD_TOKEN"] not in bot.output
    return bot.output


async def test_a_wrong_token_costs_one_request(discord, tmp_path):
    assert "Reset Token" in await refused(discord, tmp_path, DISCORD_TOKEN="not.the.token")
    assert (len(discord.requests), discord.gateway.identifies) == (1, 0)


@pytest.mark.parametrize(("code", "advice"), [(BAD_TOKEN, "Reset Token"), (REFUSED_INTENT, "Message Content Intent")])
async def test_a_refusal_by_the_gateway_costs_one_identify(discord, tmp_path, code, advice):
    discord.gateway.refusal = code
    assert advice in await refused(discord, tmp_path)
    assert discord.gateway.identifies == 1


async def test_an_api_that_fails_half_way_through_the_start_is_named(discord, tmp_path):
    discord.inject("GET", "/gateway/bot", status=503, times=99)
    assert "Cannot reach Discord" in await refused(discord, tmp_path)


async def test_the_operators_gateway_is_used_whatever_the_api_recommends(discord, tmp_path):
    async with (
        FakeDiscord() as proxy,
        BotProcess(discord, tmp_path / "huzzah.db", HUZZAH_GATEWAY_URL=proxy.gateway.url) as bot,
    ):
        await bot.launch()
        await until(lambda: proxy.gateway.identifies or discord.gateway.identifies, "an identify")
    assert not discord.gateway.identifies
