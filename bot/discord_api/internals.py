"""Every use of a private or undocumented name of discord.py. They are why it is pinned to a minor version."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self, TypeAlias

import discord
import yarl
from aiohttp import ClientSession
from discord import app_commands, ui
from discord.app_commands.transformers import RangeTransformer
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import MultipartParameters, Route, handle_message_parameters
from discord.utils import MISSING
from discord.webhook.async_ import async_context

HANDLER_TASKS = ("discord.py: on_", "CommandTree")
"""How the names of the tasks that run listeners and commands begin."""
SECONDS_BETWEEN_SWEEPS = 10

Json: TypeAlias = dict[str, object]


class ShardedBot(commands.AutoShardedBot):
    """This is discord.py's bot, with a way to connect through a proxy and to wait for its handlers."""

    gateway_url: str | None = None

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(yarl.URL(self.gateway_url or gateway), shard_id, initial=initial)

    async def stop_listening(self, grace: float) -> None:
        """Disconnects, and gives running handlers this many seconds to finish, which `close` does not."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if handlers := [task for task in asyncio.all_tasks() if task.get_name().startswith(HANDLER_TASKS)]:
            await asyncio.wait(handlers, timeout=grace)


def use_addresses(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def api_address() -> str:
    return Route.BASE


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def filter_event(client: discord.Client, event: str, is_wanted: Callable[[Mapping[str, object]], bool]) -> None:
    parsers = client._connection.parsers
    parse = parsers[event]
    parsers[event] = lambda data: parse(data) if is_wanted(data) else None


def sweep_buckets(client: discord.Client) -> None:
    """Drops each channel's record of its rate limit once that has passed.

    The library keeps them for five minutes, and looks through them all whenever it adds one. Even within Discord's
    limits that can be 15,000, and then each request stalls every answer for milliseconds.
    """
    http, swept_at = client.http, time.monotonic()

    def sweep() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at < SECONDS_BETWEEN_SWEEPS:
            return
        buckets, since, swept_at = http._buckets, swept_at, time.monotonic()
        for key, bucket in list(buckets.items()):
            is_unused = bucket._last_request < since and not bucket.outgoing and not bucket._pending_requests
            if is_unused and (bucket.expires is None or bucket.is_expired()):
                del buckets[key]

    vars(http)["_try_clear_expired_ratelimits"] = sweep


def response_to(interaction: discord.Interaction[discord.Client]) -> discord.InteractionResponse[discord.Client]:
    """`interaction.response` would make a cycle, and leave each press's whole message to the garbage collector."""
    return discord.InteractionResponse(interaction)


class JsonView(ui.LayoutView):
    """This is a view made from components that are JSON already. The router handles its presses."""

    timeout = None

    def __init__(self, components: list[Json], *, is_v2: bool = True) -> None:
        """It skips the base class's set-up, which only serves a view that discord.py keeps, and is slow."""
        self._components, self._is_v2 = components, is_v2

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_v2


class JsonModal(ui.Modal):
    """This is a form made from components that are JSON already. The router handles its answers."""

    def __init__(self, title: str, custom_id: str, components: list[Json]) -> None:
        super().__init__(title=title, custom_id=custom_id)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components


class Rendered(NamedTuple):
    """This is a screen in the form that discord.py sends."""

    view: ui.LayoutView
    files: list[discord.File]


class Token(NamedTuple):
    """This lets the bot go on editing an answer. A whole interaction, with its message, is too large to keep."""

    application_id: int
    secret: str
    issued_at: float
    user_id: int
    channel_id: int
    guild_id: int
    session: ClientSession
    follow_up_id: int = 0
    """The message that it edits, if that is not the interaction's first answer."""

    @classmethod
    def of(cls, interaction: discord.Interaction[discord.Client]) -> Self:
        issue = interaction.application_id, interaction.token, interaction.created_at.timestamp()
        origin = interaction.user.id, interaction.channel_id or 0, interaction.guild_id or 0
        return cls(*issue, *origin, interaction._session)

    async def edit_answer(self, rendered: Rendered) -> None:
        adapter, webhook = async_context.get(), (self.application_id, self.secret)
        if self.follow_up_id:
            edit = partial(adapter.edit_webhook_message, *webhook, self.follow_up_id)
        else:
            edit = partial(adapter.edit_original_interaction_response, *webhook)
        with _as_edit(rendered) as message:
            await edit(session=self.session, payload=message.payload, multipart=message.multipart, files=message.files)

    async def follow_up_privately(self, rendered: Rendered) -> Self:
        """Sends a message that only this user sees, and returns the token that edits it."""
        flags, mentions = discord.MessageFlags(ephemeral=True), discord.AllowedMentions.none()
        with handle_message_parameters(
            flags=flags, view=rendered.view, files=rendered.files, allowed_mentions=mentions
        ) as message:
            sent = await async_context.get().execute_webhook(
                self.application_id,
                self.secret,
                session=self.session,
                payload=message.payload,
                multipart=message.multipart,
                files=message.files,
                wait=True,
            )
        return self._replace(follow_up_id=int(sent["id"]) if sent else 0)

    async def delete_answer(self) -> None:
        adapter, webhook = async_context.get(), (self.application_id, self.secret)
        if self.follow_up_id:
            await adapter.delete_webhook_message(*webhook, self.follow_up_id, session=self.session)
        else:
            await adapter.delete_original_interaction_response(*webhook, session=self.session)


