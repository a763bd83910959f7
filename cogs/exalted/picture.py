"""A roll as a picture: each player's stone, their dice with the successes lit, and their total."""

from collections.abc import Mapping
from functools import cache

from PIL import Image

from bot.art.canvas import WIDTH, Canvas, Palette
from bot.art.png import png
from rules.core.i18n import N_, tr
from rules.core.names import Seat
from rules.exalted.dice import Roll, worth

WOOD = "#dcb35c"
GRAIN = "#b88c3a"
INK = "#17151a"
SHELL = "#fbf8f0"
JADE = "#0d6b50"
SUN = "#b3261e"
PALETTE = Palette(WOOD, GRAIN, INK, SHELL, JADE, SUN)

ROLLED = {1: N_("Black rolled {roll}."), 2: N_("White rolled {roll}.")}
CELL = 64
MARGIN = 12
DICE_IN_A_ROW = 8
MOST_DICE_DRAWN = 4 * DICE_IN_A_ROW
DICE_LEFT = 84
TOTAL_WIDTH = 120


def draw(rolls: Mapping[Seat, Roll], most_dice: int = MOST_DICE_DRAWN) -> bytes:
    """Beyond `most_dice`, the lowest are only counted."""
    bands = [_band(seat, roll, most_dice) for seat, roll in rolls.items()]
    picture, top = PALETTE.blank(WIDTH, sum(band.height + 2 for band in bands) - 2, GRAIN), 0
    for band in bands:
        picture.paste(band, (0, top))
        top += band.height + 2
    return png(picture)


def describe(rolls: Mapping[Seat, Roll]) -> str:
    return " ".join(tr(ROLLED[seat], roll=roll) for seat, roll in rolls.items())


def _band(seat: Seat, roll: Roll, most_dice: int) -> Image.Image:
    dice = [_die(face) for face in roll.faces]
    if len(dice) > most_dice:
        dice[most_dice - 1 :] = [_symbols(f"+{len(dice) - most_dice + 1}")]
    rows = max(1, -(-len(dice) // DICE_IN_A_ROW))
    band = PALETTE.blank(WIDTH, rows * CELL + 2 * MARGIN, WOOD)
    middle = (band.height - CELL) // 2
    band.paste(_stone(seat), (MARGIN // 2, middle))
    for place, die in enumerate(dice or [_symbols("-")]):
        row, column = divmod(place, DICE_IN_A_ROW)
        band.paste(die, (DICE_LEFT + column * CELL, MARGIN + row * CELL))
    band.paste(_total(roll.successes), (WIDTH - TOTAL_WIDTH, middle - MARGIN // 2))
    return band


@cache
def _stone(seat: Seat) -> Image.Image:
    canvas, centre = Canvas(CELL, CELL, WOOD), CELL / 2
    canvas.line([(0, centre), (CELL, centre)], INK, 1.5)
    canvas.line([(centre, 0), (centre, CELL)], INK, 1.5)
    canvas.circle((centre, centre), 25, INK if seat == 1 else SHELL, INK, 2)
    return PALETTE.fit(canvas.finish())


@cache
def _die(face: int) -> Image.Image:
    """A failure is hollow, a success is solid, and a 10 has a ring as well."""
    canvas, successes = Canvas(CELL, CELL, WOOD), worth(face)
    outline = [(32, 2), (61, 26), (61, 40), (32, 62), (3, 40), (3, 26)]
    canvas.polygon(outline, (None, JADE, SUN)[successes], (GRAIN, None, SHELL)[successes], 3)
    canvas.text((32, 32), str(face), 30, SHELL if successes else INK, bold=successes > 0)
    return PALETTE.fit(canvas.finish())


@cache
def _total(successes: int) -> Image.Image:
    """A tick, and the number of successes."""
    canvas = Canvas(TOTAL_WIDTH, CELL + MARGIN, WOOD)
    canvas.line([(6, 38), (17, 50), (36, 24)], JADE, 7)
    canvas.text((78, 38), str(successes), 50, INK, bold=True)
    return PALETTE.fit(canvas.finish())


@cache
def _symbols(text: str) -> Image.Image:
    canvas = Canvas(CELL, CELL, WOOD)
    canvas.text((CELL / 2, CELL / 2), text, 28, INK)
    return PALETTE.fit(canvas.finish())
