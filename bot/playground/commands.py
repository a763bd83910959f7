"""Slash commands as one line of text, such as `/game start clock:quick opponent:@Bob`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from discord import AppCommandOptionType as Kind
from pydantic import BaseModel
from simcord import ChannelHandle, MemberActor, RoleHandle

from bot.playground.world import BOT_NAME, Person, Refused, World

Value = str | int | float | bool | MemberActor | ChannelHandle | RoleHandle


class Choice(BaseModel):
    """This is a value that an option offers, with the name that people see."""

    name: str
    value: str | int | float
    name_localizations: dict[str, str] | None = None


class Option(BaseModel):
    """This is a command, a subcommand or an option, as the bot registered it. Discord gives all three one shape."""

    type: int
    name: str
    description: str
    required: bool = False
    autocomplete: bool = False
    choices: list[Choice] = []
    options: list["Option"] = []
    name_localizations: dict[str, str] | None = None
    description_localizations: dict[str, str] | None = None
    label: str = ""
    """The name as one person sees it."""

    def localised(self, locale: str) -> "Option":
        """As somebody sees it whose app is in that language."""
        return self.model_copy(
            update={
                "label": (self.name_localizations or {}).get(locale, self.name),
                "description": (self.description_localizations or {}).get(locale, self.description),
                "choices": [
                    Choice(name=(each.name_localizations or {}).get(locale, each.name), value=each.value)
                    for each in self.choices
                ],
                "options": [each.localised(locale) for each in self.options],
            }
        )

    def leaves(self) -> Iterator["Option"]:
        """The commands that can be run, each under its full name."""
        below = [each for each in self.options if Kind(each.type) in (Kind.subcommand, Kind.subcommand_group)]
        if not below:
            yield self
        for each in below:
            yield from each.model_copy(update={"name": f"{self.name} {each.name}"}).leaves()


@dataclass(frozen=True)
class Argument:
    """This is the text that was typed for one option."""

    option: Option
    text: str
    start: int
    """Where its text begins in the line."""


@dataclass(frozen=True)
class CommandLine:
    """This reads the commands and mentions that one person types in one channel."""

    world: World
    person: Person
    channel: ChannelHandle

    def commands(self) -> list[Option]:
        roots = self.world.discord.command_definitions(self.person.member, self.channel)
        locale = self.world.discord.locale_of(self.person.member)
        return [leaf for root in roots for leaf in Option.model_validate(root).localised(locale).leaves()]

    def command(self, line: str) -> Option | None:
        return next((each for each in self.commands() if re.match(rf"/{re.escape(each.name)}(\s|$)", line)), None)

    def choices(self, option: Option) -> dict[str, Value]:
        """The only values that the option takes, by their labels. Empty if it takes free text."""
        people: dict[str, Value] = {f"@{name}": person.member for name, person in self.world.people.items()}
        roles: dict[str, Value] = {
            f"@{name.lstrip('@')}": role for name, role in self.world.discord.guild.roles.items()
        }
        by_kind: dict[Kind, dict[str, Value]] = {
            Kind.boolean: {"True": True, "False": False},
            Kind.user: people,
            Kind.role: roles,
            Kind.mentionable: roles | people,
            Kind.channel: {f"#{channel.name}": channel for channel in self.world.channels},
        }
        return by_kind.get(Kind(option.type)) or {choice.name: choice.value for choice in option.choices}

    def value(self, argument: Argument) -> Value:
        option, text = argument.option, argument.text.strip()
        if choices := self.choices(option):
            for fold in (str, str.casefold):
                for label, value in choices.items():
                    if fold(text) in (fold(label), fold(label.lstrip("@#")), fold(str(value))):
                        return value
            raise Refused(f"{option.label} must be one of: {', '.join(choices)}.")
        text = self.person.autocomplete_values.get((option.name, text), text)
        try:
            match Kind(option.type):
                case Kind.integer:
                    return int(text)
                case Kind.number:
                    return float(text)
                case Kind.attachment:
                    raise Refused("The playground cannot upload files.")
        except ValueError:
            whole = "whole " if Kind(option.type) is Kind.integer else ""
            raise Refused(f"{option.label} must be a {whole}number.") from None
        return self.with_mentions(text)

    def read(self, line: str) -> tuple[str, dict[str, Value]]:
        """The name of a finished line's command, and its options."""
        command = self.command(line)
        if command is None:
            raise Refused(f"{self.person.name} has no such command here. Type / to see them all.")
        if not command.options and line.strip() != f"/{command.name}":
            raise Refused(f"/{command.name} takes no options.")
        values: dict[str, Value] = {}
        for argument in arguments(command, line):
            if argument.option.name in values:
                raise Refused(f"{argument.option.label} is given twice.")
            if argument.text.strip():
                values[argument.option.name] = self.value(argument)
        for option in command.options:
            if option.required and option.name not in values:
                raise Refused(f"/{command.name} needs {option.label}: {option.description}")
        return command.name, values

    def mentions(self) -> dict[str, str]:
        people = {f"@{name}": person.member.mention for name, person in self.world.people.items()}
        channels = {f"#{channel.name}": channel.mention for channel in self.world.channels}
        return people | {f"@{BOT_NAME}": f"<@{self.world.discord.bot_id}>"} | channels

    def with_mentions(self, text: str) -> str:
        """Discord's app sends `@Bob` as Bob's id."""
        mentions = self.mentions()
        longest_first = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
        return re.sub(rf"(?<![\w<])(?:{longest_first})(?!\w)", lambda found: mentions[found[0]], text)


def arguments(command: Option, line: str) -> list[Argument]:
    """Each runs from its `name:` to the next. Text before any name belongs to the first option that is not named."""
    if not command.options:
        return []
    options = {name: option for option in command.options for name in (option.label, option.name)}
    start = len(command.name) + 1
    names = list(re.compile(rf"\s({'|'.join(map(re.escape, options))}):").finditer(line, start))
    first, *ends = [name.start() for name in names] + [len(line)]
    named = [
        Argument(options[name[1]], line[name.end() : end], name.end()) for name, end in zip(names, ends, strict=True)
    ]
    if not line[start:first].strip():
        return named
    unnamed = (option for option in command.options if all(option != each.option for each in named))
    return [Argument(next(unnamed, command.options[0]), line[start + 1 : first], start + 1), *named]
