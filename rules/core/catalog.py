"""Finds the games.

A game's package is `rules.<key>`, or else the one that its entry point names. It exports the newest rules as `GAME`,
and any older ones as `EARLIER_VERSIONS`. Its module `computer`, if there is one, exports `COMPUTER`.
"""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec

import rules
from rules.core.computer import AnyComputer
from rules.core.game import AnyGame
from rules.core.i18n import tr
from rules.core.outside import OutsideGames
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed


@cache
def built_in_keys() -> tuple[str, ...]:
    return tuple(found.name for found in pkgutil.iter_modules(rules.__path__) if found.ispkg and found.name != "core")


@cache
def outside_games() -> OutsideGames:
    return OutsideGames(built_in_keys())


@cache
def game_keys() -> tuple[str, ...]:
    return (*built_in_keys(), *outside_games().packages)


def package_of(key: str) -> str:
    """Returns the name of the package that holds a game's rules. Raises `Unreadable` if there is no such game."""
    if key in built_in_keys():
        return f"rules.{key}"
    if key in outside_games().packages:
        return outside_games().packages[key]
    raise Unreadable(
        dict(outside_games().skipped).get(key)
        or tr("There is no game {text}. The games are {games}.", text=excerpt(key), games=listed(game_keys()))
    )


@cache
def find_game(key: str, version: int | None = None) -> type[AnyGame]:
    """Returns that version of a game's rules, or else the newest. Raises `Unreadable` if there is none."""
    package = import_module(package_of(key))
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
    module = f"{package_of(key)}.computer"
    return import_module(module).COMPUTER if find_spec(module) else None


@contextmanager
def skipping_on_failure(key: str) -> Iterator[None]:
    """If the block fails, this outside game is from then on as if it were not installed."""
    try:
        yield
    except (Exception, SystemExit) as error:
        outside_games().skip(key, error)
        for cached in (game_keys, find_game, find_computer):
            cached.cache_clear()
