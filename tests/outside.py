"""Puts outside games where Python finds them, without touching the environment that runs the tests."""

import importlib
import shutil
import sys

from bot.languages import find_language
from rules.core import catalog


def look_again():
    """Forgets which games there are, as a new process would."""
    importlib.invalidate_caches()
    for cached in (catalog.built_in_keys, catalog.outside_games, catalog.game_keys, catalog.find_game):
        cached.cache_clear()
    catalog.find_computer.cache_clear()
    find_language.cache_clear()


def hide_installed_games():
    """A developer may have a game of their own installed, which these tests do not know."""
    look_again()
    catalog.outside_games().packages.clear()


class Site:
    """This is a folder on the path, to which `install` adds what pip would."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder / "site"
        self.folder.mkdir()
        monkeypatch.syspath_prepend(self.folder)

    def install(self, key, *edits, entry=None):
        """Installs what `huzzah new-game` writes. Each edit is a file, a text in it, and what to put there."""
        from bot.new_game import write_files

        if not (source := self.folder.with_name(key)).exists():
            write_files(key, source)
        package = shutil.copytree(source / f"huzzah_{key}", self.folder / f"huzzah_{key}")
        for file, old, new in edits:
            text = (package / file).read_text("utf-8")
            assert old in text
            (package / file).write_text(text.replace(old, new, 1), "utf-8")
        (info := self.folder / f"huzzah_{key}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: huzzah-{key}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[huzzah.games]\n{entry or f'{key} = huzzah_{key}'}\n")
        look_again()

    def uninstall_all(self):
        for path in self.folder.iterdir():
            shutil.rmtree(path)
            for module in [name for name in sys.modules if name.partition(".")[0] == path.name]:
                del sys.modules[module]
        look_again()
