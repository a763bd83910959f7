"""Released names that have moved."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

import bot.api
import rules.api
from bot.forwards import FORWARDS, REMOVED
from rules.core.catalog import game_keys

ROOT = Path(__file__).parents[2]


def find(name):
    module, _, path = name.partition(":")
    return attrgetter(path)(import_module(module))


@pytest.mark.parametrize("old", [old for old in FORWARDS if "." not in old.partition(":")[2]])
def test_an_old_name_leads_to_the_new_with_a_warning(old):
    new = FORWARDS[old]
    if ":" not in old:
        name = next(name for name in vars(import_module(new)) if name[0] != "_" and f"{old}:{name}" not in FORWARDS)
        old, new = f"{old}:{name}", f"{new}:{name}"
    with pytest.deprecated_call(match=re.escape(new.replace(":", "."))):
        assert find(old) is find(new)


@pytest.mark.parametrize("old", REMOVED)
def test_importing_a_removed_name_says_why_it_is_gone(old):
    module, _, name = old.replace(":", ".").rpartition(".")
    with pytest.raises(ImportError, match=re.escape(REMOVED[old])):
        exec(f"from {module} import {name}")


def test_an_old_cog_can_be_a_programs_first_import():
    subprocess.run([sys.executable, "-c", "import cogs.common.table"], cwd=ROOT, check=True)


def test_a_name_that_never_was_is_an_error():
    with pytest.raises(ImportError):
        from bot.ui.cog import nothing  # noqa: F401


async def test_a_cog_written_for_the_first_release_still_works(club, ann, bob):
    await club.play("psywar", ann, bob)
    with pytest.deprecated_call() as warned:
        from bot.host.recent import Recent
        from bot.ui.cog import Cog

        cog, changed = Cog(club.bot), Recent(1)
        (table_id,) = cog.bot.channels[club.channel.id].tables
        assert (await cog.bot.courier.desk(table_id)).messages.board.message_id == club.board.id
        cog.bot.host.watchers.append(lambda table: changed.put(table.id, table))
    assert {warning.filename for warning in warned} == {__file__}
    await ann.dm("truce")
    assert changed.get(table_id).game.sealed


@pytest.mark.parametrize("key", game_keys())
def test_a_games_cog_uses_only_what_any_game_may(key):
    lines = [line for path in (ROOT / "cogs" / key).glob("*.py") for line in ast.parse(path.read_bytes()).body]
    for api, package in ((bot.api, "bot."), (rules.api, "rules.core.")):
        imports = [line for line in lines if isinstance(line, ast.ImportFrom) and line.module.startswith(package)]
        assert {name.name for line in imports for name in line.names} <= set(api.__all__)
