"""Narrowing a list to one game, by a command's option or by a menu."""

import re
from collections.abc import Iterable
from math import inf

from discord import app_commands

from bot.app import Huzzah
from bot.interactions.services import Services
from bot.ui.screen import Button, Choice, Menu, control_id
from bot.ui.screens import AnyScreens
from rules.core.catalog import find_game, game_keys
from rules.core.i18n import tr

EVERY_GAME = "*"
GAME_CHOICES: list[app_commands.Choice[str]] = []
"""The commands share this very list, so that a game which fails to set up can still be taken out of it."""


def _list_games() -> None:
    choices = (app_commands.Choice(name=find_game(key).title, value=key) for key in game_keys())
    GAME_CHOICES[:] = sorted(choices, key=lambda choice: choice.name)


_list_games()


def by_title(services: Services) -> list[AnyScreens]:
    return sorted(services.screens.values(), key=lambda game: tr(game.rules.title))


def easiest_first(games: Iterable[AnyScreens]) -> list[AnyScreens]:
    return sorted(games, key=lambda game: (game.difficulty or inf, game.minutes or inf))


def best_sizes(game: AnyScreens) -> tuple[int, int]:
    """Returns the fewest and the most players with which it is at its best."""
    fewest, most = game.rules.fewest_seats, game.rules.most_seats
    best = [max(fewest, min(most, int(number))) for number in re.findall(r"\d+", game.best_for or "")] or [fewest]
    return best[0], best[-1]


def bold_title(game: AnyScreens) -> str:
    return f"{game.emoji} **{tr(game.rules.title)}**"


def game_menu(services: Services, menu_id: str, chosen: str) -> Menu:
    games = [
        Choice(tr(game.rules.title), game.rules.key, None, game.emoji, game.rules.key == chosen)
        for game in by_title(services)
    ]
    return Menu(
        tr("Pick a game"), menu_id, games if chosen == EVERY_GAME else [Choice(tr("All games"), EVERY_GAME), *games]
    )


async def setup(bot: Huzzah) -> None:
    bot.on_wired.append(_list_games)


def all_games_button() -> Button:
    """Leads to the screen of `/games`."""
    return Button(tr("All games"), control_id("games"))
