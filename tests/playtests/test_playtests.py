from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.simulation.estimates import Estimate, proportion
from bot.simulation.tally import Tally, result_of
from playtests import questions, strength
from playtests.charts import ABOVE, BELOW, UNCLEAR, Chart
from playtests.pages import BEGIN, END, FILE, ROOT, Part
from playtests.trials import SEED, Trial
from playtests.wording import best, change, difference
from rules.core.simulation import Series
from rules.kodo.options import KodoOptions

SMALL_KODO = {"keywords": ["1", "2", "3"], "complexity": 2}


@pytest.mark.parametrize("part", [strength.PART, questions.PART], ids=lambda part: part.name)
def test_a_part_says_what_was_measured(part):
    assert (ROOT / FILE).read_text(encoding="utf-8") == part.text()


def test_hard_was_measured_to_reach_every_aim():
    results = strength.PART.results()
    assert [aim for aim in strength.AIMS if results[aim.trial]["share"].rate.value < aim.share] == []


def test_a_trial_agrees_with_huzzah_simulate():
    tally = Tally(Series("kodo", KodoOptions.read(SMALL_KODO), ("easy", "random"), SEED))
    for number in range(30):
        tally.add(result_of(tally.series, number))
    figures = Trial("kodo", ("easy", "random"), 30, SMALL_KODO).measure(jobs=2)
    assert figures["share"].rate == proportion(tally.players[0].points, 30)
    assert (figures["first_seat"].total, figures["moves"].total) == (tally.seats[0].points, sum(tally.lengths))


def test_a_players_own_options_follow_them_round_the_table():
    hands = {"personal": (["a", "b", "c"], ["d"])}
    trial = Trial("kodo", ("easy", "easy"), 4, {"keywords": [], "complexity": 1}, by_player=hands)
    assert trial.measure(jobs=1)["share"].total == 4


def test_every_kind_of_trial_still_runs():
    trials = [one for one in questions.PART.experiments if isinstance(one, Trial)]
    kinds = {(one.game, one.watch, tuple(map(type, one.habits))): one for one in trials}
    for trial in kinds.values():
        assert 0 <= dict(trial.observe(1))["share"] <= 1


def test_a_part_is_rewritten_between_its_marks_and_one_game_is_measured_at_a_time(tmp_path, capsys):
    kodo, war = Trial("kodo", ("hard", "random"), 2, SMALL_KODO), Trial("psywar", ("easy", "easy"), 3)

    def blocks(results):
        yield f"{results[kodo]['share'].size} and {results[war]['share'].size} games"
        yield Chart("war", "Draws", {"War": results[war]["drawn"].rate})

    part, path = Part("trial", [kodo, war], blocks), tmp_path / FILE
    (path.parent / "pictures").mkdir(parents=True)
    path.write_text(f"Before\n{BEGIN.format(name='trial')}\nold\n{END}\nAfter\n")
    part.measure("kodo", 1, root=tmp_path)
    assert (kodo in part.results(tmp_path), war in part.results(tmp_path)) == (True, False)
    for game in "kodo", "psywar":
        part.measure(game, 1, only_new=True, root=tmp_path)
    assert capsys.readouterr().out.count("kodo:") == 1

    part.write(tmp_path)
    lines = path.read_text().splitlines()
    assert (lines[0], lines[3], lines[-1], "old" in lines) == ("Before", "2 and 3 games", "After", False)
    assert Image.open(path.parent / "pictures" / "playtests-war.png").width == 720


@pytest.mark.parametrize(("wins", "colour"), [(70, ABOVE), (55, UNCLEAR), (30, BELOW)])
def test_a_bar_takes_a_side_only_if_its_interval_does(wins, colour):
    picture = Image.open(BytesIO(Chart("x", "x", {"x": proportion(wins, 100)}, par=0.5).draw())).convert("RGB")
    large = [found for pixels, found in picture.getcolors() if pixels > 500]
    assert any(found == pytest.approx(ImageColor.getrgb(colour), abs=4) for found in large)


def test_a_difference_agrees_with_a_known_value():
    assert difference(proportion(56, 70), proportion(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_conclusions_follow_the_figures():
    low, near, middle, high = (Estimate(value, value - 0.03, value + 0.03) for value in (0.4, 0.48, 0.5, 0.6))
    assert change({"draws": (high, middle)}) == "raises draws by 10 percentage points (6–14)"
    assert change({"draws": (low, middle)}) == "lowers draws by 10 percentage points (6–14)"
    assert change({"draws": (near, middle), "kills": (low, low)}) == "makes no clear difference to draws or kills"
    assert best({"a": middle, "b": high}) == "clearly b"
    assert best({"a": low, "b": near, "c": middle}) == "c, though b may be as good"
    assert best({"a": near, "b": middle}).startswith("not clear")
