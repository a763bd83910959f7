"""The routes of Discord's HTTP API that a game bot needs. Each returns its JSON, or raises `Refused`."""

import time
from collections.abc import Callable

from tests.wire.fake_discord.interactions import ANSWERS, DEFERRED_UPDATE, REPLY, THINKING, UPDATE, Interaction
from tests.wire.fake_discord.scheduled_events import ScheduledEventRoutes
from tests.wire.fake_discord.state import State
from tests.wire.fake_discord.traffic import Refused, Request
from tests.wire.fake_discord.world import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    EPHEMERAL,
    LOADING,
    Channel,
    Guild,
    Message,
    User,
)

NONCE_SECONDS = 120
ENTRY_POINT = 4
MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = MESSAGES + "/{message_id}"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
COMMANDS = "/applications/{application_id}/commands"


class Routes:
    def __init__(self, discord: State) -> None:
        self._discord, self._application = discord, discord.application

    def table(self) -> dict[tuple[str, str], Callable[[Request], object]]:
        discord, application = self._discord, self._application
        return {
            ("POST", CALLBACK): self._answer,
            ("POST", MESSAGES): self._send,
            ("GET", MESSAGES): self._history,
            ("GET", MESSAGE): lambda request: self._message(request).payload(application.message_content),
            ("PATCH", MESSAGE): self._edit,
            ("DELETE", MESSAGE): lambda request: discord.delete(self._message(request)),
            ("PUT", MESSAGE + "/reactions/{emoji_name}/@me"): self._react,
            ("POST", MESSAGE + "/threads"): self._start_thread,
            ("POST", "/channels/{channel_id}/threads"): self._start_thread,
            ("POST", "/channels/{channel_id}/typing"): lambda request: None,
            ("GET", "/channels/{channel_id}"): lambda request: self._channel(request).payload(),
            ("POST", WEBHOOK): self._follow_up,
            ("GET", WEBHOOK + "/messages/{message_id}"): lambda request: self._response(request).payload(),
            ("PATCH", WEBHOOK + "/messages/{message_id}"): self._edit_response,
            ("DELETE", WEBHOOK + "/messages/{message_id}"): self._delete_response,
            ("GET", "/gateway/bot"): self._gateway,
            ("GET", "/applications/@me"): lambda request: application.payload(),
            ("GET", "/oauth2/applications/@me"): lambda request: application.payload(),
            ("GET", COMMANDS): lambda request: application.commands,
            ("PUT", COMMANDS): self._sync,
            ("GET", "/users/@me"): lambda request: application.user.payload(),
            ("GET", "/users/@me/guilds"): self._guilds,
            ("POST", "/users/@me/channels"): self._open_dm,
            ("GET", "/users/{user_id}"): lambda request: self._user(request.ids["user_id"]).payload(),
            ("GET", "/guilds/{guild_id}"): lambda request: self._guild(request).rest_payload(),
            ("GET", "/guilds/{guild_id}/roles"): lambda request: self._guild(request).roles_payload(),
            ("GET", "/guilds/{guild_id}/channels"): lambda request: self._guild(request).gateway_payload()["channels"],
            ("GET", "/guilds/{guild_id}/members/{user_id}"): self._member,
            **ScheduledEventRoutes(discord, self._guild).table(),
        }

    def _gateway(self, request: Request) -> dict:
        gateway = self._discord.gateway
        limit = {
            "total": 1000,
            "remaining": 1000 - gateway.identifies,
            "reset_after": 86_400_000,
            "max_concurrency": gateway.max_concurrency,
        }
        return {"url": gateway.url, "shards": self._discord.shards, "session_start_limit": limit}

    def _sync(self, request: Request) -> list[dict]:
        kept = [command["name"] for command in request.body if command["type"] == ENTRY_POINT]
        if any(each["type"] == ENTRY_POINT and each["name"] not in kept for each in self._application.commands):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
        ids = {command["name"]: command["id"] for command in self._application.commands}
        shared = {"application_id": str(self._application.user.id), "version": "1", "description": ""}
        self._application.commands = [
            {**shared, **command, "id": ids.get(command["name"]) or str(self._discord.ids.next())}
            for command in request.body
        ]
        return self._application.commands

    def _user(self, user_id: str | int) -> User:
        if user := self._discord.users.get(int(user_id)):
            return user
        raise Refused(404, 10013, "Unknown User")

    def _open_dm(self, request: Request) -> dict:
        return self._discord.dm_with(self._user(request.body["recipient_id"])).payload()

    def _guild(self, request: Request) -> Guild:
        if guild := self._discord.guilds.get(int(request.ids["guild_id"])):
            return guild
        raise Refused(404, 10004, "Unknown Guild")

    def _guilds(self, request: Request) -> list[dict]:
        guilds = [guild for key, guild in sorted(self._discord.guilds.items()) if _within(key, request)]
        page = guilds[: int(request.query.get("limit", 200))]
        return [{"id": str(guild.id), "name": guild.name, "permissions": str(guild.permissions)} for guild in page]

    def _member(self, request: Request) -> dict:
        self._guild(request)
        return self._user(request.ids["user_id"]).member_payload()

    def _channel(self, request: Request, *needs: str) -> Channel:
        channel = self._discord.channels.get(int(request.ids["channel_id"]))
        if not channel:
            raise Refused(404, 10003, "Unknown Channel")
        permissions = channel.bot_permissions
        is_outside = not channel.admits_bot or (channel.guild and channel.guild.id not in self._discord.guilds)
        if is_outside or not permissions.view_channel:
            raise Refused(403, 50001, "Missing Access")
        needs += ("attach_files",) * bool(request.files)
        if channel.parent:
            needs = tuple("send_messages_in_threads" if need == "send_messages" else need for need in needs)
        if not all(getattr(permissions, need) for need in needs):
            raise Refused(403, 50013, "Missing Permissions")
        return channel

    def _message(self, request: Request, *needs: str) -> Message:
        message = self._channel(request, *needs).messages.get(int(request.ids["message_id"]))
        if not message or message.only_for:
            raise Refused(404, 10008, "Unknown Message")
        return message

    def _send(self, request: Request) -> dict:
        channel, body = self._channel(request, "send_messages"), request.body
        if channel.recipient and not channel.recipient.accepts_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")
        if "message_reference" in body and not channel.bot_permissions.read_message_history:
            raise Refused(400, 160002, "Cannot reply without permission to read message history")
        nonce = str(body.get("nonce"))
        sent_at, message = self._discord.nonces.get(nonce, (0, None))
        if not (message and body.get("enforce_nonce") and request.at - sent_at < NONCE_SECONDS):
            message = self._discord.post(channel, self._application.user, body, request.files)
            self._discord.nonces[nonce] = request.at, message
        elif message.id not in message.channel.messages:
            raise Refused(404, 10008, "Unknown Message")
        return message.payload()

    def _edit(self, request: Request) -> dict:
        message = self._message(request)
        if not message.author.bot:
            raise Refused(403, 50005, "Cannot edit a message authored by another user")
        return self._discord.edit(message, request.body, request.files).payload()

    def _history(self, request: Request) -> list[dict]:
        channel, limit = self._channel(request), int(request.query.get("limit", 50))
        if not channel.bot_permissions.read_message_history:
            return []
        messages = [message for message in channel.history() if _within(message.id, request)]
        page = messages[:limit] if "after" in request.query else messages[-limit:]
        return [message.payload(self._application.message_content) for message in reversed(page)]

    def _react(self, request: Request) -> None:
        message = self._message(request, "add_reactions", "read_message_history")
        if request.ids["emoji_name"] not in message.reactions:
            message.reactions.append(request.ids["emoji_name"])

    def _start_thread(self, request: Request) -> dict:
        parent, at = self._channel(request, "create_public_threads"), int(request.ids.get("message_id", 0))
        if at in self._discord.channels:
            raise Refused(400, 160004, "A thread has already been created for this message")
        kind = request.body.get("type")
        if not at and (kind == ANNOUNCEMENT_THREAD) != (parent.kind == ANNOUNCEMENTS):
            raise Refused(400, 50035, "Invalid Form Body")
        return self._discord.add_channel(parent.guild, request.body["name"], parent=parent, kind=kind, at=at).payload()

    def _answer(self, request: Request) -> dict:
        interaction = self._discord.interactions.get(request.ids["interaction_token"])
        if interaction and interaction.answer:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if not interaction or time.monotonic() - interaction.sent_at > self._discord.patience:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = request.body["type"], request.body.get("data") or {}
        if kind not in ANSWERS[interaction.kind] or (kind in (UPDATE, DEFERRED_UPDATE) and not interaction.message):
            raise Refused(400, 50035, "Invalid Form Body")
        if kind in (REPLY, THINKING):
            loading = {"flags": data.get("flags", 0) | LOADING} if kind == THINKING else {}
            interaction.original = self._reply(interaction, data | loading, request.files)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            interaction.original = interaction.message
            if kind == UPDATE:
                self._discord.edit(interaction.message, data, request.files)
        interaction.answer, interaction.answer_data, interaction.answered_at = kind, data, time.monotonic()
        interaction.answered.set()
        summary, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": kind}
        if (message := interaction.original) and kind != DEFERRED_UPDATE:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = kind == THINKING
            summary["response_message_ephemeral"] = bool(message.only_for)
            resource["message"] = message.payload()
        return {"interaction": summary, "resource": resource}

    def _reply(self, interaction: Interaction, body: dict, files: dict[str, int]) -> Message:
        only_for = interaction.user if (body.get("flags") or 0) & EPHEMERAL else None
        return self._discord.post(interaction.channel, self._application.user, body, files, only_for=only_for)

    def _answered(self, request: Request) -> Interaction:
        interaction = self._discord.interactions.get(request.ids["webhook_token"])
        if not interaction or not interaction.answer:
            raise Refused(404, 10015, "Unknown Webhook")
        return interaction

    def _follow_up(self, request: Request) -> dict:
        interaction = self._answered(request)
        if interaction.original and interaction.original.flags & LOADING:
            # It replaces the loading message, which stays as public as it was, whatever the flags ask.
            interaction.edited = True
            return self._discord.edit(interaction.original, request.body, request.files).payload()
        interaction.followups.append(self._reply(interaction, request.body, request.files))
        return interaction.followups[-1].payload()

    def _response(self, request: Request) -> Message:
        interaction, wanted = self._answered(request), request.ids["message_id"]
        message = interaction.original if wanted == "@original" else interaction.channel.messages.get(int(wanted))
        if not message or message.id not in message.channel.messages:
            raise Refused(404, 10008, "Unknown Message")
        return message

    def _edit_response(self, request: Request) -> dict:
        message = self._response(request)
        self._answered(request).edited = True
        return self._discord.edit(message, request.body, request.files).payload()

    def _delete_response(self, request: Request) -> None:
        self._discord.delete(self._response(request))
        self._answered(request).edited = True


def _within(snowflake: int, request: Request) -> bool:
    return int(request.query.get("after", 0)) < snowflake < int(request.query.get("before", 2**64))
