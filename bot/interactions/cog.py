"""The base of every cog, and the decorators that mark its handlers."""

from collections.abc import Callable, Coroutine, Sequence
from functools import cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

import discord
from discord.ext import commands

from bot.delivery.channels import Channel
from bot.host.change import Change
from bot.interactions.reply import Reply
from bot.interactions.router import Handler
from bot.interactions.services import HasServices

Interaction: TypeAlias = discord.Interaction[discord.Client]
Work: TypeAlias = Coroutine[object, object, None]

CogT = TypeVar("CogT", bound="Cog")
HandlerT = TypeVar("HandlerT", bound=Handler)
Arguments = ParamSpec("Arguments")

CONTROL, TIMER = "control_names", "timer_kinds"


class Cog(commands.Cog):
    """This is the base of every cog. Adding one to the bot subscribes its marked methods and its hooks."""

    def __init__(self, bot: HasServices) -> None:
        self.bot, self.services = bot, bot.services
        self.host, self.database = self.services.host, self.services.database

    async def on_chat(self, message: discord.Message, channel: Channel) -> None:
        """Override it to hear people's messages in channels that have an open table."""

    async def on_dm(self, message: discord.Message) -> None:
        """Override it to read people's DMs."""

    async def on_edit(self, message: discord.Message) -> None:
        """Override it to hear of a person's edit, in a DM or in a channel that has an open table."""

    async def on_lifecycle(self, change: Change) -> None:
        """Override it to add to the transaction in which any table opens, starts or closes, or its players change."""

    async def before_user_erased(self, user_id: int) -> None:
        """Override it to delete what others have stored that depends on this person's data. It may run again."""

    def on_user_erased(self, user_id: int) -> None:
        """Override it to drop from memory a person who has deleted their data."""

    def marked(self, mark: str) -> dict[str, Handler]:
        """Returns the methods that have the mark `CONTROL` or `TIMER`, under the names that it gave them."""
        return {name: getattr(self, method) for name, method in _marked_methods(type(self), mark).items()}


@cache
def _marked_methods(cog: type, mark: str) -> dict[str, str]:
    members = {key: member for each in reversed(cog.__mro__) for key, member in vars(each).items()}
    return {name: key for key, member in members.items() for name in getattr(member, mark, ())}


def control(name: str) -> Callable[[HandlerT], HandlerT]:
    """Handles every button, menu and form whose id is `control_id(name, *arguments)`."""
    return partial(_mark, CONTROL, [name])


def timer(*kinds: str) -> Callable[[HandlerT], HandlerT]:
    """Handles each stored `Timer` of these kinds when it is due. After a crash it may run again."""
    return partial(_mark, TIMER, kinds)


def _mark(mark: str, names: Sequence[str], handler: HandlerT) -> HandlerT:
    setattr(handler, mark, names)
    return handler


def answered(
    command: Callable[Concatenate[CogT, Reply, Arguments], Work],
) -> Callable[Concatenate[CogT, Interaction, Arguments], Work]:
    """Under `@app_commands.command()`: the method gets a `Reply`, and any refusal that it raises is the answer."""

    @wraps(command)
    async def run(cog: CogT, interaction: Interaction, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        await cog.services.router.answer(interaction, lambda reply: command(cog, reply, *args, **kwargs))

    return run
