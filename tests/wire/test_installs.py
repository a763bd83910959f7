"""Where the commands are offered, and what the bot says where it cannot play."""

import pytest

from data import tables
from tests.wire.bot_under_test import bot_under_test
from tests.wire.fake_discord.routes import COMMANDS, ENTRY_POINT
from tests.wire.fake_discord.world import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    parts_of,
)
from tests.wire.players import settled
from tests.wire.process import until
from tests.wire.test_maintenance import huzzah


def links(interaction):
    answer = [interaction.original, *interaction.followups][-1]
    return [part["url"] for part in parts_of(answer.components) if "url" in part]


async def test_commands_are_for_server_installs_and_an_activitys_command_is_kept(discord, tmp_path):
    discord.add_guild()
    discord.application.commands = [
        {"id": "7", "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2},
        {"id": "8", "type": 1, "name": "retired", "description": "From an older release"},
    ]
    async with bot_under_test(tmp_path / "huzzah.db", discord) as tested:
        assert (await huzzah(discord, tested.bot.database, "doctor"))[0] == 0
    commands = {command["name"]: command for command in discord.application.commands}
    assert commands.pop("launch")["handler"] == 2
    assert "retired" not in commands
    assert all(command["integration_types"] == [0] for command in commands.values())
    contexts = {name: commands[name]["contexts"] for name in ("psywar", "privacy", "table", "settings", "history")}
    assert contexts == {"psywar": [0, 1], "privacy": [0, 1], "table": [0, 1], "settings": [0], "history": [0]}


async def test_a_refused_sync_is_logged_and_tried_again_at_the_next_start(discord, tmp_path):
    discord.inject("PUT", "/applications/*/commands", status=400, code=30034)
    async with bot_under_test(tmp_path / "huzzah.db", discord) as tested:
        assert "error code: 30034" in tested.bot.output
        await tested.bot.stop()
        await tested.start()
    assert "Cannot reach" not in tested.bot.output
    assert discord.tally["PUT", COMMANDS, 200] == 1


async def test_the_doctor_finds_a_link_that_leaves_the_bot_out(discord, tmp_path):
    discord.application.installs = {"0": ["applications.commands"]}
    assert "FIX Installation" in (await huzzah(discord, tmp_path / "huzzah.db", "doctor"))[1]


async def test_where_the_bot_is_absent_it_offers_its_invite_link(tested):
    finished, waiting = await tested.table("psywar"), await tested.lobby("othello")
    await finished.finish(0)
    rematch = {"type": 2, "custom_id": f"rematch:{finished.id}"}
    board, lobby, (ann, bob) = await finished.board(), await waiting.board(), waiting.people
    player = finished.people[0]
    dm = await until(player.dm.history, "a hand")
    for players in (finished, waiting):
        tested.discord.remove_guild(players.channel.guild)
    for players, use in (
        (waiting, lambda: ann.slash(waiting.channel, "life start")),
        (waiting, lambda: ann.slash(waiting.channel, "table show")),
        (waiting, lambda: bob.press(lobby, "Join")),
        (finished, lambda: player.press(board, rematch)),
        (finished, lambda: player.press(dm[0], rematch)),
    ):
        answer = await settled(use())
        assert "I am not a member of the server" in answer.text
        (link,) = links(answer)
        assert "scope=bot" in link
        assert f"guild_id={players.channel.guild.id}" in link
    assert "Privacy" in (await settled(ann.slash(waiting.channel, "privacy"))).text
    assert "left the lobby" in (await settled(ann.slash(waiting.channel, "table resign"))).text


async def test_no_table_opens_in_a_private_thread_until_the_bot_is_in_it(tested):
    discord = tested.discord
    guild, ann = discord.add_guild(), discord.add_person("Ann")
    thread = discord.add_channel(guild, parent=discord.add_channel(guild), kind=PRIVATE_THREAD)
    assert "Mention me" in (await settled(ann.slash(thread, "psywar start"))).text
    assert not await tables.open_in(tested.records, guild.id)

    ann.say(thread, f"<@{discord.application.user.id}>")
    assert (await settled(ann.slash(thread, "psywar start"))).original.control("Join")
    thread.admits_bot = False
    assert "Mention me" in (await settled(ann.slash(thread, "othello start"))).text


@pytest.mark.parametrize(("parent", "kind"), [(None, PUBLIC_THREAD), (ANNOUNCEMENTS, ANNOUNCEMENT_THREAD)])
async def test_a_new_thread_has_the_type_that_its_channel_takes(tested, parent, kind):
    channel = tested.discord.add_channel(guild := tested.discord.add_guild(), kind=parent)
    answer = await settled(tested.discord.add_person("Ann").slash(channel, "psywar start", thread=True))
    assert f"<#{guild.channels[-1].id}>" in answer.text
    assert guild.channels[-1].kind == kind


async def test_each_failure_to_make_a_thread_has_its_own_cause(tested):
    discord = tested.discord
    channel, ann = discord.add_channel(guild := discord.add_guild()), discord.add_person("Ann")
    for status, code, cause in (
        (403, 50013, "Create Public Threads"),
        (400, 160006, "as many active threads"),
        (400, 200001, "AutoMod"),
        (503, 0, "too busy"),
        (400, 50024, "error code: 50024"),
    ):
        discord.inject("POST", "/channels/*/threads", status=status, code=code)
        assert cause in (await settled(ann.slash(channel, "psywar start", thread=True))).text
    assert not await tables.open_in(tested.records, guild.id)
