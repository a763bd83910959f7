"""`huzzah new-game`, `huzzah check-game`, and translating an outside game. `.ci/check-wheel` installs a real one."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.contract import checking
from rules.core.record import Playback, Record

ROOT = Path(__file__).parents[3]


def huzzah(*arguments):
    return CliRunner().invoke(app, arguments)


def test_a_new_game_asks_pip_for_nothing_by_name_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert f"-e .{os.sep}tug-of-war" in huzzah("new-game", "tug-of-war").output
    project = tomllib.loads((file := tmp_path / "tug-of-war/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"huzzah.games": {"tug-of-war": "huzzah_tug_of_war"}}
    assert project["dependencies"] == []
    file.write_text("mine")
    refusals = {"tug-of-war": "already exists", "kodo": "/kodo", "table": "/table", "../up": "lower-case"}
    for name, cause in refusals.items():
        done = huzzah("new-game", name)
        assert (done.exit_code, cause in done.output) == (2, True)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("mine", [file.parent])


def test_a_new_game_passes_every_check(site):
    site.install("lowest")
    done = huzzah("check-game", "lowest")
    assert (done.exit_code, done.output.splitlines()) == (0, [f"ok   {name}" for name in checking.CHECKS])
    done = huzzah("check-game", "lowset")
    assert (done.exit_code, "and lowest" in done.output) == (2, True)


def test_simulate_says_why_a_game_could_not_be_loaded(site):
    site.install("lowest", ("game.py", "self.rounds_played += 1", "self.rounds_played += = 1"))
    done = huzzah("simulate", "lowest")
    assert (done.exit_code, "SyntaxError" in done.output) == (2, True)


FAULTS = {
    "leaks": (
        "it keeps its secrets",
        "others can tell it from",
        ("game.py", "self.sealed.get(seat) if seat else None", "max(self.sealed.values(), default=None)"),
    ),
    "shows_all": (
        "it keeps its secrets",
        "holds the Chance itself",
        ("game.py", "self.scores(), numbers, pick)", "self.scores(), numbers, self.chance)"),
    ),
    "endless": (
        "it ends",
        "has not ended it after 5,000 moves",
        ("game.py", "self.rounds_played += 1", "pass"),
    ),
    "random": (
        "it replays",
        "use the module `random`",
        ("game.py", "self.points[scorer] += 1", "import random; self.points[scorer] += random.randint(1, 6)"),
    ),
    "own_dice": (
        "it replays",
        "A replay went differently",
        ("game.py", "self.points[scorer] += 1", "import secrets; self.points[scorer] += secrets.randbits(40)"),
    ),
    "untidy": (
        "it refuses cleanly",
        "was refused, but it changed the game",
        ("game.py", "            raise Illegal", "            self.points[seat] -= 1\n            raise Illegal"),
    ),
    "wide": (
        "its screens fit Discord",
        "has 10 buttons in a row",
        ("cog.py", "rows(buttons)", "rows(buttons * 2, 10)"),
    ),
    "crashes": (
        "it ends",
        "ZeroDivisionError",
        ("game.py", "self.rounds_played += 1", "self.rounds_played += 1 // 0"),
    ),
}


@pytest.mark.parametrize("key", FAULTS)
async def test_a_fault_is_caught_with_a_short_record(site, key):
    check, cause, edit = FAULTS[key]
    site.install(key, edit)
    message, record = checking.run_check(check, await checking.hosted_screens(key), [(3, {})])
    assert cause in message
    assert len(record.moves) <= 20


def test_a_failure_is_printed_with_a_record_that_replays(site):
    site.install("leaks", FAULTS["leaks"][2])
    done = huzzah("check-game", "leaks")
    lines = done.output.splitlines()
    assert (done.exit_code, [line for line in lines if line.startswith("FAIL")]) == (1, ["FAIL it keeps its secrets"])
    playback = Playback(Record.read(next(line for line in lines if '"format"' in line)))
    assert len(list(playback)) == 1
    assert playback.match.game.view(None).pick


async def test_an_endless_loop_is_stopped(site, monkeypatch):
    site.install("stuck", ("game.py", "self.rounds_played += 1", "while True: pass"))
    monkeypatch.setattr(checking, "LONGEST_SAMPLE", 0.2)
    message, record = checking.run_check("it ends", await checking.hosted_screens("stuck"))
    assert ("endless loop" in message, len(record.moves)) == (True, 2)


def test_its_messages_typed_words_and_commands_are_extracted_into_its_own_package(site):
    site.install("lowest", ("game.py", '"choose|take"', '"choose|take", "skip": "pass"'))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, site.folder)))}
    subprocess.run([sys.executable, "-m", "translations", "lowest"], env=environment, cwd=site.folder, check=True)
    locales = site.folder / "huzzah_lowest/locales"
    spanish, commands = ((folder / "es.po").read_text("utf-8") for folder in (locales, locales / "commands"))
    assert 'msgstr "Nadie puntúa."' in spanish
    assert 'msgctxt "typed in lowest"\nmsgid "skip"' in spanish
    assert 'msgid "Nobody scores."' in (locales / "ja.po").read_text("utf-8")
    assert 'msgstr "El número más alto"' in commands
    assert "Play in a new thread" not in commands
