import json
import os
import pty
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.simulation.estimates import mean, proportion
from bot.simulation.tally import points_of
from rules.core.catalog import find_game
from rules.core.events import Outcome

SMALL_KODO = "kodo --option keywords=1,2,3 --option complexity=2"


def simulate(arguments, *more):
    return CliRunner().invoke(app, ["simulate", "--jobs", "1", "--seed", "s", *arguments.split(), *map(str, more)])


def summaries(arguments, *more):
    result = simulate(arguments, *more, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_rule_set_lies_under_the_options(monkeypatch):
    monkeypatch.setattr(find_game("psywar"), "rulesets", {"balanced": {"points": 5, "carryover": True}})
    [summary] = summaries("psywar --games 1 --ruleset balanced --option points=7")
    assert (summary["options"]["points"], summary["options"]["carryover"]) == (7, True)
    refused = simulate("psywar --ruleset fair")
    assert (refused.exit_code, "Choose original or balanced" in refused.stderr) == (2, True)


def test_seats_rotate_and_players_are_reported_in_the_order_given():
    # With three keywords and no repeats at all, seat 1 always says the last.
    [summary] = summaries("kodo --players random,hard --games 5 --option keywords=1,2,3 --option complexity=1")
    assert (summary["games"], summary["draws"]) == (5, 0)
    assert [(player["level"], player["wins"]) for player in summary["players"]] == [("random", 3), ("hard", 2)]
    assert [seat["wins"] for seat in summary["seats"]] == [5, 0]
    assert summary["seats"][0]["win_rate"] == {"value": 1, "low": 0.5655, "high": 1}
    assert summary["moves"]["mean"]["value"] == 3
    assert summary["endings"] == {"No legal keyword is left.": 5}


def test_draws_count_half():
    [summary] = summaries("kodo --players easy,easy,easy --games 3 --option keywords=1,2,3 --option complexity=1")
    assert summary["draws"] == 3
    assert [(player["wins"], player["share"]["value"]) for player in summary["players"]] == [(0, 0.3333)] * 3
    assert [points_of(1, Outcome(winners, ""), 2) for winners in [(1,), (2,), (), (1, 2)]] == [1, 0, 0.5, 0.5]


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    arguments = f"{SMALL_KODO} --players random,easy --games 30"
    assert summaries(arguments) == summaries(arguments, "--jobs", 3)
    assert summaries(arguments)[0]["moves"] != summaries(arguments, "--seed", "other")[0]["moves"]


def test_repeated_options_are_compared():
    arguments = f"{SMALL_KODO} --option complexity=1 --option keywords=a,b --games 2"
    compared = [(len(one["options"]["keywords"]), one["options"]["complexity"]) for one in summaries(arguments)]
    assert compared == [(3, 2), (3, 1), (2, 2), (2, 1)]


def test_an_option_for_each_seat_is_given_as_json():
    [summary] = summaries(f"{SMALL_KODO} --games 1", "--option", 'personal={"2": ["Tea"]}')
    assert summary["options"]["personal"] == {"2": ["Tea"]}


def test_the_report_for_people():
    lines = [
        " ".join(line.split()) for line in simulate(f"{SMALL_KODO} --option complexity=1 --games 4").stdout.split("\n")
    ]
    assert lines[0] == "Kodo: 4 games for each set of options, seed s. Brackets hold 95% intervals."
    assert "complexity=2 complexity=1" in lines
    assert any(line.startswith("normal 2 ") for line in lines)
    assert any(line.startswith("seat 1 ") and line.endswith("100.0% (51.0–100.0)") for line in lines)
    assert any(line.startswith("No legal keyword is left.") for line in lines)


def test_kept_records_replay_to_the_reported_result(tmp_path):
    folder = tmp_path / "new" / "games"
    [summary] = summaries(f"{SMALL_KODO} --players easy,random --games 12 --records", folder)
    replayed = CliRunner().invoke(app, ["replay", "--json", *map(str, folder.iterdir())]).stdout.splitlines()
    wins = Counter(winner for line in replayed for winner in json.loads(line)["winners"])
    assert len(replayed) == 12
    assert wins == {player["level"]: player["wins"] for player in summary["players"]}

    summaries(f"{SMALL_KODO} --players normal,random --games 12 --records", folder)
    assert len(list(folder.iterdir())) == 24


def test_records_that_cannot_be_kept_are_reported(tmp_path):
    (tmp_path / "file").touch()
    result = simulate("kodo --records", tmp_path / "file")
    assert (result.exit_code, result.stderr) == (1, f"Cannot write {tmp_path / 'file'}: File exists.\n")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("chess", "kodo"),
        ("never", "kodo"),
        ("kodo --players hard,expert", "random, easy, normal and hard"),
        ("kodo --players " + "hard," * 26, "2 to 25"),
        ("kodo --players ,", "at least two"),
        ("kodo --option size=3", "keywords, personal, complexity"),
        ("kodo --option complexity", "needs a value"),
        ("kodo --option complexity=9", "at most 8"),
        ("kodo --option personal={1", "JSON"),
        ("kodo --games 0", "games"),
    ],
)
def test_wrong_use_says_what_is_valid(arguments, told):
    result = simulate(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", "from bot.cli.main import app; app()", "simulate", *SMALL_KODO.split(), "--json"]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen([*command, "--games=4"], stdout=subprocess.PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while part := os.read(screen, 4096):
                shown += part
        assert json.loads(process.stdout.read())["games"] == 4
    os.close(screen)
    assert b"4/4" in shown


def test_intervals_agree_with_known_values():
    assert proportion(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert proportion(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.6141, 4.3859), abs=1e-4)
