"""What Discord holds: users, servers, channels and messages, and how each looks on the wire."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from discord import Permissions

DISCORD_EPOCH_MS = 1_420_070_400_000
JOINED = "2026-01-01T00:00:00+00:00"
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
SILENT = 1 << 12
TEXT_CHANNEL, DM, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 5, 10, 11, 12
ORDINARY_PERMISSIONS = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
    use_application_commands=True,
).value


class Snowflakes:
    """Ids that rise, and hold the time, as Discord's do."""

    def __init__(self) -> None:
        self._last = 0

    def next(self) -> int:
        self._last = max(self._last + 1, int(time.time() * 1000 - DISCORD_EPOCH_MS) << 22)
        return self._last


def parts_of(component: dict | list) -> Iterator[dict]:
    """Every component in a layout, nested ones included."""
    if isinstance(component, list):
        for child in component:
            yield from parts_of(child)
        return
    yield component
    for key in ("components", "component", "accessory"):
        if key in component:
            yield from parts_of(component[key])


@dataclass(eq=False)
class User:
    id: int
    name: str
    bot: bool = False
    moderator: bool = False
    accepts_dms: bool = True
    locale: str = field(default="en-GB", kw_only=True)
    notifications: list[str] = field(default_factory=list, repr=False)
    """What their phone has shown. A layout has no text there."""

    def payload(self) -> dict:
        names = {"username": f"user{self.id}", "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def membership(self) -> dict:
        return {"roles": [], "joined_at": JOINED, "deaf": False, "mute": False, "flags": 0}

    def member_payload(self) -> dict:
        return {"user": self.payload(), **self.membership()}


@dataclass(eq=False)
class Guild:
    """Everybody is a member of every server, with the `permissions` of its one role."""

    id: int
    name: str
    bot: User
    permissions: int = ORDINARY_PERMISSIONS
    locale: str = field(default="en-GB", kw_only=True)
    channels: list["Channel"] = field(default_factory=list, repr=False)
    scheduled_events: list[dict] = field(default_factory=list, repr=False)

    def roles_payload(self) -> list[dict]:
        return [{"id": str(self.id), "name": "@everyone", "permissions": str(self.permissions), "position": 0}]

    def rest_payload(self) -> dict:
        return {"id": str(self.id), "name": self.name, "owner_id": "1", "features": [], "roles": self.roles_payload()}

    def gateway_payload(self) -> dict:
        return {
            **self.rest_payload(),
            "unavailable": False,
            "preferred_locale": self.locale,
            "member_count": 2,
            "members": [self.bot.member_payload()],
            "channels": [channel.payload() for channel in self.channels if not channel.parent],
            "threads": [channel.payload() for channel in self.channels if channel.parent and channel.admits_bot],
        }


@dataclass(eq=False)
class Channel:
    """A server's text channel, a thread of its `parent`, or the bot's DM with its `recipient`."""

    id: int
    name: str = ""
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: int = 0
    """Permissions that an overwrite takes from the bot here."""
    kind: int | None = None
    """Its type, if it is not an ordinary channel or a public thread."""
    admits_bot: bool = True
    """False for a private thread that the bot is not a member of."""
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)

    @property
    def bot_permissions(self) -> Permissions:
        granted = self.guild.permissions if self.guild else ORDINARY_PERMISSIONS
        return Permissions(granted & ~(self.parent or self).denied)

    def history(self, viewer: User | None = None) -> list["Message"]:
        """Oldest first, with the private messages that `viewer` can see."""
        return [message for message in self.messages.values() if message.only_for in (None, viewer)]

    def payload(self) -> dict:
        if not self.guild:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload()]}
        shared = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED, "locked": False}
            counts = {"member_count": 1, "message_count": len(self.messages)}
            origin = {"parent_id": str(self.parent.id), "owner_id": str(self.guild.bot.id), "thread_metadata": metadata}
            return {**shared, **origin, "type": self.kind or PUBLIC_THREAD, **counts}
        overwrites = [{"id": str(self.guild.bot.id), "type": 1, "allow": "0", "deny": str(self.denied)}]
        shared["type"] = self.kind or TEXT_CHANNEL
        return {**shared, "position": 0, "permission_overwrites": overwrites * bool(self.denied)}


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    author: User
    content: str = ""
    components: list[dict] = field(default_factory=list, repr=False)
    embeds: list[dict] = field(default_factory=list, repr=False)
    attachments: list[dict] = field(default_factory=list, repr=False)
    flags: int = 0
    nonce: str | None = None
    only_for: User | None = None
    reply_to: int | None = None
    reactions: list[str] = field(default_factory=list)
    edited_at: str | None = None

    @property
    def text(self) -> str:
        """Its content, or all the text in its layout."""
        return self.content or "\n".join(part["content"] for part in parts_of(self.components) if "content" in part)

    @property
    def controls(self) -> list[dict]:
        """The buttons and menus that can be used."""
        return [part for part in parts_of(self.components) if "custom_id" in part and not part.get("disabled")]

    def control(self, label: str) -> dict | None:
        """The control with this label, placeholder or id."""
        names = ("label", "placeholder", "custom_id")
        return next((part for part in self.controls if label in map(part.get, names)), None)

    def write(self, body: dict, uploads: list[dict]) -> None:
        """Take on what a request sets. Whatever it leaves out stays."""
        if "content" in body:
            self.content = body["content"] or ""
        if "components" in body:
            self.components = body["components"] or []
        if "embeds" in body:
            self.embeds = body["embeds"] or []
        if "attachments" in body:
            kept = {str(attachment["id"]) for attachment in body["attachments"] or []}
            self.attachments = [attachment for attachment in self.attachments if attachment["id"] in kept]
        self.attachments += uploads
        self.flags = self.flags & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL

    def edit(self, body: dict, uploads: list[dict]) -> None:
        self.write(body, uploads)
        self.edited_at = datetime.now(UTC).isoformat()

    def payload(self, readable: bool = True) -> dict:
        """Without the message-content intent, what people say in a server is not `readable`."""
        payload = {
            "id": str(self.id),
            "type": 19 if self.reply_to else 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "content": self.content if readable or self.author.bot or not self.channel.guild else "",
            "timestamp": datetime.fromtimestamp(((self.id >> 22) + DISCORD_EPOCH_MS) / 1000, UTC).isoformat(),
            "edited_timestamp": self.edited_at,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": self.attachments,
            "embeds": self.embeds,
            "components": self.components,
            "flags": self.flags,
        }
        if self.nonce:
            payload["nonce"] = self.nonce
        if self.reply_to:
            payload["message_reference"] = {"message_id": str(self.reply_to), "channel_id": str(self.channel.id)}
        return payload

    def event_payload(self, readable: bool) -> dict:
        payload = self.payload(readable)
        if self.channel.guild and not self.only_for:
            payload |= {"guild_id": str(self.channel.guild.id), "member": self.author.membership()}
        return payload


@dataclass
class Application:
    """The bot as the developer portal has it."""

    user: User
    token: str = "c3RhbmQtaW4.stand-in.only-ever-sent-to-loopback"
    message_content: bool = True
    """The portal's switch for the privileged intent."""
    interactions_endpoint: str | None = None
    commands: list[dict] = field(default_factory=list)
    installs: dict[str, list[str]] = field(default_factory=lambda: {"0": ["applications.commands", "bot"]})
    """The scopes of the default link, for servers ("0") and for users ("1")."""

    @property
    def flags(self) -> int:
        return self.message_content << 19

    def payload(self) -> dict:
        return {
            "id": str(self.user.id),
            "name": self.user.name,
            "description": "",
            "icon": None,
            "bot": self.user.payload(),
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": User(1, "Owner").payload(),
            "verify_key": "00",
            "flags": self.flags,
            "interactions_endpoint_url": self.interactions_endpoint,
            "integration_types_config": {
                kind: {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
                for kind, scopes in self.installs.items()
            },
        }
