"""Runs the very code of docs/adding-a-game.md."""

import re
import sys

import pytest

import cogs
import rules
from rules.core.catalog import game_keys
from tests.docs.reference import ROOT

FILES = dict(
    re.findall(r"```python\n# (\S+)\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text("utf-8"), re.DOTALL)
)


@pytest.fixture(autouse=True)
def with_the_new_game(tmp_path, monkeypatch):
    for name, code in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(code, "utf-8")
    for package in (rules, cogs):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path / package.__name__)])
    game_keys.cache_clear()
    yield
    game_keys.cache_clear()
    for name in [name for name in sys.modules if ".lowest" in name]:
        del sys.modules[name]


async def test_the_example_is_short_and_plays_in_secret_over_a_restart(club, ann, bob, cy):
    assert sum(len(code.splitlines()) for code in FILES.values()) < 100
    await club.play("lowest", ann, bob, cy, highest=4)
    await ann.press(ann.hand, "1")
    assert "1 to 4" in (await bob.dm("5")).text
    await bob.dm("1")
    assert "picked" not in club.text
    await club.restart()
    await cy.press(cy.hand, "4")
    assert "Ann picked 1" in club.result.text
    assert "Cy wins!" in club.result.text
