"""Finds the games.

`rules.<key>` exports the newest rules as `GAME`, and any older ones as `EARLIER_VERSIONS`. `rules.<key>.computer`, if
there is one, exports `COMPUTER`.
"""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec

import rules
from rules.core.computer import AnyComputer
from rules.core.game import AnyGame
from rules.core.i18n import tr
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed


@cache
def game_keys() -> tuple[str, ...]:
    return tuple(found.name for found in pkgutil.iter_modules(rules.__path__) if found.ispkg and found.name != "core")


@cache
def find_game(key: str, version: int | None = None) -> type[AnyGame]:
    """Returns that version of a game's rules, or else the newest. Raises `Unreadable` if there is none."""
    if key not in game_keys():
        raise Unreadable(
            tr("There is no game {text}. The games are {games}.", text=excerpt(key), games=listed(game_keys()))
        )
    package = import_module(f"rules.{key}")
    newest: type[AnyGame] = package.GAME
    versions: list[type[AnyGame]] = [newest, *getattr(package, "EARLIER_VERSIONS", ())]
    for game in versions:
        if version in (None, game.version):
            return game
    raise Unreadable(
        f"This release of Huzzah has no version {version} of {newest.title}'s rules. "
        f"Its newest is version {newest.version}, so a later one needs an upgrade."
    )


@cache
def find_computer(key: str) -> AnyComputer | None:
    module = f"rules.{key}.computer"
    return import_module(module).COMPUTER if find_spec(module) else None
