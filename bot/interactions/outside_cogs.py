"""Imports the cogs of outside games, and refuses one that would break what all games share."""

from importlib import import_module
from types import ModuleType

import regex
from discord import app_commands

from bot.interactions.game_cog import GameCog
from bot.ui.screen import MOST_IN_A_MENU
from rules.core.catalog import find_game, outside_games, skipping_on_failure
from rules.core.outside import UnfitPackage

MOST_OPTIONS = 25
NEEDED = ("emoji", "colour", "blurb", "guide", "typed_example")
_EMOJI = regex.compile(r"(?=\p{Emoji})\X")


def outside_cog_modules() -> dict[str, ModuleType]:
    modules = {}
    for key, package in list(outside_games().packages.items()):
        with skipping_on_failure(key):
            modules[key] = import_module(f"{package}.cog")
    return modules


def check_cog(key: str, cog: GameCog | None) -> None:
    """Discord refuses all of a menu for one bad emoji, and every command for one that is too large."""
    if not cog or cog.rules is not find_game(key):
        raise UnfitPackage("Its cog's setup must add a GameCog for its GAME")
    if lacking := [name for name in NEEDED if getattr(cog.screens, name, "") == ""]:
        raise UnfitPackage(f"Its screens lack {', '.join(lacking)}")
    if cog.screens.emoji.isascii() or not _EMOJI.fullmatch(cog.screens.emoji):
        raise UnfitPackage("Its emoji must be one emoji, such as 🎲")
    for command in cog.app_command.walk_commands() if cog.app_command else ():
        options = command.parameters if isinstance(command, app_commands.Command) else []
        if len(options) > MOST_OPTIONS or any(len(option.choices) > MOST_IN_A_MENU for option in options):
            raise UnfitPackage(f"/{command.qualified_name} has over {MOST_OPTIONS} options, or choices in an option")
