from dataclasses import replace

import pytest

from bot.simulation.estimates import Estimate, proportion
from bot.simulation.tally import Tally, result_of
from playtests.balance import report
from playtests.balance.rows import Balance, balances, findings, measure
from playtests.pages import BEGIN, END, FILE, ROOT
from rules.core.simulation import Series
from rules.psywar.view import PsywarOptions


def test_the_table_says_what_was_measured():
    assert (ROOT / FILE).read_text(encoding="utf-8") == report.page_text()


def test_the_seat_games_agree_with_huzzah_simulate():
    tally = Tally(Series("psywar", PsywarOptions(), ("normal",) * 3, "any"))
    for number in range(8):
        tally.add(result_of(tally.series, number))
    figures = measure(Balance(0, 0, 0, three=8).trials("psywar", {}, "any")["three"], jobs=1)
    assert figures["draws"] == proportion(tally.draws, 8)
    assert figures["seat 3"] == pytest.approx(proportion(tally.seats[2].points, 8))


@pytest.mark.parametrize(
    ("row", "what", "inside", "outside"),
    [
        ("hard", "seat 1", 0.55, 0.56),
        ("four", "seat 4", 0.18, 0.17),
        ("normal", "draws", 0.1, 0.11),
        ("normal", "moves", 30, 31),
        ("normal", "moves", 4, 3),
        ("three", "out", 0.09, 0.1),
        ("skill", "share", 0.65, 0.64),
        ("rote:defend", "share", 0.5, 0.51),
        ("alone:eye", "share", 0.75, 0.76),
    ],
)
def test_each_target_has_its_edge(row, what, inside, outside):
    met, missed = (next(findings(row, {what: Estimate(value, value, value)})) for value in (inside, outside))
    assert met.margin >= 0 > missed.margin


def test_a_miss_is_bold_and_figures_from_other_options_are_not_shown(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / FILE).write_text(f"{BEGIN.format(name='balance')}\n{END}\n")
    trial, figures = balances()["psywar"].trials("psywar", {}, "any")["skill"], {"share": proportion(60, 100)}
    report.save("original", "skill", trial, figures, tmp_path)
    assert "| **60% (50–69)** |" in report.page_text(tmp_path)
    report.save("original", "skill", replace(trial, options={"points": 3}), figures, tmp_path)
    assert "60%" not in report.page_text(tmp_path)
