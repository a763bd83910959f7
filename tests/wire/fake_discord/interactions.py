"""One command, press or form, from being sent to being answered."""

import asyncio
import time
from dataclasses import dataclass, field

from discord import Permissions

from tests.wire.fake_discord.world import LOADING, ORDINARY_PERMISSIONS, Channel, Message, User

COMMAND, PRESS, AUTOCOMPLETE, FORM = 2, 3, 4, 5
REPLY, THINKING, DEFERRED_UPDATE, UPDATE, SUGGESTIONS, OPEN_FORM = 4, 5, 6, 7, 8, 9
ANSWERS = {
    COMMAND: (REPLY, THINKING, OPEN_FORM),
    PRESS: (REPLY, THINKING, DEFERRED_UPDATE, UPDATE, OPEN_FORM),
    AUTOCOMPLETE: (SUGGESTIONS,),
    FORM: (REPLY, THINKING, DEFERRED_UPDATE, UPDATE),
}
MOST_UPLOAD = 10 * 2**20


@dataclass(eq=False)
class Interaction:
    """Await it for the bot's first answer. That never comes if the bot is down, so set a time limit."""

    id: int
    kind: int
    user: User
    channel: Channel
    data: dict
    message: Message | None = None
    """The message whose control was used."""
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer: int | None = None
    answer_data: dict = field(default_factory=dict, repr=False)
    original: Message | None = None
    """The message that the first answer made or updated."""
    edited: bool = False
    """Whether the bot has since edited the original through this interaction."""
    followups: list[Message] = field(default_factory=list)
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def __await__(self):
        yield from self.answered.wait().__await__()
        return self

    @property
    def token(self) -> str:
        return f"token-{self.id}"

    @property
    def latency(self) -> float:
        return self.answered_at - self.sent_at

    @property
    def suggestions(self) -> list[str]:
        return [choice["value"] for choice in self.answer_data["choices"]]

    @property
    def form(self) -> dict | None:
        return self.answer_data if self.answer == OPEN_FORM else None

    @property
    def settled(self) -> bool:
        """Whether the person has been shown more than that the bot is busy."""
        if self.answer in (THINKING, DEFERRED_UPDATE):
            return self.edited or bool(self.followups)
        return self.answer is not None

    @property
    def text(self) -> str:
        """All that it has shown the person, as those messages now stand."""
        untouched = self.answer == DEFERRED_UPDATE and not self.edited
        shown = [self.original] if self.original and not untouched and not self.original.flags & LOADING else []
        return "\n".join(message.text for message in [*shown, *self.followups])

    def payload(self, application_id: int) -> dict:
        channel, guild = self.channel, self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(application_id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": MOST_UPLOAD,
            "context": 0 if guild else 1,
            "locale": self.user.locale,
            "entitlements": [],
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
        }
        if self.message:
            payload["message"] = self.message.payload()
        if not guild:
            return payload | {"user": self.user.payload()}
        permissions = Permissions.all().value if self.user.moderator else ORDINARY_PERMISSIONS
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": {**self.user.member_payload(), "permissions": str(permissions)},
        }
