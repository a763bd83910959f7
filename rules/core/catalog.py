"""Finds the games. `rules.<key>` exports `GAME`, and `rules.<key>.computer`, if there is one, `COMPUTER`."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec

import rules
from rules.core.computer import AnyComputer
from rules.core.game import AnyGame
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed


@cache
def game_keys() -> tuple[str, ...]:
    return tuple(found.name for found in pkgutil.iter_modules(rules.__path__) if found.ispkg and found.name != "core")


@cache
def find_game(key: str) -> type[AnyGame]:
    if key not in game_keys():
        raise Unreadable(f"There is no game {excerpt(key)}. The games are {listed(game_keys())}.")
    game: type[AnyGame] = import_module(f"rules.{key}").GAME
    return game


@cache
def find_computer(key: str) -> AnyComputer | None:
    module = f"rules.{key}.computer"
    return import_module(module).COMPUTER if find_spec(module) else None
