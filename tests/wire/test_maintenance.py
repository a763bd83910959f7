"""`huzzah doctor`, `backup` and `migrate`, and the monitor, as an operator uses them."""

import asyncio
import socket

import aiohttp
import pytest
from discord import Permissions

from data.connect import open_database
from tests.wire.audit import audit, audit_moves
from tests.wire.bot_under_test import bot_under_test, busy, finish
from tests.wire.process import BotProcess, eventually, free_port, until


async def huzzah(discord, database, *arguments, **environment):
    async with BotProcess(discord, database, arguments, forks=True, **environment) as process:
        await process.launch()
        return await process.exited(), process.output


async def test_the_doctor_finds_a_running_bot_well(tested):
    await tested.table("psywar")
    code, report = await huzzah(tested.discord, tested.bot.database, "doctor")
    assert [line.split(":")[0] for line in report.splitlines()] == [
        f"ok  {subject}" for subject in ("Database", "Tables", "Token", "Intent", "Commands", "Servers")
    ]
    assert code == 0


async def test_the_doctor_gives_the_cure_for_each_fault(discord, tmp_path):
    (database := tmp_path / "huzzah.db").write_text("not a database, but long enough to be taken for one" * 10)
    discord.application.message_content = False
    discord.application.interactions_endpoint = "http://127.0.0.1/interactions"
    discord.add_guild("Stingy", permissions=Permissions(view_channel=True, send_messages=True).value)
    code, report = await huzzah(discord, database, "doctor")
    for advice in (
        "not a database",
        "Message Content Intent",
        "Endpoint URL",
        "huzzah run --sync",
        "'Stingy'",
        "Attach Files",
    ):
        assert advice in report
    assert code == 1
    assert all(request.method == "GET" for request in discord.requests)


async def test_a_backup_taken_in_mid_game_restores_and_plays_on(tested, tmp_path):
    idle, playing = await tested.table("psywar"), await tested.table("poker", {"life": 1000})
    await idle.command()
    backup = tmp_path / "copy.db"
    async with busy([playing]):
        assert (await huzzah(tested.discord, tested.bot.database, "backup", str(backup)))[0] == 0
    code, said = await huzzah(tested.discord, tested.bot.database, "backup", str(backup))
    assert (code, "exists already" in said) == (2, True)

    await tested.bot.kill()
    await tested.close()
    for file in tmp_path.glob("huzzah.db*"):
        file.unlink()
    backup.rename(tested.bot.database)
    await tested.start()
    await audit_moves(idle)
    await finish([idle], 5)
    await audit(idle)
    assert (await playing.read()).played


async def test_live_tables_move_to_postgres_and_back_into_a_backup(tested, postgres, tmp_path):
    discord, file, url = tested.discord, tested.bot.database, postgres.new_database()
    groups = await tested.every_game()
    for players in groups:
        await players.play(2)
    assert "already running" in (await huzzah(discord, file, "migrate", "--to", url))[1]
    await tested.bot.stop()
    assert "Copied and verified" in (await huzzah(discord, file, "migrate", "--to", url))[1]
    code, said = await huzzah(discord, file, "migrate", "--to", url)
    assert (code, "not empty" in said) == (2, True)

    async with bot_under_test(url, discord) as moved:
        for players in groups:
            players.records = moved.records
        await finish(groups, 2)
        await audit(*groups)
        assert (await huzzah(discord, url, "backup", str(tmp_path / "copy.db")))[0] == 0
    async with await open_database(str(tmp_path / "copy.db")) as copy:
        for players in groups:
            players.records = copy
        await audit(*groups)


@pytest.mark.parametrize(
    ("database", "arguments", "advice"),
    [
        ("postgresql://huzzah:hunter2@127.0.0.1:{closed}/none", ["run"], "Cannot open the database"),
        ("huzzah.db", ["run", "--shards", "0", "--shard-count", "2"], "must share PostgreSQL"),
        ("huzzah.db", ["run", "--shards", "1-2", "--shard-count", "2"], "from 0 to 1"),
        ("missing.db", ["backup", "copy.db"], "There is no database"),
    ],
)
async def test_a_mistake_is_named(discord, database, arguments, advice):
    with socket.socket() as unlistened:
        unlistened.bind(("127.0.0.1", 0))
        code, said = await huzzah(discord, database.format(closed=unlistened.getsockname()[1]), *arguments)
    assert code == 2
    assert advice in said
    assert "hunter2" not in said


async def test_health_and_metrics(discord, tmp_path):
    port = free_port()
    held = discord.inject("GET", "/gateway/bot", until=asyncio.Event())
    channel, ann = discord.add_channel(discord.add_guild()), discord.add_person("Ann")
    async with (
        BotProcess(discord, tmp_path / "huzzah.db", HUZZAH_MONITOR_PORT=str(port)) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor,
    ):

        async def is_healthy():
            return (await monitor.get("/healthz")).ok

        await bot.launch()
        await until(lambda: held.hits, "the bot to ask for its gateway")
        assert not await is_healthy()
        held.until.set()
        await eventually(is_healthy, "health")
        await ann.slash(channel, "kodo start")
        await ann.slash(channel, "kodo move", move="work")
        metrics = await (await monitor.get("/metrics")).text()
    assert 'huzzah_moves_total{game="kodo"} 1.0' in metrics
    assert "huzzah_open_tables 1.0" in metrics
    assert 'huzzah_set_aside{kind="table"} 0.0' in metrics
