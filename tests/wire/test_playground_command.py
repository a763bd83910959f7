"""`huzzah playground` and the bare `huzzah`, as processes."""

import re
import signal

import aiohttp
import pytest

from tests.wire.process import BotProcess, until


@pytest.mark.parametrize(
    ("arguments", "token", "how"),
    [((), {"DISCORD_TOKEN": ""}, signal.SIGINT), (("playground", "--port", "0"), {}, signal.SIGTERM)],
    ids=["bare, with no token", "by name, though there is a token"],
)
async def test_the_playground_serves_and_leaves_nothing_behind(discord, tmp_path, arguments, token, how):
    async with BotProcess(discord, tmp_path / "real.db", arguments, TMPDIR=str(tmp_path), **token) as huzzah:
        await huzzah.launch()
        await until(lambda: "DISCORD_TOKEN=your-token" in huzzah.output or not huzzah.running, "how to go live")
        address = re.search(r"http://127\.0\.0\.1:\d+/", huzzah.output)[0]
        async with aiohttp.request("GET", address) as page:
            assert "<title>Huzzah playground</title>" in await page.text()
        assert list(tmp_path.glob("*/playground.db"))
        assert await huzzah.stop(how) == 0
    assert not list(tmp_path.iterdir())
    assert not discord.gateway.sessions
    assert "Traceback" not in huzzah.output


async def test_with_a_token_the_bare_command_runs_the_bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "real.db", ()) as huzzah:
        await huzzah.start()
        assert await huzzah.stop() == 0
    assert (tmp_path / "real.db").exists()
    assert "playground" not in huzzah.output.replace(str(tmp_path), "")
