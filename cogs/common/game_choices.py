"""Lists of games, and the controls that lead to one. Every feature offers games in these ways."""

import re
from collections.abc import Iterable
from math import inf

from discord import app_commands

from bot.app import Huzzah
from bot.interactions.policy import WHO_DECIDES
from bot.interactions.reply import Reply
from bot.interactions.services import Services
from bot.ui.labels import level_name
from bot.ui.screen import Button, Choice, Menu, control_id
from bot.ui.screens import AnyScreens
from data import servers
from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.computer import LEVELS
from rules.core.i18n import tr
from rules.core.refusals import Illegal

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


async def games_on(services: Services, reply: Reply) -> list[AnyScreens]:
    """Returns the games that may be played here: the easiest first, and among those the shortest."""
    turned_off = (await servers.settings(services.database, reply.guild_id or 0)).games_off
    if not (games := [game for game in by_title(services) if game.rules.key not in turned_off]):
        raise Illegal(f"{tr('Every game is turned off in this server.')} {tr(WHO_DECIDES)}")
    return easiest_first(games)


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


def computer_menu(game: AnyScreens, ruleset: str | None) -> Menu | None:
    """Starts a game against the computer, if there is one. With no `ruleset`, it has the server's own options."""
    key, title = game.rules.key, tr(game.rules.title)
    levels = [Choice(level_name(level), f"{level}:{ruleset or ''}", title, "🤖") for level in LEVELS]
    return Menu(tr("Play the computer"), control_id("new", key), levels) if find_computer(key) else None


def computer_button(game: AnyScreens) -> list[Button]:
    """Leads to `computer_menu`, from an alert or a row, which can hold no menu."""
    key = game.rules.key
    return [Button(tr("Play the computer"), control_id("levels", key))] if find_computer(key) else []


def all_games_button() -> Button:
    """Leads to the screen of `/games`."""
    return Button(tr("All games"), control_id("games"))


async def setup(bot: Huzzah) -> None:
    bot.on_wired.append(_list_games)
