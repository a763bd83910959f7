"""What the page can ask for. Each request is one of these."""

from abc import ABC, abstractmethod
from secrets import token_hex
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter
from simcord import BackendError, ChannelHandle, InteractionResult, MemberActor, ResponseMessage, RoleHandle, SetupError

from bot.playground.commands import CommandLine
from bot.playground.simcord_internals import set_command_name, walk_components
from bot.playground.snapshot import with_string_ids
from bot.playground.suggestions import suggest
from bot.playground.world import Person, Refused, World

MAX_MESSAGE_LENGTH = 2000
MAX_LINE_LENGTH = 8000
MAX_SKIP_SECONDS = 31 * 24 * 60 * 60
BOT_IS_DOWN = "This interaction failed, because the bot was down."
BOT_IS_SILENT = "The bot did not answer within three seconds. The terminal may say why."

Response = dict[str, object]


class Entity(BaseModel):
    """This is a person, channel or role that was picked from a menu."""

    id: int

    def handle(self, world: World) -> MemberActor | ChannelHandle | RoleHandle:
        everything: list[MemberActor | ChannelHandle | RoleHandle] = [each.member for each in world.people.values()]
        for each in (*everything, *world.channels, *world.discord.guild.roles.values()):
            if each.id == self.id:
                return each
        raise Refused("That choice is no longer there.")


def _picked(world: World, values: list[str | Entity]) -> list[object]:
    return [value.handle(world) if isinstance(value, Entity) else value for value in values]


def _message_content(command_line: CommandLine, typed: str) -> str:
    content = command_line.with_mentions(typed.strip())
    if not 1 <= len(content) <= MAX_MESSAGE_LENGTH:
        raise Refused(f"A message has 1 to {MAX_MESSAGE_LENGTH:,} characters.")
    return content


class Action(BaseModel, ABC):
    """An action is a request from the page to do something as one person. Actions run one at a time."""

    person: str

    async def perform(self, world: World) -> Response:
        person = world.person(self.person)
        try:
            async with world.discord.lock:
                bot_was_down = world.bot_is_down
                interaction = await self.act(world, person)
        except SetupError as error:
            raise Refused(str(error)) from None
        except BackendError as error:
            raise Refused(f"Discord refused that: {error.message}.") from None
        world.discord.changes.increment()
        if interaction is None:
            return {}
        if not await world.discord.wait_for_response(interaction):
            raise Refused(BOT_IS_DOWN if bot_was_down else BOT_IS_SILENT)
        if interaction.modal is None:
            return {}
        person.forms[key := token_hex(8)] = interaction
        return {"form": with_string_ids(interaction.modal), "key": key}

    @abstractmethod
    async def act(self, world: World, person: Person) -> InteractionResult | None: ...


class ChannelAction(Action, ABC):
    """This is an action in a channel, a thread or the person's DMs."""

    channel: int

    def find(self, world: World, person: Person, message_id: int) -> ResponseMessage:
        if not world.discord.can_see(person.member.id, world.channel(person, self.channel).id, message_id):
            raise Refused("That message is no longer there.")
        return world.discord.message_handle(self.channel, message_id)


class Say(ChannelAction):
    """The person sends a message, or runs a command if the text starts with a slash."""

    do: Literal["say"]
    text: str = Field(max_length=MAX_LINE_LENGTH)
    reply_to: int | None = None

    async def act(self, world: World, person: Person) -> InteractionResult | None:
        channel = world.channel(person, self.channel)
        command_line, text = CommandLine(world, person, channel), self.text.strip()
        if text.startswith("/"):
            name, options = command_line.read(text)
            member = person.member
            result: InteractionResult = await (
                member.slash(channel, name, **options) if channel.guild else member.user.slash(name, **options)
            )
            set_command_name(result, name)
            return result
        text = _message_content(command_line, text)
        replied = self.find(world, person, self.reply_to) if self.reply_to else None
        if channel.guild:
            await person.member.send(channel, text, reply_to=replied)
        else:
            await world.discord.send_dm(person.member, text, self.reply_to)
        return None


class Edit(ChannelAction):
    """The person changes the text of a message of their own."""

    do: Literal["edit"]
    message: int
    text: str = Field(max_length=MAX_LINE_LENGTH)

    async def act(self, world: World, person: Person) -> None:
        channel, message = world.channel(person, self.channel), self.find(world, person, self.message)
        content = _message_content(CommandLine(world, person, channel), self.text)
        if content != message.content:
            await person.actor_in(channel).edit(message, content)


