"""The base of every cog, and the two marks that put a method under the router's care."""

import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

import discord
from discord.ext import commands

from bot.app import Huzzah
from bot.ui.reply import Reply
from bot.ui.router import Handler

Interaction: TypeAlias = discord.Interaction[discord.Client]
Work: TypeAlias = Coroutine[object, object, None]

CogT = TypeVar("CogT", bound="Cog")
HandlerT = TypeVar("HandlerT", bound=Handler)
Arguments = ParamSpec("Arguments")

_CONTROL_NAME = "control_name"


class Cog(commands.Cog):
    def __init__(self, bot: Huzzah) -> None:
        self.bot, self.host, self.database = bot, bot.host, bot.database
        for name, method in inspect.getmembers(type(self), lambda member: hasattr(member, _CONTROL_NAME)):
            bot.router.add(getattr(method, _CONTROL_NAME), getattr(self, name))


def control(name: str) -> Callable[[HandlerT], HandlerT]:
    """Handles every button, menu and form whose id is `control_id(name, *arguments)`."""

    def mark(handler: HandlerT) -> HandlerT:
        setattr(handler, _CONTROL_NAME, name)
        return handler

    return mark


def answered(
    command: Callable[Concatenate[CogT, Reply, Arguments], Work],
) -> Callable[Concatenate[CogT, Interaction, Arguments], Work]:
    """Under `@app_commands.command()`: the method gets a `Reply`, and any refusal that it raises is the answer."""

    @wraps(command)
    async def run(cog: CogT, interaction: Interaction, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        await cog.bot.router.answer(interaction, lambda reply: command(cog, reply, *args, **kwargs))

    return run
