"""Finds the games of other installed packages, by their `huzzah.games` entry points."""

import re
from collections.abc import Collection
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from inspect import isabstract, isclass

from rules.core.computer import Computer
from rules.core.game import Game

GROUP = "huzzah.games"
MOST_GAMES = 24
"""A menu on Discord holds 25 choices, and one of them is “All games”."""
KEY = re.compile(r"(?=.{1,20}$)[a-z][a-z0-9]*([-_][a-z0-9]+)*")
KEY_RULE = "A game's name is at most 20 lower-case letters and digits, starts with a letter, and may have - or _ inside"


class UnfitPackage(Exception):
    """A package can be imported, but is not a game that Huzzah can host."""


class OutsideGames:
    """This holds the outside games that can be used, and says why each other one was skipped."""

    def __init__(self, built_in: Collection[str]) -> None:
        self.packages: dict[str, str] = {}
        """The package to import, by the game's key."""
        self.skipped: list[tuple[str, str]] = []
        """Each is a key, and a sentence for the operator."""
        self._projects = dict.fromkeys(built_in, "Huzzah")
        # The order decides who keeps a repeated name, so it must not depend on the file system.
        for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, _project(entry))):
            try:
                self._check_name(entry.name)
                _check_package(entry)
            except (Exception, SystemExit) as error:
                self._note(entry.name, _project(entry), error)
            else:
                self.packages[entry.name], self._projects[entry.name] = entry.value, _project(entry)

    def skip(self, key: str, error: BaseException) -> None:
        del self.packages[key]
        self._note(key, self._projects[key], error)

    def _check_name(self, key: str) -> None:
        if not KEY.fullmatch(key):
            raise UnfitPackage(KEY_RULE)
        if key in self._projects:
            raise UnfitPackage(f"{self._projects[key]} already has a game of that name")
        if len(self._projects) >= MOST_GAMES:
            raise UnfitPackage(f"Discord's menus have room for only {MOST_GAMES} games")

    def _note(self, key: str, project: str, error: BaseException) -> None:
        cause = str(error) if isinstance(error, UnfitPackage) else f"{type(error).__name__}: {error}"
        self.skipped.append((key, f"The game {key} of the package {project} is skipped. {cause.rstrip('.')}."))


def _project(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.value


def _check_package(entry: EntryPoint) -> None:
    if entry.attr or not hasattr(package := import_module(entry.module), "__path__"):
        raise UnfitPackage(f"Its entry point must name a package, and {entry.value} is not one")
    rules = getattr(package, "GAME", None)
    if not (isclass(rules) and issubclass(rules, Game)):
        raise UnfitPackage(f"{entry.value} must export a subclass of Game as GAME")
    if isabstract(rules):
        raise UnfitPackage(f"Its GAME lacks {', '.join(sorted(rules.__abstractmethods__))}")
    if rules.key != entry.name or not rules.title:
        raise UnfitPackage(f"Its GAME must have a title, and the key {entry.name!r}")
    rules.options_model()  # Every option needs a default.
    if find_spec(module := f"{entry.value}.computer") and not isinstance(import_module(module).COMPUTER, Computer):
        raise UnfitPackage(f"{module} must export an instance of Computer as COMPUTER")
