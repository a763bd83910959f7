"""`python -m bot`, among other things that have the names of Huzzah's packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def ask_for_help(folder):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bot", "--help"]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_a_plain_folder_is_no_clash(tmp_path):
    (tmp_path / "data").mkdir()
    done = ask_for_help(tmp_path)
    assert (done.returncode, "huzzah" in done.stdout, done.stderr) == (0, True, "")


@pytest.mark.parametrize("file", ["rules.py", "data/__init__.py", "cogs/__init__.py"])
def test_a_module_in_the_current_folder_is_named(tmp_path, file):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("raise RuntimeError")
    done = ask_for_help(tmp_path)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith(f"{tmp_path / file} hides Huzzah's own package")) == (2, True)


def test_a_project_that_was_installed_over_ours_is_named(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    for file, text in {
        "rules/__init__.py": "raise RuntimeError",
        "rules-3.5.dist-info/METADATA": "Name: rules",
        "rules-3.5.dist-info/RECORD": "rules/__init__.py,,",
    }.items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(text)
    done = ask_for_help(tmp_path)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith("The installed project 'rules' shares a folder")) == (2, True)
