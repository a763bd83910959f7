"""Builds `/<game> start` from a game's options."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.discord_api.command_translations import WITH_DEFAULT
from bot.discord_api.internals import integer_range
from bot.interactions.cog import Interaction
from bot.ui.options import LONGEST_LIST, Option, options_of, shown
from bot.ui.text import clipped
from rules.core.catalog import find_computer
from rules.core.computer import LEVELS
from rules.core.game import AnyGame
from rules.core.match import CLOCKS
from rules.core.rulesets import has_rulesets, ruleset_names

Argument: TypeAlias = int | str | bool | discord.Member | discord.User
Command: TypeAlias = app_commands.Command[commands.Cog, ..., None]

OPPONENTS = ("opponent", "opponent2", "opponent3")


class Parameter(NamedTuple):
    """This describes one option of `/<game> start`."""

    kind: object
    """An annotation that discord.py understands."""
    description: str
    choices: tuple[int | str, ...] = ()


def parameters_of(rules: type[AnyGame]) -> dict[str, Parameter]:
    parameters = {"opponent": Parameter(discord.User, "Invite someone. Without this, anyone can join")}
    if find_computer(rules.key):
        parameters["computer"] = Parameter(str, "Start at once against the computer", LEVELS)
    if has_rulesets(rules):
        about = "The designer's original rules, or our balanced ones (default: the server's, or else original)"
        parameters["ruleset"] = Parameter(str, about, tuple(ruleset_names(rules)))
    parameters |= {option.key: _parameter(option) for option in options_of(rules.options_model)}
    if not rules.conversational:
        parameters["clock"] = Parameter(
            str, "For each decision: quick 2 minutes, relaxed 15, daily 24 hours, three-day 72", CLOCKS
        )
    parameters["thread"] = Parameter(bool, "Play in a new thread")
    return parameters | {
        name: Parameter(discord.User, "Invite another") for name in OPPONENTS[1 : rules.most_seats - 1]
    }


def start_command(
    description: str,
    parameters: Mapping[str, Parameter],
    run: Callable[[Interaction, dict[str, Argument]], Awaitable[None]],
) -> Command:
    async def start(interaction: Interaction, **given: Argument | None) -> None:
        await run(interaction, {name: value for name, value in given.items() if value is not None})

    # discord.py reads a command's options from its function's signature.
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    optional = [inspect.Parameter(name, kind, default=None, annotation=each.kind) for name, each in parameters.items()]
    vars(start)["__signature__"] = inspect.Signature([inspect.Parameter("interaction", kind), *optional])
    app_commands.describe(**{name: locale_str(each.description) for name, each in parameters.items()})(start)
    app_commands.choices(
        **{
            name: [app_commands.Choice(name=str(choice), value=choice) for choice in each.choices]
            for name, each in parameters.items()
            if each.choices
        }
    )(start)
    return app_commands.Command(name="start", description=description, callback=start)


def _parameter(option: Option) -> Parameter:
    with_default = WITH_DEFAULT.format(description=option.description, value=shown(option.default))
    description = with_default if len(with_default) <= 100 else clipped(option.description, 100)
    if option.choices:
        return Parameter(type(option.choices[0]), description, option.choices)
    if option.bounds:
        return Parameter(integer_range(*option.bounds), description)
    if isinstance(option.default, list):
        return Parameter(app_commands.Range[str, 1, LONGEST_LIST], description)
    return Parameter(type(option.default), description)
