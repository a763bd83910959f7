"""The stand-in behaves as Discord is documented to, as far as plain discord.py can tell."""

import asyncio
import io

import aiohttp
import discord as library
import pytest
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.wire.fake_discord import FakeDiscord
from tests.wire.process import until


class PlainBot(library.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=library.Intents(37377), guild_ready_timeout=0.01)
        self.heard, self.pressed = [], asyncio.Queue()
        self.tree = library.app_commands.CommandTree(self)

        @self.tree.command(description="Greet somebody")
        async def greet(interaction: library.Interaction, whom: library.Member):
            view = ui.LayoutView().add_item(ui.TextDisplay(f"Hello, {whom.display_name}"))
            view.add_item(ui.ActionRow(ui.Button(label="Wave", custom_id="wave"))).stop()
            await interaction.response.send_message(view=view, file=library.File(io.BytesIO(b"png"), "a.png"))

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def on_message(self, message):
        self.heard.append(message.content)

    async def on_interaction(self, interaction):
        if interaction.type is library.InteractionType.component:
            self.pressed.put_nowait(interaction)


@pytest.fixture
async def plain(monkeypatch):
    async with FakeDiscord(shards=2, patience=60) as discord:
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord.gateway.url))
        channel = discord.add_channel(discord.add_guild(shard=1))
        async with PlainBot() as bot:
            running = asyncio.create_task(bot.start(discord.application.token))
            await until(lambda: bot.is_ready() or (running.done() and running.result()))
            yield discord, bot, channel, discord.add_person("Ann")
        await running


async def test_a_command_is_answered_once_and_only_in_time(plain):
    discord, bot, channel, ann = plain
    greeting = (await ann.slash(channel, "greet", whom=ann)).original
    assert (greeting.text, greeting.attachments[0]["size"]) == ("Hello, Ann", 3)

    press = ann.press(greeting, "Wave")
    interaction = await bot.pressed.get()
    await interaction.response.defer()
    await interaction.followup.send("Only for you", ephemeral=True)
    assert press.text == "Only for you"
    assert (len(channel.history()), len(channel.history(ann))) == (1, 2)

    discord.patience = 0
    ann.press(greeting, "Wave")
    with pytest.raises(library.NotFound, match="10062"):
        await (await bot.pressed.get()).response.defer()


async def test_a_server_reaches_its_own_shard_and_a_dm_shard_0(plain):
    discord, bot, channel, ann = plain
    ann.say(channel, "in the server")
    ann.say(ann.dm, "in private")
    await until(lambda: len(bot.heard) == 2)
    last = {session.shard: session.sent[-1][1] for session in discord.gateway.sessions}
    assert "in private" in last[0]
    assert "in the server" in last[1]


@pytest.mark.parametrize(("resumable", "heard"), [(True, ["missed", "after"]), (False, ["after"])])
async def test_only_a_resume_replays_what_was_missed(plain, resumable, heard):
    discord, bot, channel, ann = plain
    discord.gateway.drop(resumable=resumable)
    ann.say(channel, "missed")
    await until(lambda: discord.gateway.connected(1))
    ann.say(channel, "after")
    await until(lambda: "after" in bot.heard)
    assert bot.heard == heard


async def test_a_nonce_makes_a_lost_answer_safe_to_retry(plain):
    discord, bot, channel, _ = plain
    discord.inject("POST", "/channels/*/messages", reset=True, lands=True)
    with pytest.raises(aiohttp.ClientError):
        await bot.get_channel(channel.id).send("once", nonce="n")
    await bot.get_channel(channel.id).send("once", nonce="n")
    assert [message.content async for message in bot.get_channel(channel.id).history()] == ["once"]


async def test_the_global_limit_refuses_and_a_route_warns_by_its_headers(plain):
    discord, bot, channel, _ = plain
    discord.limits.enforced, discord.limits.each_route = True, (2, 0.1)
    for _ in range(5):
        await bot.get_channel(channel.id).send("paced")
    assert 429 not in {request.status for request in discord.requests}

    discord.limits.each_second = 0
    sending = asyncio.create_task(bot.get_channel(channel.id).send("refused at first"))
    await until(lambda: discord.requests[-1].status == 429)
    discord.limits.enforced = False
    assert (await sending).content == "refused at first"


async def test_permissions_are_told_and_enforced(plain):
    discord, bot, channel, ann = plain
    discord.deny(channel, library.Permissions(attach_files=True).value)
    seen = bot.get_channel(channel.id)
    await until(lambda: not seen.permissions_for(seen.guild.me).attach_files)
    with pytest.raises(library.Forbidden, match="50013"):
        await seen.send(file=library.File(io.BytesIO(b"png"), "a.png"))
    ann.accepts_dms = False
    with pytest.raises(library.Forbidden, match="50007"):
        await (await bot.fetch_user(ann.id)).send("Hello")
