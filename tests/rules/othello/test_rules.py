import pytest

from rules.core.grid import Cell
from rules.othello.moves import read_placement
from rules.othello.options import OthelloOptions
from tests.rules.playing import Played, refusal

EXAMPLE = ("Ann: g5", "Bob: h5", "Ann: h4", "Bob: d5", "Ann: h6")
TWO_LINES = ("Ann: a1", "Bob: b1", "Ann: c3", "Bob: c2")


def bags(first, second=""):
    return {"bag:1": list(first), "bag:2": list(second)}


def scores(*moves, **table):
    return tuple(Played("othello", *moves, **table).scores.values())


def test_the_starting_tiles_come_out_of_the_bags():
    view = Played("othello", size=9, draws=bags("5")).view()
    assert {str(cell): tile for cell, tile in view.board.tiles.items()} == {
        "d4": (1, 1),
        "e5": (1, 1),
        "e4": (2, 1),
        "d5": (2, 1),
    }
    assert view.drawn == (1, 5)
    assert ["".join(map(str, bag)) for bag in view.bags.values()] == ["000000111222233344", "0000001112222333445"]


def test_the_designers_example():
    running = [scores(*EXAMPLE[:count], draws=bags("222", "51")) for count in range(1, 6)]
    assert running == [(5, 1), (5, 6), (7, 6), (3, 11), (10, 6)]


def test_ends_that_only_equal_the_line_do_not_convert_it():
    assert scores("Ann: g5", draws=bags("0")) == (2, 2)


def test_a_pair_of_blanks_converts():
    assert scores("Ann: a1", "Bob: b1", "Ann: c1", draws=bags("00", "5")) == (7, 2)


def test_a_gap_or_the_edge_breaks_a_line():
    assert scores("Ann: a1", "Bob: b1", "Ann: d1", draws=bags("44", "1")) == (10, 3)
    assert scores("Ann: j9", "Bob: a1", "Ann: b1", draws=bags("44", "1")) == (10, 3)


def test_a_conversion_sets_off_no_others():
    assert scores("Ann: f3", "Bob: f4", "Ann: g5", draws=bags("32", "1")) == (8, 2)


@pytest.mark.parametrize(
    ("move", "expected"),
    [("c1", (10, 2)), ("c1 except w", (9, 3)), ("c1 except n", (8, 4)), ("c1 except w n se", (7, 5))],
)
def test_directions_are_judged_and_spared_separately(move, expected):
    assert scores(*TWO_LINES, f"Ann: {move}", draws=bags("005", "12")) == expected


@pytest.mark.parametrize(
    ("text", "stored"),
    [("G5", "g5"), ("g 5", "g5"), ("5g", "g5"), ("place g5", "g5"), ("g5, except west and NE", "g5 except ne w")],
)
def test_moves_may_be_typed_in_many_ways(text, stored):
    assert str(read_placement(text)) == stored


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("Ann: e5", "e5 is taken."),
        ("Ann: k1", "k1 is off the board, which runs from a1 to j10."),
        ("Ann: g5 except up", "“up” is not a direction."),
        ("Ann: g5 except", "I cannot read"),
        ("Ann: pass", "I cannot read “pass”"),
        ("Bob: a1", "waiting for Ann"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert reason in refusal("othello", move)


def test_owning_every_tile_wins_at_once_but_a_blank_plays_on():
    assert Played("othello", "Ann: g5", "Bob: d6", "Ann: c6", draws=bags("22", "0")).winners == ["Ann"]
    assert Played("othello", "Ann: g5", "Bob: a1", "Ann: d6", draws=bags("22", "0")).waiting == ["Bob"]


def test_the_higher_score_wins_after_nineteen_turns_each():
    apart = [f"{name}: {Cell(column, row)}" for column in range(1, 20) for name, row in (("Ann", 1), ("Bob", 19))]
    assert Played("othello", *apart[:-1], size=19).waiting == ["Bob"]
    assert Played("othello", *apart, size=19).winners == []
    played = Played("othello", "Ann: k9", *apart[1:], size=19, draws=bags("2"))
    assert (played.winners, played.scores) == (["Ann"], {"Ann": 36, "Bob": 34})


def test_a_resigners_tiles_leave_the_game():
    played = Played("othello", "Bob: resign")
    assert (played.winners, played.scores) == (["Ann"], {"Ann": 2, "Bob": 0})


@pytest.mark.parametrize(
    ("theme", "holding", "score"),
    [
        ("undead", (0, 2, 0, 2, 0, 1), 5),
        ("sheep", (0, 2, 2, 0, 1, 1), 21),
        ("sheep", (0, 3, 1, 0, 2, 0), 16),
        ("sheep", (0, 1, 1, 0, 0, 0), 3),
        ("sheep", (2, 0, 0, 2, 0, 0), -4),
        ("sheep", (5, 1, 0, 1, 0, 0), 1),
    ],
)
def test_each_themes_extras(theme, holding, score):
    assert OthelloOptions(theme=theme, extras=True).score(holding) == score
    assert OthelloOptions(theme=theme).score(holding) == OthelloOptions().score(holding)


def test_stars_have_no_extras():
    assert "no extras" in refusal("othello", extras=True)
    assert "no extras" in refusal("othello", "set theme stars", theme="sheep", extras=True)


def test_a_vote_may_change_the_scoring_but_not_the_board():
    assert scores("Ann: a1", "set extras true", theme="undead", draws=bags("3")) == (1, 2)
    assert "cannot change" in refusal("othello", "set size 12")


def test_the_default_move_scores_most_even_by_sparing_a_line():
    assert str(Played("othello", *TWO_LINES, draws=bags("005", "12")).game.default_move(1)) == "c1"
    with_a_cop = Played("othello", *TWO_LINES, draws=bags("005", "32"), theme="undead", extras=True)
    assert str(with_a_cop.game.default_move(1)) == "c1 except w"


@pytest.mark.parametrize(
    ("theme", "told"),
    [
        ("stars", "Ann placed 2 stars on g5 and converted f5."),
        ("undead", "Ann placed 2 zombies on g5 and turned f5."),
        ("sheep", "Ann placed ewes (2) on g5 and lured f5."),
    ],
)
def test_each_theme_has_its_own_words(theme, told):
    played = Played("othello", "Ann: g5", draws=bags("2"), theme=theme)
    assert played.events[-1].tell(played.names) == told
