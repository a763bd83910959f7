"""What the message box offers while a person types: commands, their options and values, and mentions."""

import re
from contextlib import suppress
from typing import TypedDict

from bot.playground.commands import Argument, Choice, CommandLine, Option, Value, arguments
from bot.playground.world import Refused


class Suggestion(TypedDict):
    label: str
    description: str
    line: str
    """The whole line once this is chosen."""


class Suggestions(TypedDict):
    heading: str
    about: str
    items: list[Suggestion]
    preselect: bool
    """Whether Enter takes the first item, rather than sending the line."""


async def suggest(typing: CommandLine, line: str) -> Suggestions:
    if not line.startswith("/"):
        return _mentions(typing, line)
    command = typing.command(line)
    if command is None or line == f"/{command.name}":
        return _commands(typing, line, finished=command is not None)
    given = arguments(command, line)
    if not given or _is_finished(typing, given[-1]):
        return _options(command, given, line, "")
    begun = line.rsplit(" ", 1)[-1]
    if not begun.startswith(f"{given[-1].option.name}:") and not given[-1].option.autocomplete:
        options = _options(command, given if given[-1].text != begun else given[:-1], line, begun)
        if options["items"]:
            return options
    return await _values(typing, command, given, line)


def _is_finished(typing: CommandLine, argument: Argument) -> bool:
    """A space ends a value, except that autocomplete carries on until one of its choices is taken."""
    option, text = argument.option, argument.text.strip()
    settled = (option.name, text) in typing.person.offered if option.autocomplete else bool(text)
    return settled and argument.text.endswith(" ")


def _commands(typing: CommandLine, line: str, *, finished: bool) -> Suggestions:
    words = line[1:].casefold().split()
    found = [command for command in typing.commands() if all(word in command.name for word in words)]
    found.sort(key=lambda command: not command.name.startswith(line[1:]))
    items = [Suggestion(label=f"/{each.name}", description=each.description, line=_opening(each)) for each in found]
    return Suggestions(heading="Commands", about="", items=items, preselect=not finished)


def _opening(command: Option) -> str:
    return f"/{command.name} " + next((f"{option.name}:" for option in command.options if option.required), "")


def _options(command: Option, given: list[Argument], line: str, begun: str) -> Suggestions:
    items = [
        Suggestion(
            label=option.name,
            description=option.description + (" (required)" if option.required else ""),
            line=f"{line.removesuffix(begun)}{option.name}:",
        )
        for option in command.options
        if option.name.startswith(begun) and all(option != argument.option for argument in given)
    ]
    return Suggestions(heading=f"/{command.name}", about=command.description, items=items, preselect=False)


async def _values(typing: CommandLine, command: Option, given: list[Argument], line: str) -> Suggestions:
    option, text = given[-1].option, given[-1].text.strip()
    if option.autocomplete:
        labels = await _autocomplete(typing, command, given)
    else:
        labels = [label for label in typing.choices(option) if text.casefold() in label.casefold()]
    items = [Suggestion(label=label, description="", line=f"{line[: given[-1].start]}{label} ") for label in labels]
    preselect = not text or not (option.autocomplete or text in labels)
    return Suggestions(heading=option.name, about=option.description, items=items, preselect=preselect)


async def _autocomplete(typing: CommandLine, command: Option, given: list[Argument]) -> list[str]:
    *others, focused = given
    filled: dict[str, Value] = {}
    for argument in others:
        with suppress(Refused):
            filled[argument.option.name] = typing.value(argument)
    filled.pop(focused.option.name, None)
    discord, member = typing.world.discord, typing.person.member
    asked = command.name, focused.option.name, focused.text.strip()
    async with discord.turn:
        if typing.channel.guild:
            await member.autocomplete(typing.channel, *asked, **filled)
        else:
            await member.user.autocomplete(*asked, **filled)
        result = discord.latest_interaction()
    await discord.answer_to(result)
    choices = [Choice.model_validate(choice) for choice in result.autocomplete_choices or []]
    typing.person.offered |= {(focused.option.name, choice.name.strip()): str(choice.value) for choice in choices}
    return [choice.name for choice in choices]


def _mentions(typing: CommandLine, line: str) -> Suggestions:
    begun = found[0] if (found := re.search(r"(?<!\S)[@#]\S*\Z", line)) else None
    items = [
        Suggestion(label=name, description="", line=f"{line.removesuffix(begun)}{name} ")
        for name in typing.mentions()
        if begun and name != begun and name.casefold().startswith(begun.casefold())
    ]
    return Suggestions(heading="Mention" if items else "", about="", items=items, preselect=True)
