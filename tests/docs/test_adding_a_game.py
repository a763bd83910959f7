"""Does what docs/adding-a-game.md says."""

import re
import shutil
import sys

import pytest

import cogs
import rules
from bot.contract import check_game
from bot.new_game import write_files
from tests.docs.reference import ROOT
from tests.outside import hide_installed_games

PAGE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")


def edits():
    """Each diff on the page, as its file, the text before and the text after."""
    for file, diff in re.findall(r"```diff\n# huzzah_lowest/(\S+)\n(.*?)```", PAGE, re.DOTALL):
        lines = diff.splitlines(keepends=True)
        yield file, *("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")


async def test_the_change_to_the_rules_works(site, club, ann, bob):
    change, _ = edits()
    site.install("lowest", change)
    await club.restart()
    await club.play("lowest", ann, bob, rounds=1)
    await ann.dm("3")
    await bob.dm("4")
    assert "3 against 0" in club.result.text


async def test_the_leak_is_reported_as_the_page_shows(site):
    site.install("lowest", *edits())
    ((name, (message, record)),) = (await check_game("lowest")).items()
    for line in (f"FAIL {name}", *message.splitlines(), record.model_dump_json(exclude_defaults=True)):
        assert line in PAGE


@pytest.fixture
def two_folders(tmp_path, monkeypatch):
    write_files("lowest", tmp_path / "new")
    for package in (rules, cogs):
        (tmp_path / package.__name__).mkdir()
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path / package.__name__)])
    shutil.move(tmp_path / "new/huzzah_lowest", tmp_path / "rules/lowest")
    (tmp_path / "cogs/lowest").mkdir()
    for name in ("cog.py", "lesson.py"):
        text = (tmp_path / "rules/lowest" / name).read_text("utf-8")
        (tmp_path / "cogs/lowest" / name).write_text(text.replace("from .game", "from rules.lowest.game"), "utf-8")
        (tmp_path / "rules/lowest" / name).unlink()
    hide_installed_games()
    yield
    monkeypatch.undo()
    for name in [name for name in sys.modules if ".lowest" in name]:
        del sys.modules[name]
    hide_installed_games()


async def test_two_folders_in_the_tree_play_in_secret_over_a_restart(two_folders, club, ann, bob, cy):
    await club.play("lowest", ann, bob, cy, highest=4, rounds=1)
    await ann.press(ann.hand, "1")
    assert "1 to 4" in (await bob.dm("5")).text
    await bob.dm("1")
    assert "picked" not in club.text
    await club.restart()
    await cy.press(cy.hand, "4")
    assert "Ann picked 1" in club.result.text
    assert "Cy wins!" in club.result.text
