"""A line chart of one player's chances, with their costliest moves numbered and a die on their worst luck."""

from bot.art.canvas import WIDTH, Canvas, Point
from bot.art.chart import GROUND, INK, LABEL, LINE, RULE
from bot.art.png import png
from rules.core.review import Review

HEIGHT = 300
LEFT, RIGHT, TOP, BOTTOM = 104, WIDTH - 36, 32, HEIGHT - 32
MISTAKE = "#dd2e44"
MARK = 19
"""Half the width of a number's disc, and of the die."""


def chances_chart(review: Review) -> bytes:
    """Each move has two points, before it and after it. The last point is the result."""
    chances = [*(chance for move in review.moves for chance in (move.before, move.after)), review.result]
    path = [(LEFT + (RIGHT - LEFT) * n / (len(chances) - 1), _height(chance)) for n, chance in enumerate(chances)]
    canvas = Canvas(WIDTH, HEIGHT, GROUND)
    for rule in (0, 0.5, 1):
        canvas.rectangle((LEFT, _height(rule) - 1, RIGHT, _height(rule) + 1), RULE)
        canvas.text((LEFT - 14, _height(rule)), f"{rule:.0%}", 28, LABEL, "rm")
    canvas.line(path, LINE, 5)
    canvas.circle(path[-1], 8, INK)
    if luck := review.bad_luck():
        place = 2 * review.moves.index(luck.move) + 1
        (left, top), (right, bottom) = path[place : place + 2]
        _die(canvas, ((left + right) / 2, (top + bottom) / 2))
    for number, move in reversed(list(enumerate(review.mistakes(), 1))):
        place = 2 * review.moves.index(move)
        canvas.line(path[place : place + 2], MISTAKE, 7)
        canvas.circle(path[place + 1], MARK, MISTAKE)
        canvas.text(path[place + 1], str(number), 28, INK, bold=True)
    return png(canvas.finish())


def _height(chance: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * chance


def _die(canvas: Canvas, centre: Point) -> None:
    die = canvas.within(centre, MARK)
    die.rectangle((-1, -1, 1, 1), INK, radius=0.3)
    for along in (-0.5, 0, 0.5):
        die.circle((along, along), 0.2, GROUND)
