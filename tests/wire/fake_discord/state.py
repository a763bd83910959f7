"""Everything that Discord knows, and the events that each change to it sends."""

import time
from collections.abc import Callable

from tests.wire.fake_discord.gateway import Gateway
from tests.wire.fake_discord.interactions import Interaction
from tests.wire.fake_discord.traffic import Refused
from tests.wire.fake_discord.world import (
    COMPONENTS_V2,
    EPHEMERAL,
    ORDINARY_PERMISSIONS,
    PRIVATE_THREAD,
    SILENT,
    Application,
    Channel,
    Guild,
    Message,
    Snowflakes,
    User,
)

BOT_ID = 900_000_000_000_000_000
TOKEN_SECONDS = 15 * 60


class State:
    """Pass an `at` id to match a database that was filled beforehand."""

    def __init__(self, shards: int, patience: float) -> None:
        self.shards = shards
        """The count that is recommended to the bot."""
        self.patience = patience
        """Seconds within which an interaction must be answered."""
        self.lag = 0.0
        """Seconds that each interaction has spent on its way, by the time that the bot gets it."""
        self.ids = Snowflakes()
        self.application = Application(User(BOT_ID, "Huzzah", bot=True))
        self.users = {BOT_ID: self.application.user}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        """By token, oldest first."""
        self.nonces: dict[str, tuple[float, Message]] = {}
        """When each was used, and for which message."""
        self.gateway = Gateway(self.application, self.guilds)
        self.message_watchers: list[Callable[[Message], None]] = []
        """Each is called with every message that is posted or edited."""
        self._dms: dict[int, Channel] = {}

    def add_guild(
        self, name: str = "Club", *, shard: int = 0, permissions: int = ORDINARY_PERMISSIONS, at: int = 0
    ) -> Guild:
        guild_id = at or self.ids.next()
        while not at and ((guild_id >> 22) % self.shards != shard or guild_id in self.guilds):
            guild_id -= 1 << 22
        guild = self.guilds[guild_id] = Guild(guild_id, name, self.application.user, permissions)
        self.gateway.dispatch("GUILD_CREATE", guild, guild.gateway_payload())
        return guild

    def remove_guild(self, guild: Guild) -> None:
        del self.guilds[guild.id]
        self.gateway.dispatch("GUILD_DELETE", guild, {"id": str(guild.id)})

    def add_channel(
        self, guild: Guild, name: str = "games", *, parent: Channel | None = None, kind: int | None = None, at: int = 0
    ) -> Channel:
        """The bot is not in a private thread, and hears nothing of it, until somebody mentions it there."""
        channel = Channel(at or self.ids.next(), name, guild, parent, kind=kind, admits_bot=kind != PRIVATE_THREAD)
        self.channels[channel.id] = channel
        guild.channels.append(channel)
        if channel.admits_bot:
            self.gateway.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", guild, channel.payload())
        return channel

    def delete_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        self.gateway.dispatch("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.guild, channel.payload())

    def deny(self, channel: Channel, permissions: int) -> None:
        """Take these permissions from the bot in a channel. 0 gives them all back."""
        channel.denied = permissions
        self.gateway.dispatch("CHANNEL_UPDATE", channel.guild, channel.payload())

    def dm_with(self, user: User, *, at: int = 0) -> Channel:
        if user.id not in self._dms:
            channel = self._dms[user.id] = Channel(at or self.ids.next(), recipient=user)
            self.channels[channel.id] = channel
        return self._dms[user.id]

    def post(
        self,
        channel: Channel,
        author: User,
        body: dict,
        files: dict[str, int] | None = None,
        *,
        only_for: User | None = None,
        at: int = 0,
    ) -> Message:
        message = Message(at or self.ids.next(), channel, author, nonce=body.get("nonce"), only_for=only_for)
        message.flags = EPHEMERAL if only_for else 0
        message.reply_to = int(body.get("message_reference", {}).get("message_id", 0)) or None
        message.write(body, self._attach(files or {}))
        channel.messages[message.id] = message
        if author.bot and not (only_for or message.flags & SILENT):
            mentioned = [self.users[int(key)] for key in (body.get("allowed_mentions") or {}).get("users") or ()]
            for user in [channel.recipient] if channel.recipient else mentioned:
                user.notifications.append(message.content)
        if not channel.admits_bot and f"<@{BOT_ID}>" in message.content:
            channel.admits_bot = True
            self.gateway.dispatch("THREAD_CREATE", channel.guild, channel.payload())
        self._tell("MESSAGE_CREATE", message)
        return message

    def edit(self, message: Message, body: dict, files: dict[str, int]) -> Message:
        is_layout = (message.flags | (body.get("flags") or 0)) & COMPONENTS_V2
        if is_layout and body.get("content", message.content):  # A layout stays one, and holds no content.
            raise Refused(400, 50035, "Invalid Form Body")
        message.edit(body, self._attach(files))
        self._tell("MESSAGE_UPDATE", message)
        return message

    def delete(self, message: Message) -> None:
        channel = message.channel
        del channel.messages[message.id]
        place = {"guild_id": str(channel.guild.id)} if channel.guild else {}
        ids = {"id": str(message.id), "channel_id": str(channel.id), **place}
        self.gateway.dispatch("MESSAGE_DELETE", channel.guild, ids)

    def interact(self, interaction: Interaction) -> Interaction:
        while self.interactions and next(iter(self.interactions.values())).sent_at < time.monotonic() - TOKEN_SECONDS:
            del self.interactions[next(iter(self.interactions))]
        interaction.id -= int(self.lag * 1000) << 22
        interaction.sent_at -= self.lag
        self.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", interaction.channel.guild, interaction.payload(BOT_ID))
        return interaction

    def _attach(self, files: dict[str, int]) -> list[dict]:
        address = "http://127.0.0.1:9/attachments"
        return [
            {"id": str(self.ids.next()), "filename": name, "size": size, "url": address, "proxy_url": address}
            for name, size in files.items()
        ]

    def _tell(self, event: str, message: Message) -> None:
        """Discord tells the bot of its own messages too."""
        for watcher in self.message_watchers:
            watcher(message)
        guild = None if message.only_for else message.channel.guild

        def as_heard(intents):
            listening = intents.guild_messages if guild else intents.dm_messages
            return message.event_payload(intents.message_content) if listening and message.channel.admits_bot else None

        self.gateway.dispatch(event, guild, as_heard)
