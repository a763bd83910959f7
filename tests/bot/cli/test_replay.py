import codecs
import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from rules.core.chance import seed_hash

RECORD = {"format": 1, "game": "psywar", "players": ["Zoë", "Bob"], "moves": [["Zoë", "1 Bob"], ["Bob", "truce"]]}
SUMMARY = {"over": True, "winners": ["Zoë"], "waiting": [], "scores": {"Zoë": 1, "Bob": 0}}
TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)
HASH = seed_hash("00ff")


@pytest.fixture
def save(tmp_path):
    def saved(content=None, **changes):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_bytes(json.dumps({**RECORD, **changes}).encode() if content is None else content)
        return path

    return saved


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def summaries(*arguments):
    result = replay("--json", *arguments)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.exit_code, result.stderr) == (any("error" in line for line in lines), "")
    return lines


def test_a_game_is_told_move_by_move(save):
    assert [line.strip() for line in replay(save()).stdout.splitlines()] == [
        "Psychological War: Zoë and Bob",
        "1. Zoë: 1 #2",
        "2. Bob: truce",
        "Round 1 is revealed.",
        "Zoë defended with 0.",
        "Bob defended with 0 and fell to 1 from Zoë.",
        "Zoë wins! Only one is left standing.",
        "Scores: Zoë 1, Bob 0",
    ]


def test_each_file_gets_one_line_and_an_error_does_not_stop_the_rest(save):
    assert summaries(save(moves=[["Bob", "truce"]]), save(moves=[["Bob", "101 Zoë"]]), save()) == [
        {"over": False, "winners": [], "waiting": ["Zoë"], "scores": {"Zoë": 0, "Bob": 0}},
        {"error": "That spends 101 points, and you have 100.", "at": 1},
        SUMMARY,
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_as_editors_save_them(save, encoding, mark, newline):
    assert summaries(save((mark + TEXT.replace("\n", newline)).encode(encoding))) == [SUMMARY]


def test_a_file_may_hold_five_megabytes(save):
    fits, over = summaries(save(TEXT.encode().ljust(5_000_000)), save(TEXT.encode().ljust(5_000_001)))
    assert (fits, over) == (SUMMARY, {"error": "The file is larger than the limit of 5 MB.", "at": 0})


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (TEXT.replace('"psywar",', '"psywar"').encode(), "line 4 column 2"),
        (TEXT.encode("cp1252"), "Line 5 is not Unicode text"),
        (codecs.BOM_UTF16_LE + b"{", "Line 1 is not Unicode text"),
        (TEXT.replace("truce", "peace").encode(), "move 2: I cannot read “peace”"),
        (b"", "line 1"),
        (b"[]", "one JSON object"),
    ],
)
def test_a_broken_file_names_itself_and_the_place(save, content, place):
    result = replay(path := save(content))
    assert result.exit_code == 1
    assert result.stderr.startswith(str(path))
    assert place in result.stderr


def test_what_is_not_a_file_is_an_error_like_any_other(tmp_path):
    missing, folder = summaries(tmp_path / "missing.json", tmp_path)
    assert missing == {"error": "The file cannot be read: No such file or directory.", "at": 0}
    assert "directory" in folder["error"]


def test_a_record_cannot_send_control_codes_to_the_terminal(save):
    assert replay(save(players=["\x1b[2J\x9b", "Bob"], moves=[])).stdout.startswith("Psychological War: ?[2J? and Bob")


def test_it_runs_without_discord_and_on_a_terminal_without_unicode(save):
    script = "import sys; sys.modules['discord'] = None; from bot.cli.main import app; app()"
    command = [sys.executable, "-c", script, "replay", save(players=["Zoë", "工"], moves=[])]
    done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, check=True)
    assert done.stdout.decode("cp1252").startswith("Psychological War: Zoë and ?")


@pytest.mark.parametrize(
    ("fields", "arguments", "told"),
    [
        ({"seed_hash": HASH}, [], "Fair dice: the seed matches the record's hash"),
        ({"seed_hash": HASH.upper()}, [], f"the hash that you saw at the start: {HASH}"),
        ({}, ["--hash", f" `{HASH.upper()}` "], "Fair dice: the seed matches the hash that you gave"),
        ({}, [], "Dice not checked: the record holds no hash"),
    ],
)
def test_the_seed_is_checked_against_the_hash(save, fields, arguments, told):
    path = save(seed="00ff", **fields)
    assert told in replay(path, *arguments).stdout
    assert summaries(path, *arguments) == [SUMMARY]


@pytest.mark.parametrize(
    ("fields", "arguments", "told"),
    [
        ({"seed": "01", "seed_hash": HASH}, [], "does not match"),
        ({"seed": "01", "seed_hash": seed_hash("01")}, ["--hash", HASH], "does not match"),
        ({}, ["--hash", HASH], "has no seed"),
        ({"seed": "00ff", "draws": {"deck": ["air"]}}, ["--hash", HASH], "fixes draws"),
    ],
)
def test_a_record_that_the_hash_does_not_vouch_for_is_an_error(save, fields, arguments, told):
    result = replay(path := save(**fields), *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert told in result.stderr
    assert [(list(line), line["at"]) for line in summaries(path, *arguments)] == [(["error", "at"], 0)]


def test_a_record_that_fixes_draws_is_not_called_fair(save):
    path = save(game="elementism", moves=[], seed="00ff", seed_hash=HASH, draws={"deck": ["air"]})
    assert "Dice not checked: the record fixes draws" in replay(path).stdout
    assert summaries(path)[0]["waiting"] == ["Zoë"]


def test_part_of_a_hash_is_not_enough(save):
    result = replay(save(seed="00ff"), "--hash", HASH[:16])
    assert result.exit_code == 2
    assert "64" in result.stderr
