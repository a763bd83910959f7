"""What the message box offers while a person types: commands, their options and values, and mentions."""

import re
from contextlib import suppress
from typing import TypedDict

from bot.playground.commands import Argument, Choice, CommandLine, Option, Value, arguments
from bot.playground.world import Refused


class Suggestion(TypedDict):
    """This is one row of the list above the message box."""

    label: str
    description: str
    line: str
    """The whole line once this is chosen."""


class Suggestions(TypedDict):
    """This is the whole list above the message box, with its heading."""

    heading: str
    about: str
    items: list[Suggestion]
    preselect: bool
    """Whether Enter takes the first item, rather than sending the line."""


async def suggest(command_line: CommandLine, line: str) -> Suggestions:
    if not line.startswith("/"):
        return _mentions(command_line, line)
    command = command_line.command(line)
    if command is None or line == f"/{command.name}":
        return _commands(command_line, line, finished=command is not None)
    given = arguments(command, line)
    if not given or _is_finished(command_line, given[-1]):
        return _options(command, given, line, "")
    begun = line.rsplit(" ", 1)[-1]
    if (
        not begun.startswith((f"{given[-1].option.label}:", f"{given[-1].option.name}:"))
        and not given[-1].option.autocomplete
    ):
        options = _options(command, given if given[-1].text != begun else given[:-1], line, begun)
        if options["items"]:
            return options
    return await _values(command_line, command, given, line)


def _is_finished(command_line: CommandLine, argument: Argument) -> bool:
    """A space ends a value, except that autocomplete carries on until one of its choices is taken."""
    option, text = argument.option, argument.text.strip()
    settled = (option.name, text) in command_line.person.autocomplete_values if option.autocomplete else bool(text)
    return settled and argument.text.endswith(" ")


def _commands(command_line: CommandLine, line: str, *, finished: bool) -> Suggestions:
    words = line[1:].casefold().split()
    found = [command for command in command_line.commands() if all(word in command.name for word in words)]
    found.sort(key=lambda command: not command.name.startswith(line[1:]))
    items = [Suggestion(label=f"/{each.name}", description=each.description, line=_line_start(each)) for each in found]
    return Suggestions(heading="Commands", about="", items=items, preselect=not finished)


def _line_start(command: Option) -> str:
    return f"/{command.name} " + next((f"{option.label}:" for option in command.options if option.required), "")


def _options(command: Option, given: list[Argument], line: str, begun: str) -> Suggestions:
    items = [
        Suggestion(
            label=option.label,
            description=option.description + (" (required)" if option.required else ""),
            line=f"{line.removesuffix(begun)}{option.label}:",
        )
        for option in command.options
        if option.label.startswith(begun) and all(option != argument.option for argument in given)
    ]
    return Suggestions(heading=f"/{command.name}", about=command.description, items=items, preselect=False)


async def _values(command_line: CommandLine, command: Option, given: list[Argument], line: str) -> Suggestions:
    option, text = given[-1].option, given[-1].text.strip()
    if option.autocomplete:
        labels = await _autocomplete(command_line, command, given)
    else:
        labels = [label for label in command_line.choices(option) if text.casefold() in label.casefold()]
    items = [Suggestion(label=label, description="", line=f"{line[: given[-1].start]}{label} ") for label in labels]
    preselect = not text or not (option.autocomplete or text in labels)
    return Suggestions(heading=option.label, about=option.description, items=items, preselect=preselect)


async def _autocomplete(command_line: CommandLine, command: Option, given: list[Argument]) -> list[str]:
    *others, focused = given
    filled: dict[str, Value] = {}
    for argument in others:
        with suppress(Refused):
            filled[argument.option.name] = command_line.value(argument)
    filled.pop(focused.option.name, None)
    discord, member = command_line.world.discord, command_line.person.member
    asked = command.name, focused.option.name, focused.text.strip()
    async with discord.lock:
        if command_line.channel.guild:
            await member.autocomplete(command_line.channel, *asked, **filled)
        else:
            await member.user.autocomplete(*asked, **filled)
        result = discord.latest_interaction()
    await discord.wait_for_response(result)
    choices = [Choice.model_validate(choice) for choice in result.autocomplete_choices or []]
    command_line.person.autocomplete_values |= {
        (focused.option.name, choice.name.strip()): str(choice.value) for choice in choices
    }
    return [choice.name for choice in choices]


def _mentions(command_line: CommandLine, line: str) -> Suggestions:
    begun = found[0] if (found := re.search(r"(?<!\S)[@#]\S*\Z", line)) else None
    items = [
        Suggestion(label=name, description="", line=f"{line.removesuffix(begun)}{name} ")
        for name in command_line.mentions()
        if begun and name != begun and name.casefold().startswith(begun.casefold())
    ]
    return Suggestions(heading="Mention" if items else "", about="", items=items, preselect=True)