# The public ways to send, edit and read messages parse each whole layout into objects, which nobody uses.


async def send_message(
    client: discord.Client,
    channel_id: int,
    rendered: Rendered,
    nonce: str,
    mentions: discord.AllowedMentions,
    reference: discord.MessageReference | None,
    *,
    content: str | None,
    is_silent: bool,
) -> int:
    with handle_message_parameters(
        content=content or MISSING,
        flags=discord.MessageFlags(suppress_notifications=is_silent),
        view=rendered.view,
        files=rendered.files,
        nonce=nonce,
        allowed_mentions=mentions,
        message_reference=reference.to_dict() if reference else MISSING,
    ) as message:
        return int((await client.http.send_message(channel_id, params=message))["id"])


async def edit_message(client: discord.Client, channel_id: int, message_id: int, rendered: Rendered) -> None:
    with _as_edit(rendered) as message:
        await client.http.edit_message(channel_id, message_id, params=message)


async def messages_by_component_id(
    client: discord.Client, channel_id: int, author_id: int, limit: int
) -> dict[int, int]:
    """Returns the ids of one author's messages among the newest, under the ids of their outermost components."""
    newest = await client.http.logs_from(channel_id, limit)
    own = (message for message in newest if int(message["author"]["id"]) == author_id)
    return {part.get("id", 0): int(message["id"]) for message in own for part in message.get("components", ())}


async def server_permissions(client: discord.Client) -> list[tuple[str, discord.Permissions]]:
    """Returns each server's name and what it grants the bot, which `fetch_guilds` leaves out."""
    found, after, page_size = [], None, 200
    while page := await client.http.get_guilds(page_size, after=after, with_counts=False):
        found += [(server["name"], discord.Permissions(int(server.get("permissions", 0)))) for server in page]
        after = page[-1]["id"]
        if len(page) < page_size:
            break
    return found


def command_payloads(bot: commands.AutoShardedBot) -> list[Json]:
    """Each is for server installs only, and works in servers and the bot's DM unless it says otherwise.

    The library's own default for contexts would be merged into a `guild_only` command, and put that in DMs too.
    """
    payloads = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    installs = app_commands.AppInstallationType(guild=True).to_array()
    contexts = app_commands.AppCommandContext(guild=True, dm_channel=True).to_array()
    return [each | {"integration_types": installs, "contexts": each["contexts"] or contexts} for each in payloads]


async def replace_commands(client: discord.Client, payloads: Sequence[Mapping[str, object]]) -> None:
    """Unlike `CommandTree.sync`, this can send back commands of types that the library does not know."""
    route = Route("PUT", "/applications/{application_id}/commands", application_id=client.application_id)
    await client.http.request(route, json=payloads)


async def fetch_command_payloads(client: discord.Client) -> Sequence[Mapping[str, object]]:
    return await client.http.get_global_commands(client.application_id or 0)


def make_command_group(cog: type[commands.Cog], name: str, description: str) -> None:
    """Does what subclassing `GroupCog` with a name does, for a name that is known only once the class exists."""
    cog.__cog_is_app_commands_group__ = True
    cog.__cog_name__ = cog.__cog_group_name__ = name
    cog.__cog_group_description__ = description


def integer_range(low: int, high: int) -> app_commands.Transformer[discord.Client]:
    """Returns `app_commands.Range[int, low, high]`, which a type checker takes only with literals."""
    return RangeTransformer(discord.AppCommandOptionType.integer, min=low, max=high)


def _as_edit(rendered: Rendered) -> MultipartParameters:
    """Clearing the content lets an alert become a layout."""
    mentions = discord.AllowedMentions.none()
    return handle_message_parameters(
        content=None, view=rendered.view, attachments=rendered.files, allowed_mentions=mentions
    )
