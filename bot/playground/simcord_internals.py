"""Every use of simcord's private or undocumented names, for the playground and the tests alike.

simcord may change these in any release, so its version is pinned. `tests/playground/test_simcord_internals.py` fails
when they change, and when another module uses one.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple, TypeVar

import discord
import simcord
from pydantic import JsonValue
from simcord import ChannelHandle, GuildHandle, InteractionResult, MemberActor, ResponseMessage
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message
from simcord.components import walk_components as walk_components

CHECKED_VERSION = "3.2.1"
POLL_SECONDS = 0.002
DEFAULT_LOCALE = "en-US"

JsonObject = dict[str, JsonValue]
EntryT = TypeVar("EntryT")


class SlashCommandUse(NamedTuple):
    """This says who ran a slash command, and which one."""

    user_id: int
    name: str


class StoredMessage(NamedTuple):
    """This is a message as simcord holds it. It is much cheaper to make than a `discord.Message`."""

    id: int
    channel_id: int
    author_id: int
    timestamp: str
    edited_timestamp: str | None
    flags: int
    content: str
    embeds: list[JsonObject]
    components: list[JsonObject]
    attachments: list[JsonObject]
    reactions: dict[str, list[int]]
    """The ids of those who reacted, by emoji."""
    pinged_ids: list[int]
    is_system: bool
    started_thread_id: int | None
    command: SlashCommandUse | None
    """The command that it answers."""
    source_id: int | None
    """The message that it replies to, or whose control it answers."""


class ExtendedEnv(simcord.Env):
    """This is simcord's environment, with the few abilities that its public interface lacks."""

    def __init__(self, bot: discord.Client, *, shard_count: int, settle_timeout: float = 5) -> None:
        super().__init__(bot, shard_count=shard_count, settle_timeout=settle_timeout)
        self._locales: dict[int, str] = {}
        emit = self.backend.emit

        def emit_with_locales(event: str, payload: Mapping[str, object]) -> None:
            emit(event, self._with_locales(payload) if event == "INTERACTION_CREATE" else payload)

        vars(self.backend)["emit"] = emit_with_locales  # simcord says "en-US" in every interaction.

    async def _settle_internal(
        self,
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        idle: float = POLL_SECONDS,
        dispatch: str | None = None,
        _deadline: float | None = None,
    ) -> None:
        """simcord looks only every 50 ms for a task that has gone back to sleep."""
        await super()._settle_internal(timeout=timeout, idle=POLL_SECONDS, dispatch=dispatch, _deadline=_deadline)

    def locale_of(self, whose: MemberActor | GuildHandle) -> str:
        return self._locales.get(whose.id, DEFAULT_LOCALE)

    def set_locale(self, whose: MemberActor | GuildHandle, locale: str) -> None:
        """The language of a person's app, or of a server, as Discord reports it: `es-419`, say."""
        self._locales[whose.id] = locale
        if isinstance(whose, GuildHandle):
            self.backend.edit_guild(whose.id, {"preferred_locale": locale})

    @property
    def bot_id(self) -> int:
        return self.backend.bot_user.id

    def rename_bot(self, name: str) -> None:
        self.backend.bot_user.name = name

    def report_join(self, guild: GuildHandle) -> None:
        """simcord reports a new server as one that is back from an outage. Discord's report of a join differs."""
        payload = dict(serializers.guild_create_payload(self.backend, self.backend.get_guild(guild.id)))
        del payload["unavailable"]
        self.backend.emit("GUILD_CREATE", payload)

    def disconnect_bot(self) -> None:
        """The bot gets no more events. The next one that is attached gets only those from then on."""
        self.backend.subscribers.clear()

    def new_id(self) -> int:
        """It is greater than the id of every message so far."""
        return self.backend.snowflake()

    def move_clock_to(self, moment: datetime) -> None:
        """Unlike `advance_time`, this fires no timer and does not wait for the bot. The clock never goes back."""
        self.backend.advance_clock(max(0, (moment - self.now()).total_seconds()))

    def clear_injected_errors(self) -> None:
        self.backend.faults.clear()

    def replace_logs(self, on_entry: Callable[[], None]) -> None:
        """Stop logging events and requests, since the logs would grow for ever, and call `on_entry` for each."""
        self.backend.transcript = _CallbackList(on_entry)
        self.backend.http_requests = _CallbackList(on_entry)

    def stored_message(self, channel_id: int, message_id: int) -> StoredMessage:
        """Raise `simcord.BackendError` if it has been deleted."""
        return self._describe(self.backend.get_message(channel_id, message_id))

    def stored_messages(self, channel_id: int, viewer_id: int, limit: int) -> list[StoredMessage]:
        """The latest messages that this person can see, oldest first."""
        visible = [each for each in self.backend.messages[channel_id].values() if each.visible_to(viewer_id)]
        return [self._describe(each) for each in visible[-limit:]]

    def message_handle(self, channel_id: int, message_id: int) -> ResponseMessage:
        """What simcord's actors take as a message. Raise `simcord.BackendError` if it has been deleted."""
        return ResponseMessage(self, self.backend.get_message(channel_id, message_id))

    def can_see(self, viewer_id: int, channel_id: int, message_id: int) -> bool:
        message = self.backend.messages[channel_id].get(message_id)
        return message is not None and message.visible_to(viewer_id)

    def attachment(self, url: str) -> bytes | None:
        """An uploaded file, by its URL or by just the path of it."""
        return self.backend.cdn.get(CDN_BASE + url.removeprefix(CDN_BASE))

    def channel_type(self, channel: ChannelHandle) -> int:
        return self.backend.get_channel(channel.id).type

    def command_definitions(self, member: MemberActor, channel: ChannelHandle) -> Iterable[JsonObject]:
        """The commands that this person can use here, as the bot registered them."""
        return self.backend.visible_commands(user_id=member.id, channel_id=channel.id)

    def latest_interaction(self) -> InteractionResult:
        return InteractionResult(self, next(reversed(self.backend.interactions.values())))

    async def send_dm(self, member: MemberActor, text: str, reply_to_id: int | None = None) -> discord.Message:
        """simcord documents no way to reply in a DM."""
        reference = {"channel_id": str(member.user.dm_channel.id), "message_id": str(reply_to_id)}
        return await member.send_dm(text, reference=reference if reply_to_id else None)

    def create_thread(
        self, parent: ChannelHandle, name: str, kind: discord.ChannelType, members: list[MemberActor]
    ) -> ChannelHandle:
        """The first member owns it, and the bot is in it too."""
        thread = self.backend.create_thread(parent.id, name, members[0].id, type=kind.value)
        for user_id in (*(member.id for member in members), self.bot_id):
            self.backend.add_thread_member(thread.id, user_id)
        return ChannelHandle(self, parent.guild, thread)

    def create_thread_without_bot(
        self, parent: ChannelHandle, name: str, kind: discord.ChannelType, owner: MemberActor
    ) -> None:
        self.backend.create_thread(parent.id, name, owner.id, type=kind.value)

    def delete_channel(self, channel: ChannelHandle) -> None:
        self.backend.delete_channel(channel.id)

    def remove_bot_from(self, guild: GuildHandle) -> None:
        self.backend.remove_guild(guild.id)

    def set_nickname(self, member: MemberActor, nickname: str | None) -> None:
        self.backend.edit_member(member.guild.id, member.id, {"nick": nickname})

    def remove_roles(self, member: MemberActor) -> None:
        """The bot learns of it only from the member's next interaction."""
        self.backend.get_guild(member.guild.id).members[member.id].role_ids.clear()

    def _with_locales(self, payload: Mapping[str, object]) -> dict[str, object]:
        user_id = self.backend.interactions[int(str(payload["id"]))].user_id
        locales = {"locale": self._locales.get(user_id, DEFAULT_LOCALE)}
        if "guild_id" in payload:
            locales["guild_locale"] = self._locales.get(int(str(payload["guild_id"])), DEFAULT_LOCALE)
        return {**payload, **locales}

    def _describe(self, message: Message) -> StoredMessage:
        command, source_id = None, int(message.reference["message_id"]) if message.reference else None
        if message.interaction_metadata:
            interaction = self.backend.interactions[int(message.interaction_metadata["id"])]
            source_id = interaction.source_message_id
            if interaction.command_name:
                command = SlashCommandUse(interaction.user_id, interaction.command_name)
        return StoredMessage(
            id=message.id,
            channel_id=message.channel_id,
            author_id=message.author_id,
            timestamp=message.timestamp,
            edited_timestamp=message.edited_timestamp,
            flags=message.flags,
            content=message.content,
            embeds=message.embeds,
            components=message.components,
            attachments=message.attachments,
            reactions={each.emoji: each.user_ids for each in message.reactions if each.user_ids},
            pinged_ids=message.ping_user_ids,
            is_system=message.system_metadata is not None,
            started_thread_id=message.system_metadata.channel_id if message.system_metadata else None,
            command=command,
            source_id=source_id,
        )


class NonBlockingEnv(ExtendedEnv):
    """In this environment a person's action returns at once, as on Discord, and a bot that stays busy is no error."""

    async def _settle_internal(
        self,
        *,
        timeout: float | None = None,  # noqa: ASYNC109
        idle: float = POLL_SECONDS,
        dispatch: str | None = None,
        _deadline: float | None = None,
    ) -> None:
        if dispatch is None:  # Only a person's action names a dispatch.
            with suppress(TimeoutError):
                await super()._settle_internal(timeout=timeout, _deadline=_deadline)


def channel_id_of(interaction: InteractionResult) -> int:
    return interaction._interaction.channel_id


def set_command_name(interaction: InteractionResult, name: str) -> None:
    """simcord records a command's name without its subcommand."""
    interaction._interaction.command_name = name


class _CallbackList(list[EntryT]):
    """This list stays empty: it calls back instead of appending."""

    def __init__(self, callback: Callable[[], None]) -> None:
        super().__init__()
        self._callback = callback

    def append(self, entry: EntryT) -> None:
        self._callback()
