"""Adds translations to the definitions of the slash commands. One that Discord would refuse is left out.

A command's own name stays in English, because messages quote it and people of all languages tell it to one another.
"""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NotRequired, TypedDict, cast

import regex
from discord import AppCommandOptionType, Locale

from bot.discord_api.internals import Json
from bot.languages import Translation, catalogue_folders, closest_code
from bot.ui.text import length
from rules.core.i18n import ENGLISH, Language

log = logging.getLogger(__name__)

WITH_DEFAULT = "{description} (default: {value})"
OPTION_NAME, VALUE = "command option", "option value"
"""Contexts in a catalogue."""
LONGEST_TEXT = 100
MOST_IN_A_COMMAND = 8000

_WITH_DEFAULT = re.compile(r"(?P<description>.+) \(default: (?P<value>.+)\)")
_NUMBER = re.compile(r"\d[\d,]*")
_NAME = regex.compile(r"[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}")
_SUBCOMMANDS = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)


class Definition(TypedDict):
    """This is what matters here of Discord's JSON for a command, a subcommand, an option or a choice."""

    name: str
    type: NotRequired[int]
    description: NotRequired[str]
    value: NotRequired[str | int]
    options: NotRequired[list["Definition"]]
    choices: NotRequired[list["Definition"]]
    name_localizations: NotRequired[dict[str, str]]
    description_localizations: NotRequired[dict[str, str]]


@cache
def command_languages() -> dict[str, Language]:
    """By Discord's locale. These read only the small catalogues of commands, so that a start stays quick."""
    codes = {locale.value: closest_code(locale.value) for locale in Locale}
    folders = [folder / "commands" for folder in catalogue_folders()]
    languages = {code: Translation(code, folders) for code in set(codes.values()) - {ENGLISH.code}}
    return {locale: languages[code] for locale, code in codes.items() if code in languages}


def as_definitions(payloads: Sequence[Json]) -> Sequence[Definition]:
    return cast("Sequence[Definition]", payloads)  # discord.py gives these no type.


def localised(command: Definition, languages: Mapping[str, Language]) -> Definition:
    translated = _with_descriptions(command, languages)
    if _size(translated) <= MOST_IN_A_COMMAND:
        return translated
    log.warning("The translations of /%s are left out, because together they are too long.", command["name"])
    return command


def messages_in(definition: Definition) -> Iterator[tuple[str | None, str]]:
    """The context and the English of each text that `localised` looks up."""
    if parts := _WITH_DEFAULT.fullmatch(description := definition.get("description", "")):
        yield from ((None, WITH_DEFAULT), (None, parts["description"]))
        yield from [] if _NUMBER.fullmatch(parts["value"]) else [(VALUE, parts["value"])]
    elif description:
        yield None, description
    for option in definition.get("options", ()):
        yield from [(OPTION_NAME, option["name"])] if option["type"] not in _SUBCOMMANDS else []
        yield from messages_in(option)
    for choice in definition.get("choices", ()):
        yield from [] if _NUMBER.fullmatch(choice["name"]) else [(_context_of(choice), choice["name"])]


def _with_descriptions(definition: Definition, languages: Mapping[str, Language]) -> Definition:
    result = definition.copy()
    if english := definition.get("description"):
        descriptions = {locale: _description(english, language) for locale, language in languages.items()}
        if descriptions := _fitting(english, descriptions):
            result["description_localizations"] = descriptions
    if choices := definition.get("choices"):
        result["choices"] = [_choice(choice, languages) for choice in choices]
    if options := definition.get("options"):
        result["options"] = [_with_descriptions(option, languages) for option in options]
        for locale, language in languages.items():
            for option, name in _option_names(result["options"], language):
                option["name_localizations"] = option.get("name_localizations", {}) | {locale: name}
    return result


def _description(english: str, language: Language) -> str:
    """The default is left out where there is no room for it."""
    if not (parts := _WITH_DEFAULT.fullmatch(english)):
        return language.translate(english)
    if (description := language.translate(parts["description"])) == parts["description"]:
        return english
    value = parts["value"]
    value = (
        language.number(int(value.replace(",", ""))) if _NUMBER.fullmatch(value) else language.translate(value, VALUE)
    )
    whole = language.translate(WITH_DEFAULT).format(description=description, value=value)
    return whole if length(whole) <= LONGEST_TEXT else description


def _choice(choice: Definition, languages: Mapping[str, Language]) -> Definition:
    names = {locale: language.translate(choice["name"], _context_of(choice)) for locale, language in languages.items()}
    return {**choice, "name_localizations": names} if (names := _fitting(choice["name"], names)) else choice


def _context_of(choice: Definition) -> str | None:
    """A choice is either a bare value or a title."""
    return VALUE if choice["name"] == str(choice["value"]) else None


def _fitting(english: str, texts: Mapping[str, str]) -> dict[str, str]:
    return {
        key: text
        for key, text in texts.items()
        if text != english and 0 < length(text.strip()) == length(text) <= LONGEST_TEXT
    }


def _option_names(siblings: Sequence[Definition], language: Language) -> Iterator[tuple[Definition, str]]:
    """Each must differ from its siblings' names, both in English and in its own language."""
    options = [each for each in siblings if each["type"] not in _SUBCOMMANDS]
    names = [unicodedata.normalize("NFC", language.translate(each["name"], OPTION_NAME)) for each in options]
    uses = Counter([*names, *(each["name"] for each in siblings)])
    for option, name in zip(options, names, strict=True):
        if uses[name] == 1 and _NAME.fullmatch(name) and name == name.lower():
            yield option, name


def _size(definition: Definition) -> int:
    """As Discord counts it: each text once, in its longest language."""
    names = [definition["name"], *definition.get("name_localizations", {}).values()]
    descriptions = [definition.get("description", ""), *definition.get("description_localizations", {}).values()]
    below = [*definition.get("options", ()), *definition.get("choices", ())]
    own = max(map(length, names)) + max(map(length, descriptions)) + len(str(definition.get("value", "")))
    return own + sum(map(_size, below))
