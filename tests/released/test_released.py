"""What has been released keeps working. Each folder here was frozen from one release, and is never edited."""

import json
from pathlib import Path

import pytest

from rules.core.catalog import game_keys
from tests.released.controls import response_to, summary, table_after
from tests.released.interface import interface
from tests.released.records import how_it_plays

FOLDER = Path(__file__).parent
every_release = pytest.mark.parametrize("release", [path.parent.name for path in FOLDER.glob("*/interface.txt")])


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@every_release
async def test_commands_flags_settings_metrics_control_ids_and_stored_keys_remain(release):
    released = (FOLDER / release / "interface.txt").read_text("utf-8").splitlines()
    assert set(released) - await interface() == set()


@pytest.mark.parametrize("key", game_keys())
def test_every_frozen_record_plays_as_it_did(key):
    """If this fails, keep the old rules as an earlier version and raise the game's `version`."""
    frozen = [each for path in FOLDER.glob("*/records.jsonl") for each in read(path) if each["record"]["game"] == key]
    for each in frozen:
        assert how_it_plays(each["record"]) == each["plays"], each["record"]
    assert frozen, "A new game needs records: python -m tests.released.freeze NEXT_VERSION"


@every_release
def test_a_games_posted_controls_do_what_they_did(release):
    records = [each["record"] for each in read(FOLDER / release / "records.jsonl")]
    for each in read(FOLDER / release / "presses.jsonl"):
        table, press = table_after(records[each["record"]], each["moves"]), each["press"]
        assert summary(table, press["seat"], response_to(table, **press)) == each["does"], each
