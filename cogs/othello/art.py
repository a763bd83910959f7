"""Pointed tiles, the board that they lie on, and each player's tray."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from bot.art.canvas import WIDTH, Canvas, Colour, Palette
from bot.art.grid import Frame, Grid
from cogs.othello import figures
from cogs.othello.figures import INK, WHITE
from rules.core.grid import Area, Cell
from rules.core.names import Seat
from rules.othello.board import Tile
from rules.othello.flocks import Flock, Terrain
from rules.othello.options import Theme

AMBER, PLUM, ORCHID = "#ffbe45", "#8d2a9e", "#efc4ff"
TRAY_HEIGHT = 76
SMALLEST_PITCH_FOR_FIGURES = 52
_OUTLINE = ((-0.39, -0.39), (0.39, -0.39), (0.39, 0.08), (0, 0.42), (-0.39, 0.08))
_POINT = ((-0.3, 0.17), (0.3, 0.17), (0, 0.43))
TERRAINS: dict[Terrain, Colour] = {"meadow": figures.GRASS, "river": figures.WATER, "hill": figures.GREY}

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


class Face(NamedTuple):
    """This says what a tile shows, apart from its owner and its number."""

    flock: Flock | None = None
    with_number: bool = True
    with_figure: bool = True


def draw_tile(canvas: Canvas, theme: Theme, tile: Tile, face: Face) -> None:
    down = 1 if points_down(theme, tile.owner) else -1
    fill, edge, ink = (AMBER, INK, INK) if tile.owner == 1 else (PLUM, ORCHID, WHITE)
    outline = [(x, y * down) for x, y in _OUTLINE]
    canvas.polygon(outline, edge, edge, 0.13)
    canvas.polygon(outline, fill, fill, 0.06)
    flock = face.flock
    if flock and flock.terrain:
        _draw_terrain(canvas, flock.terrain, down)
    if not face.with_number:
        for place in figures.places_to_count(canvas.within((0, -0.12 * down), 0.4), tile.number, down):
            _draw_one(place, theme, tile.number, flock, ink)
    elif flock:
        canvas.text((-0.24, -0.14 * down), str(tile.number), 0.52, ink, bold=True)
        figures.animal(canvas.within((0.15, -0.14 * down), 0.245), flock.animal, flock.wool, ink)
    elif face.with_figure:
        canvas.text((-0.21, -0.12 * down), str(tile.number), 0.56, ink, bold=True)
        LOOKS[theme].figure(canvas.within((0.18, -0.12 * down), 0.22), tile.number, ink)
    else:
        canvas.text((0, -0.08 * down), str(tile.number), 0.72, ink, bold=True)


def _draw_one(canvas: Canvas, theme: Theme, number: int, flock: Flock | None, ink: Colour) -> None:
    if flock:
        figures.animal(canvas, flock.animal, flock.wool, ink)
    elif theme == "sheep":
        figures.animal(canvas, figures.ANIMALS[number], None, ink)
    elif theme == "undead":
        figures.one_undead(canvas, number, ink)
    else:
        figures.one_star(canvas, number, ink)


def _draw_terrain(canvas: Canvas, terrain: Terrain, down: int) -> None:
    """It fills the tile's point, with a sign for those who cannot tell the colours apart."""
    canvas.polygon([(x, y * down) for x, y in _POINT], TERRAINS[terrain], TERRAINS[terrain], 0.04)
    sign = canvas.within((0, 0.26 * down), 0.06)
    match terrain:
        case "meadow":
            for x in (-1.4, 0, 1.4):
                sign.line([(x / 2, 0.9), (x, -0.8)], LOOKS["sheep"].frame, 0.5)
        case "river":
            sign.line([(-2, 0.3), (-1, -0.4), (0, 0.3), (1, -0.4), (2, 0.3)], WHITE, 0.55)
        case "hill":
            sign.polygon([(-1.5, 1), (0, -1.2), (1.5, 1)], INK)


class Square(NamedTuple):
    """This draws one cell, with its tile and its mark."""

    theme: Theme
    tile: Tile | None = None
    mark: Mark | None = None
    face: Face = Face()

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
            draw_tile(canvas, self.theme, self.tile, self.face)


