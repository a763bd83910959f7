"""What `bot.discord_api.internals` assumes of discord.py. A failure here means that the library has changed."""

import asyncio
import inspect
import re
from pathlib import Path

import discord
import pytest
from discord.ext import commands
from discord.http import HTTPClient, Ratelimit, handle_message_parameters
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.discord_api import internals

ROOT = Path(__file__).parents[2]
INTERNAL = re.compile(
    r"discord\.(http|gateway|state|webhook)\b|app_commands\.transformers|\.http\b|__cog_|\.to_(dict|components)\(|warn_nacl"
    r"|\b(client|bot|interaction|message|channel|guild|tree)\._[a-z]"
)


def test_it_is_the_minor_version_that_was_checked():
    assert discord.version_info[:2] == (2, 7), "Check bot/discord_api/internals.py, and run the wire tests."


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (HTTPClient.send_message, "channel_id params"),
        (HTTPClient.edit_message, "channel_id message_id params"),
        (HTTPClient.logs_from, "channel_id limit"),
        (HTTPClient.get_guilds, "limit after with_counts"),
        (HTTPClient.get_global_commands, "application_id"),
        (handle_message_parameters, "view files attachments nonce allowed_mentions message_reference"),
        (
            AsyncWebhookAdapter.edit_original_interaction_response,
            "application_id token session payload multipart files",
        ),
        (discord.AutoShardedClient.launch_shard, "gateway shard_id initial"),
    ],
)
def test_a_function_takes_what_it_is_given(function, parameters):
    assert set(parameters.split()) <= set(inspect.signature(function).parameters)


@pytest.mark.parametrize(
    ("owner", "names"),
    [
        (discord.Interaction, "_session"),
        (discord.VoiceClient, "warn_nacl warn_dave"),
        (discord.ui.LayoutView, "to_components has_components_v2"),
        (discord.ui.Modal, "to_components"),
        (commands.GroupCog, "__cog_is_app_commands_group__ __cog_name__ __cog_group_name__ __cog_group_description__"),
        (HTTPClient, "_try_clear_expired_ratelimits"),
        (Ratelimit, "_last_request _pending_requests outgoing expires"),
    ],
)
def test_an_attribute_is_still_there(owner, names):
    assert [name for name in names.split() if not hasattr(owner, name)] == []


async def test_a_filtered_event_is_never_dispatched(club, ann):
    internals.filter_event(club.bot, "MESSAGE_CREATE", lambda message: message["content"] != "unwanted")
    heard = []

    async def on_message(message):
        heard.append((message.content, asyncio.current_task().get_name().startswith(internals.HANDLER_TASKS)))

    club.bot.add_listener(on_message)
    await ann.actor.send_dm("unwanted")
    await ann.actor.send_dm("wanted")
    assert heard == [("wanted", True)]


async def test_a_bucket_is_kept_only_while_it_is_in_use_or_still_limits(monkeypatch):
    client, loop = discord.Client(intents=discord.Intents.none()), asyncio.get_running_loop()
    buckets = {key: client.http.get_ratelimit(key) for key in ("idle", "expired", "limiting", "busy")}
    buckets["expired"].expires, buckets["limiting"].expires = loop.time() - 1, loop.time() + 600
    await buckets["busy"].acquire()
    await asyncio.sleep(0.02)
    internals.sweep_buckets(client)
    with monkeypatch.context() as patch:
        patch.setattr(internals, "SECONDS_BETWEEN_SWEEPS", 0)
        client.http.get_ratelimit("new")
    assert {key for key, bucket in buckets.items() if client.http.get_ratelimit(key) is bucket} == {"limiting", "busy"}


def test_no_other_module_uses_them():
    sources = [path for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py")]
    uses = [(path.name, found[0]) for path in sources if (found := INTERNAL.search(path.read_text("utf-8")))]
    assert [use for use in uses if not use[0].endswith("internals.py")] == []
