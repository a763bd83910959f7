"""A chart of a group's shares with their intervals. Each row has a sign and no words, so it suits every language."""

from collections.abc import Sequence

from bot.art.canvas import WIDTH, Canvas
from bot.art.chart import GROUND, INK, LABEL, RULE
from bot.art.png import png
from bot.reports.groups import DRAWS, FAIR, FUN, QUIT, Figure
from bot.simulation.estimates import Estimate

LEFT, RIGHT, TOP, FOOT, ROW = 104, WIDTH - 48, 16, 56, 64
PEOPLE, COMPUTERS, YELLOW, KEY = "#55acee", "#f4900c", "#ffcc4d", "#3b88c3"
STRIPE = "#2d3038"
APART = 12
"""From the middle of a row to each of its two lines."""


def shares_chart(figures: Sequence[Figure]) -> bytes:
    """People are discs and computers are diamonds. A white line marks a seat's even share."""
    bottom, seats = TOP + ROW * len(figures), sum(figure.seat > 0 for figure in figures)
    canvas = Canvas(WIDTH, bottom + FOOT, GROUND)
    for row in range(0, len(figures), 2):
        canvas.rectangle((0, TOP + ROW * row, WIDTH, TOP + ROW * (row + 1)), STRIPE)
    for rule in (0, 0.25, 0.5, 0.75, 1):
        canvas.rectangle((_across(rule) - 1, TOP, _across(rule) + 1, bottom), RULE)
        canvas.text((_across(rule), bottom + FOOT / 2), f"{rule:.0%}", 26, LABEL)
    for row, figure in enumerate(figures):
        middle = TOP + ROW * (row + 0.5)
        _sign(canvas.within((LEFT / 2 - 4, middle), 22), figure)
        if figure.seat:
            canvas.rectangle((_across(1 / seats) - 1, middle - 28, _across(1 / seats) + 1, middle + 28), INK)
        apart = APART if figure.people and figure.computers else 0
        if figure.people:
            _interval(canvas, figure.people, middle - apart, PEOPLE).circle((0, 0), 1, PEOPLE)
        if figure.computers:
            diamond = [(-1.2, 0), (0, -1.2), (1.2, 0), (0, 1.2)]
            _interval(canvas, figure.computers, middle + apart, COMPUTERS).polygon(diamond, COMPUTERS)
    return png(canvas.finish())


def _across(share: float) -> float:
    return LEFT + (RIGHT - LEFT) * share


def _interval(canvas: Canvas, estimate: Estimate, height: float, colour: str) -> Canvas:
    """Returns the place for its value's mark."""
    canvas.line([(_across(estimate.low), height), (_across(estimate.high), height)], colour, 5)
    return canvas.within((_across(estimate.value), height), 10)


def _sign(canvas: Canvas, figure: Figure) -> None:
    """Each is like the emoji of its line in the report."""
    if figure.name == FUN:
        canvas.circle((0, 0), 1, YELLOW)
        canvas.line([(-0.5, 0.3), (-0.2, 0.55), (0.2, 0.55), (0.5, 0.3)], GROUND, 0.15)
        for side in (-1, 1):
            canvas.circle((0.35 * side, -0.25), 0.14, GROUND)
    elif figure.name == FAIR:
        for stroke in [(0, -0.9), (0, 0.9)], [(-0.7, -0.6), (0.7, -0.6)], [(-0.45, 0.9), (0.45, 0.9)]:
            canvas.line(stroke, LABEL, 0.15)
        for pan in (-0.7, 0.7):
            canvas.polygon([(pan, -0.6), (pan - 0.4, 0.35), (pan + 0.4, 0.35)], YELLOW)
    elif figure.name == DRAWS:
        for height in (-0.35, 0.35):
            canvas.line([(-0.7, height), (0.7, height)], LABEL, 0.35)
    elif figure.name == QUIT:
        canvas.line([(-0.7, -0.9), (-0.7, 0.9)], LABEL, 0.15)
        canvas.rectangle((-0.6, -0.85, 0.9, 0.2), INK)
    else:
        canvas.rectangle((-0.95, -0.95, 0.95, 0.95), KEY, radius=0.25)
        canvas.text((0, 0), str(figure.seat), 1.3, INK, bold=True)