class Press(ChannelAction):
    """The person presses a button or, if there are `values`, chooses from a menu."""

    do: Literal["press"]
    message: int
    custom_id: str
    values: list[str | Entity] | None = None

    async def act(self, world: World, person: Person) -> InteractionResult:
        actor, message = person.actor_in(world.channel(person, self.channel)), self.find(world, person, self.message)
        if all(each.get("custom_id") != self.custom_id for each in walk_components(message.components)):
            raise Refused("That message changed just before your press. Try again.")
        if self.values is None:
            return await actor.click(message, custom_id=self.custom_id)
        return await actor.select(message, _picked(world, self.values), custom_id=self.custom_id)


class Submit(ChannelAction):
    """The person sends a form that the bot opened for them."""

    do: Literal["submit"]
    key: str
    values: dict[str, bool | str | list[str | Entity]]

    async def act(self, world: World, person: Person) -> InteractionResult:
        if self.key not in person.forms:
            raise Refused("That form has been sent already.")
        if world.bot_is_down:
            raise Refused(BOT_IS_DOWN)  # simcord takes a form only once, and the person may try again.
        values = {key: _picked(world, each) if isinstance(each, list) else each for key, each in self.values.items()}
        result = await person.actor_in(world.channel(person, self.channel)).submit_modal(person.forms[self.key], values)
        del person.forms[self.key]
        return result


class React(ChannelAction):
    """The person adds a reaction to a message, or takes theirs away."""

    do: Literal["react"]
    message: int
    emoji: str = Field(min_length=1, max_length=64)
    on: bool

    async def act(self, world: World, person: Person) -> None:
        actor = person.actor_in(world.channel(person, self.channel))
        await actor.set_reaction(self.find(world, person, self.message), self.emoji, reacted=self.on)


class Delete(ChannelAction):
    """The person deletes a message, or dismisses one that only they can see."""

    do: Literal["delete"]
    message: int

    async def act(self, world: World, person: Person) -> None:
        message = self.find(world, person, self.message)
        if message.ephemeral:
            person.dismissed.add(message.id)  # Discord does not tell the bot.
        else:
            await person.actor_in(world.channel(person, self.channel)).delete(message)


class AddPerson(Action):
    """A new person joins the server."""

    do: Literal["add"]
    name: str

    async def act(self, world: World, person: Person) -> None:
        world.add_person(self.name)


class CloseDms(Action):
    """The person closes their DMs to the bot, or opens them again."""

    do: Literal["close_dms"]
    closed: bool

    async def act(self, world: World, person: Person) -> None:
        world.close_dms(person, closed=self.closed)


class SetLocale(Action):
    """The person changes the language of their own app, or that of the server."""

    do: Literal["locale"]
    whose: Literal["mine", "server"]
    locale: str = Field(max_length=6)

    async def act(self, world: World, person: Person) -> None:
        world.discord.set_locale(person.member if self.whose == "mine" else world.discord.guild, self.locale)


class Skip(Action):
    """The clock jumps forward, and the bot's timers fire on the way."""

    do: Literal["skip"]
    seconds: float = Field(gt=0, le=MAX_SKIP_SECONDS)

    async def act(self, world: World, person: Person) -> None:
        try:
            await world.discord.advance_time(self.seconds)
        except TimeoutError:
            raise Refused("The bot had so much to do that only part of that time was skipped.") from None


class Stop(Action):
    """The bot goes down, and hears nothing until it is restarted."""

    do: Literal["stop"]

    async def act(self, world: World, person: Person) -> None:
        await world.stop_bot()


class Restart(Action):
    """A new bot starts on the same database. The last one stops first, if it is still running."""

    do: Literal["restart"]

    async def act(self, world: World, person: Person) -> None:
        await world.restart_bot()


class Suggest(BaseModel):
    """The page asks what to offer for a line that is still being typed."""

    do: Literal["suggest"]
    person: str
    channel: int
    text: str = Field(max_length=MAX_LINE_LENGTH)

    async def perform(self, world: World) -> Response:
        person = world.person(self.person)
        return dict(await suggest(CommandLine(world, person, world.channel(person, self.channel)), self.text))


AnyRequest = (
    Say | Edit | Press | Submit | React | Delete | AddPerson | CloseDms | SetLocale | Skip | Stop | Restart | Suggest
)
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="do")])
