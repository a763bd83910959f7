from io import BytesIO

import pytest
from PIL import Image

from bot.art.canvas import WIDTH
from cogs.exalted.picture import describe, draw
from rules.exalted.dice import Roll


def size(rolls):
    return Image.open(BytesIO(draw(rolls))).size


def test_the_picture_grows_with_the_dice_up_to_a_limit():
    heights = [size({1: Roll((7,) * dice)})[1] for dice in (0, 8, 9, 32, 200)]
    assert heights[0] == heights[1] < heights[2] < heights[3] == heights[4] < WIDTH / 2


@pytest.mark.parametrize("other", [Roll((10, 3)), Roll((9, 2)), Roll((10,)), Roll()])
def test_different_dice_look_and_read_differently(other):
    rolls = {1: Roll((10, 2)), 2: Roll((8,))}
    assert draw(rolls) != draw(rolls | {1: other})
    assert describe(rolls) != describe(rolls | {1: other})
