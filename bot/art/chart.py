"""A line chart of a rating, game by game."""

from collections.abc import Sequence
from itertools import count

from bot.art.canvas import WIDTH, Canvas
from bot.art.png import png

HEIGHT = 360
LEFT, RIGHT, TOP, BOTTOM = 104, WIDTH - 116, 32, HEIGHT - 72
GROUND, RULE, LABEL, LINE, INK = "#23252b", "#3d4049", "#b5bac1", "#8b96ff", "#ffffff"
MOST_RULES = 5
MOST_DOTS = 25


def rating_chart(ratings: Sequence[int]) -> bytes:
    """There must be two or more: the rating before the first game, and after each. The foot counts the games."""
    rules = _rules(min(ratings), max(ratings))
    games = len(ratings) - 1

    def height(rating: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * (rating - rules[0]) / (rules[-1] - rules[0])

    canvas = Canvas(WIDTH, HEIGHT, GROUND)
    for rule in rules:
        canvas.rectangle((LEFT, height(rule) - 1, RIGHT, height(rule) + 1), RULE)
        canvas.text((LEFT - 14, height(rule)), str(rule), 30, LABEL, "rm")
    path = [(LEFT + (RIGHT - LEFT) * game / games, height(rating)) for game, rating in enumerate(ratings)]
    canvas.line(path, LINE, 5)
    for point in path if games <= MOST_DOTS else []:
        canvas.circle(point, 6, LINE)
    canvas.circle(path[-1], 8, INK)
    canvas.text((RIGHT + 16, path[-1][1]), str(ratings[-1]), 34, INK, "lm", bold=True)
    canvas.text((LEFT, HEIGHT - 28), "0", 30, LABEL, "lm")
    canvas.text((RIGHT, HEIGHT - 28), str(games), 30, LABEL, "rm")
    return png(canvas.finish())


def _rules(lowest: int, highest: int) -> range:
    """Round figures that enclose both.

    >>> list(_rules(947, 1053))
    [900, 950, 1000, 1050, 1100]
    """
    steps = (step * 10**power for power in count() for step in (10, 25, 50))
    scales = (range(lowest // step * step, (highest // step + 1) * step + 1, step) for step in steps)
    return next(scale for scale in scales if len(scale) <= MOST_RULES)