class Beyond(NamedTuple):
    """This draws a cell that a board with no edge has not reached yet."""

    theme: Theme

    def draw(self, canvas: Canvas) -> None:
        canvas.circle((0, 0), 0.07, LOOKS[self.theme].cell)


class Stock(NamedTuple):
    """This shows how many of one tile a bag holds."""

    theme: Theme
    tile: Tile
    left: int
    face: Face = Face()

    def draw(self, canvas: Canvas) -> None:
        """With sets there are more kinds of tile, so the count goes underneath."""
        look, is_narrow = LOOKS[self.theme], self.face.flock is not None
        place = canvas.within((0, -0.13), 0.6) if is_narrow else canvas.within((-0.17, 0), 0.68)
        if not self.left:
            down = 1 if points_down(self.theme, self.tile.owner) else -1
            place.polygon([(x, y * down) for x, y in _OUTLINE], None, look.cell, 0.07)
            if self.face.with_number:
                place.text((0, -0.06 * down), str(self.tile.number), 0.55, look.lit)
            return
        draw_tile(place, self.theme, self.tile, self.face)
        if not is_narrow:
            canvas.text((0.18, 0.02), f"x{self.left}", 0.32, WHITE, "lm", bold=True)
        elif self.left > 1:
            canvas.text((0, 0.33), f"x{self.left}", 0.3, WHITE, bold=True)


class Hand(NamedTuple):
    """This heads a tray with the tile that is about to be placed, or else with a bag."""

    theme: Theme
    drawn: Tile | None
    face: Face = Face()
    is_narrow: bool = False

    def draw(self, canvas: Canvas) -> None:
        left, right, arrow, middle = (-0.7, 0.7, -0.6, 0.22) if self.is_narrow else (-1.05, 0.92, -0.66, 0.42)
        if self.drawn:
            tip = middle - (0.55 if self.is_narrow else 0.7)
            canvas.rectangle((left, -0.47, right, 0.47), WHITE, radius=0.14)
            canvas.polygon([(arrow, -0.22), (tip, 0), (arrow, 0.22)], INK, INK, 0.06)
            draw_tile(canvas.within((middle, 0), 0.86), self.theme, self.drawn, self.face)
        else:
            _draw_bag(canvas.within((middle + 0.03, 0), 0.36), LOOKS[self.theme])


def _draw_bag(canvas: Canvas, look: Look) -> None:
    canvas.polygon([(-0.45, -0.95), (0.45, -0.95), (0, -0.3)], look.lit, look.lit, 0.12)
    canvas.polygon([(0, -0.45), (0.5, 0.2), (0.5, 0.6), (-0.5, 0.6), (-0.5, 0.2)], look.lit, look.lit, 0.6)
    canvas.line([(-0.36, -0.56), (0.36, -0.56)], WHITE, 0.16)


@dataclass(frozen=True)
class OthelloGrid(Grid):
    """This draws the board in one theme, with room for a tray on each side."""

    theme: Theme
    in_play: Area

    def empty(self, cell: Cell) -> Square | Beyond:
        return Square(self.theme) if self.in_play.holds(cell) else Beyond(self.theme)

    def square(self, tile: Tile, mark: Mark | None, face: Face) -> Square:
        return Square(self.theme, tile, mark, face._replace(with_figure=self.pitch >= SMALLEST_PITCH_FOR_FIGURES))

    def tray_top(self, seat: Seat) -> int:
        return TRAY_HEIGHT + WIDTH if seat == 1 else 0


@lru_cache(maxsize=16)
def grid_around(area: Area, theme: Theme, *, with_sets: bool) -> OthelloGrid:
    """Returns the smallest square that has the area in its middle."""
    size = max(area.width, area.height)
    corner = Cell(area.first.column - (size - area.width) // 2, area.first.row - (size - area.height) // 2)
    return OthelloGrid(size, _frame(theme, with_sets), theme, area, corner=corner)


@cache
def _frame(theme: Theme, with_sets: bool) -> Frame:
    look = LOOKS[theme]
    colours = (*look.figure_colours, *((figures.RUST, *TERRAINS.values()) if with_sets else ()))
    palette = Palette(look.frame, look.cell, look.lit, AMBER, PLUM, ORCHID, INK, WHITE, *colours)
    return Frame(palette, look.frame, WHITE, above=TRAY_HEIGHT, below=TRAY_HEIGHT)
