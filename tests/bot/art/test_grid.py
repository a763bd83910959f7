from bot.art.grid import PHONE_COLUMNS, text_grid
from rules.core.grid import Cell


def test_a_text_board_has_north_at_the_top():
    assert text_grid(3, {Cell(1, 1): "1v", Cell(2, 3): "+"}, width=2).splitlines() == [
        "   a  b  c",
        " 3 .  +  .",
        " 2 .  .  .",
        " 1 1v .  .",
    ]


def test_a_text_board_too_wide_for_a_phone_shows_the_part_in_use():
    assert max(map(len, text_grid(13, {Cell(1, 1): "B"}, width=1).splitlines())) <= PHONE_COLUMNS
    assert text_grid(19, {Cell(19, 10): "B"}, width=1).splitlines() == ["   r s", "11 . .", "10 . B", " 9 . ."]
    assert len(text_grid(19, {}, width=1).splitlines()) == 20
