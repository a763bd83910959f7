"""Finds the texts of the slash commands, which need no mark."""

import asyncio
from collections.abc import Iterator

from bot.app import command_definitions
from bot.discord_api.command_translations import OPTION_NAME, as_definitions, messages_in
from rules.core.catalog import find_game, outside_games
from translations.found import Found

_NAME_NOTE = "The name of an option: lower case, no spaces, at most 32 characters, and unlike the command's others."


def command_texts() -> Iterator[Found]:
    """Those of Huzzah's own commands, without the titles of outside games among their choices."""
    outside = outside_games().packages
    titles = {find_game(key).title for key in outside}
    return (found for found in _texts() if found.place[1:] not in outside and found.message not in titles)


def command_texts_of(key: str) -> Iterator[Found]:
    """Those that an outside game adds."""
    ours = {(found.context, found.message) for found in command_texts()}
    return (found for found in _texts() if found.place == f"/{key}" and (found.context, found.message) not in ours)


def _texts() -> Iterator[Found]:
    for command in sorted(as_definitions(asyncio.run(command_definitions())), key=lambda command: command["name"]):
        for context, text in messages_in(command):
            note = _NAME_NOTE if context == OPTION_NAME else "At most 100 characters."
            yield Found(text, f"/{command['name']}", context, (note,))
