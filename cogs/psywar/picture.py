"""Who hit whom, as a picture. Each player has a bar for their defence, and under it one for the attacks on them."""

from functools import cache

from PIL import Image

from bot.art.canvas import WIDTH, Canvas, Colour, Palette
from bot.art.lettering import write_figures
from bot.art.png import png
from rules.core.names import Seat
from rules.psywar.view import Revealed

GROUND = "#20242c"
HURT = "#4d2027"
PAPER = "#fbf7ec"
DEFENCE = "#3f82e8"
ATTACK = "#e5484d"
PALETTE = Palette(GROUND, HURT, PAPER, DEFENCE, ATTACK)

ROW = 104
BAR = 40
BAR_LEFT = 132
LONGEST_BAR = 440
FIGURE_SIZE = 28


def draw(reveal: Revealed) -> bytes:
    """All the bars have one scale. The row of whoever lost a life is red."""
    hits = {seat: reveal.hits_on(seat) for seat in reveal.plans}
    most = max(1, *(max(plan.defence, sum(hits[seat].values())) for seat, plan in reveal.plans.items()))
    picture = PALETTE.blank(WIDTH, len(hits) * (ROW + 2) - 2, HURT)
    for place, (seat, plan) in enumerate(reveal.plans.items()):
        ground = HURT if seat in reveal.fallen or seat in reveal.wounded else GROUND
        row = PALETTE.blank(WIDTH, ROW, ground)
        row.paste(_badge(seat, 64, ground), (10, 20))
        row.paste(_shield(ground), (86, 8))
        _total(row, _bar(row, (BAR_LEFT, 8), plan.defence / most, DEFENCE), 8, plan.defence, ground)
        if hits[seat]:
            _attacks(row, hits[seat], most, ground)
        picture.paste(row, (0, place * (ROW + 2)))
    return png(picture)


def _attacks(row: Image.Image, hits: dict[Seat, int], most: int, ground: Colour) -> None:
    """Each attacker has a part of the bar, with their number on it if there is room."""
    top, left = ROW - BAR - 8, BAR_LEFT
    row.paste(_swords(ground), (86, top))
    for attacker, points in hits.items():
        right = _bar(row, (left, top), points / most, ATTACK)
        if right - left >= BAR:
            row.paste(_badge(attacker, BAR - 4, ATTACK), (left + 2, top + 2))
        left = right
    _total(row, left, top, sum(hits.values()), ground)


def _bar(row: Image.Image, corner: tuple[int, int], share: float, colour: Colour) -> int:
    """Returns where it ends."""
    width = round(share * LONGEST_BAR)
    if share:
        row.paste(PALETTE.blank(max(2, width - 2), BAR, colour), corner)
    return corner[0] + width


def _total(row: Image.Image, left: int, top: int, points: int, ground: Colour) -> None:
    figures = str(points)
    write_figures(PALETTE, row, (left + 8 + 9 * len(figures), top + 5), figures, FIGURE_SIZE, PAPER, ground)


@cache
def _badge(seat: Seat, size: int, ground: Colour) -> Image.Image:
    canvas = Canvas(size, size, ground, unit=size)
    canvas.circle((0.5, 0.5), 0.49, PAPER)
    canvas.text((0.5, 0.5), str(seat), 0.66, GROUND, bold=True)
    return PALETTE.fit(canvas.finish())


@cache
def _shield(ground: Colour) -> Image.Image:
    canvas = Canvas(BAR, BAR, ground)
    canvas.polygon([(20, 3), (35, 8), (33, 26), (20, 38), (7, 26), (5, 8)], DEFENCE, PAPER, 2)
    return PALETTE.fit(canvas.finish())


@cache
def _swords(ground: Colour) -> Image.Image:
    canvas = Canvas(BAR, BAR, ground)
    for side in 1, -1:
        canvas.line([(20 - 14 * side, 5), (20 + 14 * side, 35)], PAPER, 4)
        canvas.line([(20 + 4 * side, 33), (20 + 14 * side, 24)], ATTACK, 4)
    return PALETTE.fit(canvas.finish())
