"""One interaction: who sent it, what it holds, and the ways to answer it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from io import SEEK_END
from typing import TypeAlias

import aiohttp
import discord

from bot.discord_api.errors import DISCORD_ERRORS
from bot.discord_api.internals import Rendered, response_to
from bot.discord_api.rendering import render, render_form
from bot.discord_api.sender import only
from bot.host.table import Person
from bot.ui.screen import Form, Screen
from rules.core.i18n import tr
from rules.core.refusals import Illegal

ALREADY_ANSWERED = 40060
MOST_BYTES_UNDEFERRED = 256 * 1024
"""A board is far smaller. A larger upload could still fill the line after it has been given up."""

Respond: TypeAlias = Callable[[], Awaitable[discord.InteractionCallbackResponse[discord.Client] | None]]


class BotAbsent(Illegal):
    """A server has the app's commands or its old messages, but not the bot."""

    def __init__(self, guild_id: int) -> None:
        super().__init__(
            tr(
                "I am not a member of the server, so I cannot run a game there. "
                "Somebody with the Manage Server permission can add me with this button."
            )
        )
        self.guild_id = guild_id


class Reply:
    """This answers one interaction. Every way of answering works whether or not it was deferred or answered before."""

    def __init__(self, interaction: discord.Interaction[discord.Client], defer_at: float | None = None) -> None:
        """`defer_at` is the event loop's time at which a deferral takes the place of an unfinished upload."""
        self.interaction, self.id, self.message = interaction, interaction.id, interaction.message
        self.guild_id, self.channel_id = interaction.guild_id, interaction.channel_id or 0
        self.opened_form: Form | None = None
        self._response, self._defer_at = response_to(interaction), defer_at
        self._turn = asyncio.Lock()
        self._is_thinking = self._landed_unheard = False

    @cached_property
    def person(self) -> Person:
        user, may = self.interaction.user, self.interaction.permissions
        moderates = may.manage_messages or may.manage_guild or may.administrator
        return Person(user.id, user.display_name, self.guild_id if moderates else None)

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id", ""))

    @property
    def values(self) -> list[str]:
        """What was picked from a menu."""
        return _strings(self._data.get("values"))

    @property
    def people(self) -> list[Person]:
        """Who was picked from a menu of people, without any bots."""
        resolved = _mapping(self._data.get("resolved"))
        users = {key: _mapping(user) for key, user in _mapping(resolved.get("users")).items()}
        nicknames = {key: _mapping(member).get("nick") for key, member in _mapping(resolved.get("members")).items()}
        return [
            Person(int(key), str(nicknames.get(key) or user.get("global_name") or user["username"]))
            for key, user in users.items()
            if not user.get("bot")
        ]

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        """A form's answers by key. A text field has one, or none if it was left empty."""
        return dict(_answers(self._data.get("components")))

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.message and self.message.flags.ephemeral)

    @property
    def is_answered(self) -> bool:
        return self._landed_unheard or self._response.is_done()

    def check_bot_is_here(self) -> None:
        """Raises `BotAbsent`. The interaction's own `guild` proves nothing, as discord.py invents one."""
        if self.guild_id and not self.interaction.client.get_guild(self.guild_id):
            raise BotAbsent(self.guild_id)

    async def private(self, screen: Screen | str) -> int | None:
        """A new message for this person alone. Returns its id if this interaction can go on editing it."""
        view, files = rendered = await render(_as_screen(screen), can_attach=self._can_attach)
        async with self._turn:
            if not self.is_answered:
                send = partial(self._response.send_message, view=view, files=files, ephemeral=True)
                defer = partial(self._response.defer, thinking=True, ephemeral=True)
                return await self._respond_in_time(send, defer, rendered)
            if self._is_thinking:
                self._is_thinking = False
                return await self._edit_answer(rendered)
            await self.interaction.followup.send(view=view, files=files, ephemeral=True)
            return None

    async def public(self, screen: Screen, ping: list[int] | None = None, mark: int = 0) -> int | None:
        """A new message for the channel. Returns None, having sent nothing, if it is too late to answer publicly.

        `mark` is its recovery id.
        """
        view, files = rendered = await render(screen, can_attach=self._can_attach, recovery_id=mark)
        async with self._turn:
            if self.is_answered:
                return None
            send = partial(self._response.send_message, view=view, files=files, allowed_mentions=only(ping))
            return await self._respond_in_time(send, partial(self._response.defer, thinking=True), rendered)

    async def update(self, screen: Screen | str) -> None:
        """Redraw the message whose control was used. Clearing the content lets an alert become a layout."""
        view, files = rendered = await render(_as_screen(screen), can_attach=self._can_attach)
        async with self._turn:
            if self.is_answered:
                await self._edit_answer(rendered)
            else:
                edit = partial(self._response.edit_message, content=None, view=view, attachments=files)
                await self._respond_in_time(edit, self._response.defer, rendered)

    async def show(self, screen: Screen | str) -> None:
        """Privately: in place of a private message whose control was used, or else as a new one."""
        await (self.update(screen) if self.is_on_private_message else self.private(screen))

    async def form(self, form: Form) -> None:
        async with self._turn:
            if self.is_answered:
                raise Illegal(tr("That took me too long to open. Please press again."))
            self.opened_form = form
            await self._response.send_modal(render_form(form))

    async def defer(self) -> None:
        async with self._turn:
            if not self.is_answered:
                with suppress(*DISCORD_ERRORS):  # The real answer will meet the same fault, and report it.
                    await self._respond(partial(self._response.defer, ephemeral=True, thinking=self.message is None))
                    self._is_thinking = self.message is None

    async def _respond_in_time(self, send: Respond, defer: Respond, rendered: Rendered) -> int | None:
        """The first answer, and its message's id. A large or slow upload follows a deferral, as an edit.

        `defer` must leave the same message that `send` would, since an upload that is given up may have landed.
        """
        if not rendered.files:
            return await self._respond(send)
        if sum(map(_size, rendered.files)) <= MOST_BYTES_UNDEFERRED:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._defer_at):
                    return await self._respond(send, rendered.files)
        if not self.is_answered:
            await self._respond(defer)
        for file in rendered.files:
            file.reset()
        return await self._edit_answer(rendered)

    async def _edit_answer(self, rendered: Rendered) -> int:
        view, files = rendered
        return (await self.interaction.edit_original_response(content=None, view=view, attachments=files)).id

    async def _respond(self, send: Respond, files: Sequence[discord.File] = ()) -> int | None:
        """The first answer, and its message's id. It is tried twice, as discord.py gives up at a cut connection."""
        try:
            try:
                callback = await send()
            except (aiohttp.ClientConnectionError, ConnectionError):
                for file in files:
                    file.reset()
                callback = await send()
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            self._landed_unheard = True
            return (await self.interaction.original_response()).id
        return callback.message_id if callback else None

    @property
    def _can_attach(self) -> bool:
        return not self.guild_id or self.interaction.app_permissions.attach_files

    @property
    def _data(self) -> Mapping[str, object]:
        return self.interaction.data or {}


def _size(file: discord.File) -> int:
    size = file.fp.seek(0, SEEK_END)
    file.reset()
    return size


def _as_screen(screen: Screen | str) -> Screen:
    return Screen([screen]) if isinstance(screen, str) else screen


def _mapping(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {}


def _strings(value: object) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list) else [str(value)] if value else []


def _answers(components: object) -> Iterator[tuple[str, list[str]]]:
    for component in map(_mapping, components if isinstance(components, list) else []):
        if "custom_id" in component:
            yield str(component["custom_id"]), _strings(component.get("values") or component.get("value"))
        elif "component" in component:
            yield from _answers([component["component"]])
