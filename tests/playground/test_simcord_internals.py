"""What `bot/playground/simcord_internals.py` assumes of simcord, and that no other module assumes anything."""

import asyncio
import inspect
import re
from datetime import timedelta
from pathlib import Path

import discord
import pytest
import simcord

from bot.playground import simcord_internals
from bot.playground.simcord_internals import ExtendedEnv, NonBlockingEnv, channel_id_of, set_command_name
from tests.playground.sample_bot import SampleBot

ROOT = Path(__file__).parents[2]


@pytest.fixture
async def env(request):
    env = getattr(request, "param", ExtendedEnv)(SampleBot(""), shard_count=1)
    await env.start()
    env.create_guild().create_text_channel("games")
    await env.settle()
    yield env
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
def channel(env):
    return env.guild.channels["games"]


@pytest.fixture
def ann(env):
    return env.guild.add_member(env.create_user("Ann"))


def test_simcord_is_the_version_that_was_checked():
    assert simcord.__version__ == simcord_internals.CHECKED_VERSION, (
        "simcord has changed. Mend bot/playground/simcord_internals.py until the other tests in this file pass, "
        "and then update its CHECKED_VERSION."
    )


def test_nothing_that_is_added_hides_a_name_of_simcords_by_accident():
    added = {name for name in vars(ExtendedEnv) if not name.startswith("__")}
    assert added & {*dir(simcord.Env), *vars(simcord.Env(SampleBot(""), shard_count=1))} == {"_settle_internal"}


async def test_messages_are_read_as_they_are_stored(env, channel, ann):
    env.rename_bot("Dealer")
    ping = await ann.send(channel, "ping")
    secret = await ann.slash(channel, "secret")
    set_command_name(secret, "secret card")
    asked, answered, private = env.stored_messages(channel.id, ann.id, limit=3)
    assert (asked.content, asked.reactions) == ("ping", {"🏓": [env.bot_id]})
    assert (answered.source_id, answered.pinged_ids) == (ping.id, [ann.id])
    assert env.message_handle(channel.id, answered.id).content == answered.content
    assert (await env.bot.fetch_user(env.bot_id)).name == "Dealer"
    assert private.command == (ann.id, "secret card")
    assert env.latest_interaction().response.id == private.id < env.new_id()
    assert channel_id_of(secret) == channel.id
    assert [env.can_see(viewer, channel.id, private.id) for viewer in (ann.id, env.bot_id)] == [True, False]
    assert env.stored_messages(channel.id, env.bot_id, limit=1) == [answered]


async def test_commands_files_and_replies_in_dms_are_reached(env, channel, ann):
    assert "card" in [command["name"] for command in env.command_definitions(ann, channel)]
    (picture,) = (await ann.slash(channel, "card")).response.attachments
    assert env.attachment(picture.url) == await picture.read()
    first = await env.send_dm(ann, "One")
    assert (await env.send_dm(ann, "Two", first.id)).reference.message_id == first.id


async def test_the_server_can_be_changed(env, channel, ann):
    role = env.guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    moderator = env.guild.add_member(env.create_user("Mod"), roles=[role])
    assert "admin reset" in moderator.available_commands(channel)
    env.remove_roles(moderator)
    assert "admin reset" not in moderator.available_commands(channel)
    thread = env.create_thread(channel, "aside", discord.ChannelType.private_thread, [ann])
    assert env.channel_type(thread) == discord.ChannelType.private_thread.value
    env.delete_channel(channel)
    assert env.bot.get_channel(channel.id) is None
    env.remove_bot_from(env.guild)
    assert not env.bot.guilds


async def test_the_clock_the_logs_and_injected_errors_can_be_controlled(env, channel, ann):
    later, entries = env.now() + timedelta(days=1), []
    env.move_clock_to(later)
    env.move_clock_to(later - timedelta(hours=1))
    assert env.now() == later
    env.replace_logs(lambda: entries.append(None))
    env.inject_error("*", "*", times=None)
    env.clear_injected_errors()
    await ann.send(channel, "ping")
    assert channel.last_message.content.startswith("pong")
    assert entries
    assert not env.http_requests
    assert not env.transcript()


async def test_a_disconnected_bot_hears_nothing(env, channel, ann):
    env.disconnect_bot()
    await ann.send(channel, "ping")
    await env.restart_bot(SampleBot(""))
    assert channel.last_message.content == "ping"
    await ann.send(channel, "ping")
    assert channel.last_message.content.startswith("pong")


@pytest.mark.parametrize("env", [NonBlockingEnv], indirect=True)
async def test_an_action_need_not_wait_for_a_busy_bot(env, channel, ann):
    async with asyncio.timeout(env.settle_timeout / 2):
        await ann.slash(channel, "think")
    await env.settle(timeout=0.01)
    env.bot.may_finish.set()
    await env.settle()
    assert channel.last_message.content == "Eureka."


def test_no_other_module_uses_simcords_internals():
    classes = [simcord.Env, simcord.MemberActor, simcord.UserHandle, simcord.GuildHandle, simcord.ChannelHandle]
    classes += [simcord.RoleHandle, simcord.InteractionResult, simcord.ResponseMessage]
    source = "".join(Path(file).read_text(encoding="utf-8") for file in set(map(inspect.getfile, classes)))
    attributes = "|".join(set(re.findall(r"self\.(_[a-z]\w*)", source)))
    methods = "|".join(name for name in vars(simcord.Env) if re.match("_[a-z]", name))
    public = "|".join((*simcord.__all__, "__version__"))
    imports = rf"\bsimcord\.(?!(?:{public})\b)\w|from simcord import (?!(?:(?:{public})(?:, )?)+$|\()"
    uses = rf"{imports}|\.backend\b|\.(?<!self\.)(?:{attributes})\b|(?:def |self\.)(?:{methods})\b"
    # Only the playground and the tests hold simcord's objects. Elsewhere, the same names belong to other things.
    patterns = {"bot": imports, "cogs": imports, "benchmarks": imports, "bot/playground": uses, "tests": uses}
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for folder, pattern in patterns.items()
        for path in (ROOT / folder).rglob("*.py")
        if not path.name.endswith("simcord_internals.py")
        for match in re.finditer(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    assert not found, "Add a method to bot/playground/simcord_internals.py, and call that instead."
