"""The Go and checkers boards, the four kinds of stone, and the marks on them."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.art.canvas import Canvas, Colour, Palette, Point
from bot.art.grid import Frame, Grid
from rules.core.grid import Cell, Direction
from rules.core.names import Seat
from rules.life.view import CHECKERS

WOOD, DARK_WOOD, GRAIN, INK = "#e6bd78", "#c08f52", "#8a6534", "#4a3214"
BLACK, SLATE, WHITE, CREAM = "#16181d", "#31353f", "#ffffff", "#f2dcb0"
RED, DARK_RED, BLUE, DARK_BLUE = "#e04a35", "#8f1f14", "#3b82e6", "#173f86"
GLOW = "#b4d974"
PALETTE = Palette(WOOD, DARK_WOOD, GRAIN, INK, BLACK, SLATE, WHITE, CREAM, RED, DARK_RED, BLUE, DARK_BLUE, GLOW)
LINE = 0.02
STAR_LINES = {9: (3, 7), 13: (4, 10), 19: (4, 10, 16)}


class Stone(NamedTuple):
    """This is the shape and the colours of one seat's pieces."""

    fill: Colour
    edge: Colour
    ink: Colour
    corners: tuple[Point, ...]
    """The shape is these points, swollen by `swell`; a single point makes a disc."""
    swell: float
    centre: float = 0
    """How far below the middle of the cell a mark looks central."""

    def draw(self, canvas: Canvas) -> None:
        self.silhouette(canvas, self.edge, 0)
        self.silhouette(canvas.within((-0.012, -0.018), 1), self.fill, -0.05)

    def silhouette(self, canvas: Canvas, colour: Colour, grown: float) -> None:
        canvas.polygon(self.corners, colour if len(self.corners) > 1 else None, colour, 2 * (self.swell + grown))


STONES: dict[Seat, Stone] = {
    1: Stone(SLATE, BLACK, WHITE, ((0, 0),), 0.44),
    2: Stone(WHITE, INK, DARK_RED, ((-0.24, -0.24), (0.24, -0.24), (0.24, 0.24), (-0.24, 0.24)), 0.16),
    3: Stone(RED, DARK_RED, WHITE, ((0, -0.33), (0.35, 0.29), (-0.35, 0.29)), 0.11, centre=0.08),
    4: Stone(BLUE, DARK_BLUE, WHITE, ((0, -0.36), (0.36, 0), (0, 0.36), (-0.36, 0)), 0.11),
}


class Ground(NamedTuple):
    """This is the bare board under one cell."""

    colour: Colour
    lines: tuple[Point, ...] = ()
    """Which ways the lines of a Go board run from here."""
    star: bool = False


class Square(NamedTuple):
    """This draws one cell, with its piece and its marks."""

    ground: Ground
    stone: Seat | None = None
    exposed: bool = False
    birth: Seat | None = None
    """Whose piece could be placed here."""
    changed: bool = False
    """By the last move."""
    lost: Seat | None = None
    """Whose piece the last move destroyed here."""
    left_towards: Direction | None = None
    """The way that the last move took a piece from here."""

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle((-0.5, -0.5, 0.5, 0.5), self.ground.colour)
        for x, y in self.ground.lines:
            canvas.rectangle((min(x, -LINE), min(y, -LINE), max(x, LINE), max(y, LINE)), GRAIN)
        if self.ground.star:
            canvas.circle((0, 0), 0.085, GRAIN)
        if self.changed:
            _spotlight(canvas)
        if self.lost:
            STONES[self.lost].silhouette(canvas.within((0, 0), 0.82), INK, 0)
            STONES[self.lost].silhouette(canvas.within((0, 0), 0.82), GLOW, -0.07)
        if self.left_towards:
            east, north = self.left_towards.value
            # Where a piece could be placed, the arrow makes room for that mark.
            _arrow(canvas.within((0.3 * east, -0.3 * north), 0.55) if self.birth else canvas, east, north)
        if self.birth:
            STONES[self.birth].draw(canvas.within((0, 0), 0.44))
        if self.stone:
            self._stone(canvas.within((0, 0), 0.86 if self.changed else 1), STONES[self.stone])

    def _stone(self, canvas: Canvas, stone: Stone) -> None:
        stone.draw(canvas)
        if self.exposed:
            for side in (-0.13, 0.13):
                canvas.line([(-0.13, stone.centre - side), (0.13, stone.centre + side)], stone.ink, 0.085)


def _spotlight(canvas: Canvas) -> None:
    """Its corners keep it apart from a white stone where there is no colour."""
    canvas.rectangle((-0.5, -0.5, 0.5, 0.5), GLOW)
    for x, y in product((-0.46, 0.46), repeat=2):
        canvas.line([(x, y * 0.55), (x, y), (x * 0.55, y)], BLACK, 0.08)


def _arrow(canvas: Canvas, east: int, north: int) -> None:
    x, y = (along * (0.24 if east * north else 0.32) for along in (east, -north))
    canvas.line([(-x * 0.8, -y * 0.8), (x, y)], INK, 0.08)
    canvas.line([(0.4 * x - 0.6 * y, 0.4 * y + 0.6 * x), (x, y), (0.4 * x + 0.6 * y, 0.4 * y - 0.6 * x)], INK, 0.08)


@dataclass(frozen=True)
class LifeGrid(Grid):
    """This draws a Go board, or a checkers board at size 8."""

    def empty(self, cell: Cell) -> Square:
        return Square(_ground(self.size, cell))


@cache
def grid_of(size: int) -> LifeGrid:
    return LifeGrid(size, Frame(PALETTE, WOOD, INK))


@cache
def _ground(size: int, cell: Cell) -> Ground:
    if size == CHECKERS:
        return Ground(DARK_WOOD if sum(cell) % 2 == 0 else CREAM)
    ways = ((1, 0), (-1, 0), (0, 1), (0, -1))
    lines = tuple((x, -y) for x, y in ways if Cell(cell.column + x, cell.row + y).is_on(size))
    middle = (size + 1) // 2
    return Ground(WOOD, lines, star=cell == (middle, middle) or all(along in STAR_LINES[size] for along in cell))
