"""One server with a few people, and the bot in it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import ChannelHandle, InteractionResult, MemberActor, UserHandle

from bot.app import Huzzah
from bot.playground.live import LiveDiscord

BOT_NAME = "Huzzah"
MODERATOR, *OTHERS = "Alice", "Bob", "Carol"
CHANNELS = "games", "general"
MAX_PEOPLE = 25
MAX_NAME_LENGTH = 32
CANNOT_MESSAGE_USER = 50007

MakeBot = Callable[[str], Huzzah]
"""Makes a bot, given the path of its database."""


class Refused(Exception):
    """Discord's own app would not have let this happen. The text is for the person who tried."""


@dataclass
class Person:
    """This holds a member of the server, and what Discord's own app would remember for them."""

    member: MemberActor
    moderator: bool
    dms_closed: bool = False
    open_tabs: int = 0
    read_up_to: int = 0
    dismissed: set[int] = field(default_factory=set)
    forms: dict[str, InteractionResult] = field(default_factory=dict)
    autocomplete_values: dict[tuple[str, str], str] = field(default_factory=dict)
    """The value behind each autocomplete choice that was shown, by option and label."""

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def dms(self) -> ChannelHandle:
        return self.member.user.dm_channel

    def actor_in(self, channel: ChannelHandle) -> MemberActor | UserHandle:
        return self.member if channel.guild else self.member.user


class World:
    """The world holds the simulated server, its people and the bot. Every browser tab shares it."""

    def __init__(self, make_bot: Callable[[], Huzzah]) -> None:
        self._make_bot = make_bot
        self.discord = LiveDiscord(self._new_bot())
        self.discord.rename_bot(BOT_NAME)
        self.people: dict[str, Person] = {}
        self.bot_is_down = False

    @classmethod
    @asynccontextmanager
    async def open(cls, make_bot: MakeBot) -> AsyncIterator["World"]:
        """A running world, on a database that is thrown away at the end."""
        with TemporaryDirectory(prefix="huzzah-playground-") as folder:
            world = cls(partial(make_bot, str(Path(folder, "playground.db"))))
            try:
                await world._start()
                clock = asyncio.create_task(world.discord.run_clock())
                try:
                    yield world
                finally:
                    clock.cancel()
            finally:
                async with world.discord.lock:
                    await world._close_bot()
                    await world.discord.shutdown()

    @property
    def channels(self) -> list[ChannelHandle]:
        """Each of the server's channels, followed by its threads."""
        return [each for channel in self.discord.guild.channels.values() for each in (channel, *channel.threads)]

    def person(self, name: str) -> Person:
        if name not in self.people:
            raise Refused(f"Nobody here is called {name}.")
        return self.people[name]

    def channel(self, person: Person, channel_id: int) -> ChannelHandle:
        for channel in (person.dms, *self.channels):
            if channel.id == channel_id:
                return channel
        raise Refused("That channel is not there, or is not yours to see.")

    def add_person(self, name: str, *, moderator: bool = False) -> None:
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise Refused(f"A name has 1 to {MAX_NAME_LENGTH} characters.")
        if name in self.people:
            raise Refused(f"{name} is already here. Choose another name.")
        if len(self.people) >= MAX_PEOPLE:
            raise Refused(f"The playground holds {MAX_PEOPLE} people at most.")
        guild = self.discord.guild
        roles = [guild.roles["Moderator"]] if moderator else []
        self.people[name] = Person(guild.add_member(self.discord.create_user(name), roles=roles), moderator)

    def close_dms(self, person: Person, *, closed: bool) -> None:
        person.dms_closed = closed
        self.discord.clear_injected_errors()
        for each in self.people.values():
            if each.dms_closed:
                path, why = f"/channels/{each.dms.id}/messages", "Cannot send messages to this user"
                self.discord.inject_error("POST", path, status=403, code=CANNOT_MESSAGE_USER, message=why, times=None)

    async def stop_bot(self) -> None:
        """simcord needs a client at all times, so one that does nothing takes the bot's place."""
        await self._replace_bot(discord.AutoShardedClient(intents=discord.Intents(guilds=True), guild_ready_timeout=0))
        self.bot_is_down = True

    async def restart_bot(self) -> None:
        """Start a new bot on the same database, whether the last one is running or down."""
        await self._replace_bot(self._new_bot())
        self.bot_is_down = False

    @contextmanager
    def open_tab(self, person: Person) -> Iterator[None]:
        """While a tab shows a person, nothing is new to them."""
        person.open_tabs += 1
        self.discord.changes.increment()
        try:
            yield
        finally:
            person.open_tabs -= 1
            person.read_up_to = self.discord.new_id()

    async def _start(self) -> None:
        await self.discord.start()
        guild = self.discord.create_guild("Playground")
        guild.create_role("Moderator", permissions=discord.Permissions(administrator=True))
        for name in CHANNELS:
            guild.create_text_channel(name)
        for name in (MODERATOR, *OTHERS):
            self.add_person(name, moderator=name == MODERATOR)
        await self.discord.settle()

    def _new_bot(self) -> Huzzah:
        bot = self._make_bot()
        bot.idle = lambda waiting: self.discord.external_wait(waiting, reason="idle")
        return bot

    async def _replace_bot(self, client: discord.Client) -> None:
        await self._close_bot()
        await self.discord.restart_bot(client)

    async def _close_bot(self) -> None:
        with self.discord.time_context():
            await self.discord.bot.close()
