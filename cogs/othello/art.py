"""Pointed tiles, the board that they lie on, and each player's tray."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from bot.art.canvas import WIDTH, Canvas, Colour, Palette
from bot.art.grid import Frame, Grid
from cogs.othello import figures
from cogs.othello.figures import INK, WHITE
from rules.core.grid import Cell
from rules.core.names import Seat
from rules.othello.board import Tile
from rules.othello.options import Theme

AMBER, PLUM, ORCHID = "#ffbe45", "#8d2a9e", "#efc4ff"
TRAY_HEIGHT = 76
SMALLEST_PITCH_FOR_FIGURES = 52
_OUTLINE = ((-0.39, -0.39), (0.39, -0.39), (0.39, 0.08), (0, 0.42), (-0.39, 0.08))

Mark: TypeAlias = Literal["placed", "converted", "converts"]


class Look(NamedTuple):
    """This is one theme's colours, and the figure on its tiles."""

    frame: Colour
    cell: Colour
    lit: Colour
    figure: Callable[[Canvas, int, Colour], None]
    figure_colours: tuple[Colour, ...] = ()


LOOKS: dict[Theme, Look] = {
    "stars": Look("#10162f", "#1f2a52", "#7189d6", figures.stars),
    "undead": Look(
        "#161a18", "#303833", "#86967f", figures.undead, (figures.ROT, figures.BLOOD, figures.NAVY, figures.GREY)
    ),
    "sheep": Look(
        "#234a26", "#3d7a3a", "#a9d98a", figures.sheep, (figures.PINK, figures.BLOOD, figures.BROWN, figures.GREY)
    ),
}


def points_down(theme: Theme, seat: Seat) -> bool:
    """Seat 1 sits at the bottom. A tile points at its owner, except that zombies are sent the other way."""
    return (seat == 1) != (theme == "undead")


def draw_tile(canvas: Canvas, theme: Theme, tile: Tile, with_figure: bool = True) -> None:
    down = 1 if points_down(theme, tile.owner) else -1
    fill, edge, ink = (AMBER, INK, INK) if tile.owner == 1 else (PLUM, ORCHID, WHITE)
    outline = [(x, y * down) for x, y in _OUTLINE]
    canvas.polygon(outline, edge, edge, 0.13)
    canvas.polygon(outline, fill, fill, 0.06)
    if with_figure:
        canvas.text((-0.21, -0.12 * down), str(tile.number), 0.56, ink, bold=True)
        LOOKS[theme].figure(canvas.within((0.18, -0.12 * down), 0.22), tile.number, ink)
    else:
        canvas.text((0, -0.08 * down), str(tile.number), 0.72, ink, bold=True)


class Square(NamedTuple):
    """This draws one cell, with its tile and its mark."""

    theme: Theme
    tile: Tile | None = None
    mark: Mark | None = None
    with_figure: bool = True

    def draw(self, canvas: Canvas) -> None:
        look = LOOKS[self.theme]
        if self.mark in ("placed", "converted"):
            canvas.rectangle((-0.5, -0.5, 0.5, 0.5), WHITE if self.mark == "placed" else look.lit, radius=0.1)
            canvas = canvas.within((0, 0), 0.93)
        else:
            canvas.rectangle((-0.475, -0.475, 0.475, 0.475), look.cell, radius=0.08)
        if self.mark == "converts":
            canvas.circle((0, 0), 0.16, None, WHITE, 0.06)
        if self.tile:
            draw_tile(canvas, self.theme, self.tile, self.with_figure)


class Stock(NamedTuple):
    """This shows how many of one tile a bag holds."""

    theme: Theme
    tile: Tile
    left: int

    def draw(self, canvas: Canvas) -> None:
        look, place = LOOKS[self.theme], canvas.within((-0.17, 0), 0.68)
        if self.left:
            draw_tile(place, self.theme, self.tile)
            canvas.text((0.18, 0.02), f"x{self.left}", 0.32, WHITE, "lm", bold=True)
        else:
            down = 1 if points_down(self.theme, self.tile.owner) else -1
            place.polygon([(x, y * down) for x, y in _OUTLINE], None, look.cell, 0.07)
            place.text((0, -0.06 * down), str(self.tile.number), 0.55, look.lit)


class Hand(NamedTuple):
    """This heads a tray with the tile that is about to be placed, or else with a bag."""

    theme: Theme
    drawn: Tile | None

    def draw(self, canvas: Canvas) -> None:
        if self.drawn:
            canvas.rectangle((-1.05, -0.47, 0.92, 0.47), WHITE, radius=0.14)
            canvas.polygon([(-0.66, -0.22), (-0.28, 0), (-0.66, 0.22)], INK, INK, 0.06)
            draw_tile(canvas.within((0.42, 0), 0.86), self.theme, self.drawn)
        else:
            _draw_bag(canvas.within((0.45, 0), 0.36), LOOKS[self.theme])


def _draw_bag(canvas: Canvas, look: Look) -> None:
    canvas.polygon([(-0.45, -0.95), (0.45, -0.95), (0, -0.3)], look.lit, look.lit, 0.12)
    canvas.polygon([(0, -0.45), (0.5, 0.2), (0.5, 0.6), (-0.5, 0.6), (-0.5, 0.2)], look.lit, look.lit, 0.6)
    canvas.line([(-0.36, -0.56), (0.36, -0.56)], WHITE, 0.16)


@dataclass(frozen=True)
class OthelloGrid(Grid):
    """This draws the board in one theme, with room for a tray on each side."""

    theme: Theme

    def empty(self, cell: Cell) -> Square:
        return Square(self.theme)

    def square(self, tile: Tile, mark: Mark | None) -> Square:
        return Square(self.theme, tile, mark, self.pitch >= SMALLEST_PITCH_FOR_FIGURES)

    def tray_top(self, seat: Seat) -> int:
        return TRAY_HEIGHT + WIDTH if seat == 1 else 0


@lru_cache(maxsize=8)
def grid_of(size: int, theme: Theme) -> OthelloGrid:
    return OthelloGrid(size, _frame(theme), theme)


@cache
def _frame(theme: Theme) -> Frame:
    look = LOOKS[theme]
    palette = Palette(look.frame, look.cell, look.lit, AMBER, PLUM, ORCHID, INK, WHITE, *look.figure_colours)
    return Frame(palette, look.frame, WHITE, above=TRAY_HEIGHT, below=TRAY_HEIGHT)
