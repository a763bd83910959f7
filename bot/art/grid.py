"""A square board with its coordinates, as a picture or as text.

A picture is pasted together from parts that are each drawn once and kept, which is what makes it quick.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from PIL import Image, ImageDraw

from bot.art.canvas import WIDTH, Canvas, Colour, Palette
from bot.art.png import png
from rules.core.grid import Area, Cell, letter

MARGIN = 36
"""Holds the coordinates."""
OUTLINE = 5
PHONE_COLUMNS = 36
"""About as many characters as a code block shows on a phone before it wraps."""


class Part(Hashable, Protocol):
    """This is a value that says all there is to know about one rectangle of a picture."""

    def draw(self, canvas: Canvas) -> None:
        """The origin is the middle of the rectangle, and the unit is its height."""


class Patch(NamedTuple):
    """This is a part and the place where it goes, in pixels."""

    part: Part
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Frame:
    """This describes what surrounds the cells, and gives the colours of the whole picture."""

    palette: Palette
    ground: Colour
    ink: Colour
    above: int = 0
    below: int = 0
    """Room for a game's own strips."""


@dataclass(frozen=True)
class Grid(ABC):
    """This draws a square board. Keep one for each kind of board, since it holds on to its empty picture."""

    size: int
    frame: Frame
    corner: Cell = field(default=Cell(1, 1), kw_only=True)
    """The cell at the bottom left."""

    @abstractmethod
    def empty(self, cell: Cell) -> Part: ...

    @property
    def pitch(self) -> int:
        """The side of one cell, in pixels."""
        return (WIDTH - 2 * MARGIN) // self.size

    def picture(self, parts: Mapping[Cell, Part], strips: Iterable[Patch]) -> bytes:
        """The empty board with `parts` in place of those cells, as a PNG."""
        return png(self._image(parts, strips))

    def outlined(self, parts: Mapping[Cell, Part], areas: Iterable[Area]) -> bytes:
        """The same with a line around each area, and without the strips, which leaves room for buttons."""
        image, frame = self._image(parts, ()), self.frame
        pen, ink = ImageDraw.Draw(image), frame.palette.index(frame.ink)
        for first, last in areas:
            low, high = self._patch(first, self.empty(first)), self._patch(last, self.empty(last))
            corners = low.left, high.top, high.left + self.pitch - 1, low.top + self.pitch - 1
            pen.rounded_rectangle(corners, 3 * OUTLINE, outline=ink, width=OUTLINE)
        return png(image.crop((0, frame.above, WIDTH, frame.above + WIDTH)))

    def _image(self, parts: Mapping[Cell, Part], strips: Iterable[Patch]) -> Image.Image:
        image = self._bare.copy()
        self._paste(image, [*(self._patch(cell, part) for cell, part in parts.items()), *strips])
        return image

    @property
    def _area(self) -> Area:
        return Area(self.corner, Cell(self.corner.column + self.size - 1, self.corner.row + self.size - 1))

    @cached_property
    def _bare(self) -> Image.Image:
        frame = self.frame
        image = frame.palette.blank(WIDTH, frame.above + WIDTH + frame.below, frame.ground)
        self._paste(image, [*self._coordinates(), *(self._patch(at, self.empty(at)) for at in self._area.cells())])
        return image

    def _patch(self, cell: Cell, part: Part) -> Patch:
        pitch = self.pitch
        edge = (WIDTH - self.size * pitch) // 2
        top = self.frame.above + edge + (self.corner.row + self.size - 1 - cell.row) * pitch
        return Patch(part, edge + (cell.column - self.corner.column) * pitch, top, pitch, pitch)

    def _coordinates(self) -> Iterable[Patch]:
        pitch, ink, points = self.pitch, self.frame.ink, min(28, self.pitch * 0.72)
        first, last = self._area
        row_points = points if last.row < 20 else min(24, points)  # Two digits fill the margin, unless one is a 1.
        for along in range(self.size):
            east, north = first.column + along, first.row + along
            name = letter(east)
            size = min(1.1 * points, 1.2 * pitch / len(name)) / MARGIN
            for ahead, side in ((1, first), (-1, last)):
                column = self._patch(Cell(east, side.row), _Label(name, size, ink, rise=0.08))
                yield column._replace(top=column.top + (pitch if ahead > 0 else -MARGIN), height=MARGIN)
                row = self._patch(Cell(side.column, north), _Label(str(north), row_points / pitch, ink))
                yield row._replace(left=row.left + (-MARGIN if ahead > 0 else pitch), width=MARGIN)

    def _paste(self, image: Image.Image, patches: Iterable[Patch]) -> None:
        palette, ground = self.frame.palette, self.frame.ground
        for part, left, top, width, height in patches:
            image.paste(_drawn(part, width, height, palette, ground), (left, top))


@dataclass(frozen=True, slots=True)
class _Label:
    text: str
    size: float
    ink: Colour
    rise: float = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.text((0, -self.rise), self.text, self.size, self.ink, bold=True)


@lru_cache(maxsize=2048, typed=True)
def _drawn(part: Part, width: int, height: int, palette: Palette, ground: Colour) -> Image.Image:
    canvas = Canvas(width, height, ground)
    part.draw(canvas.within((width / 2, height / 2), height))
    return palette.fit(canvas.finish())


def text_grid(size: int, signs: Mapping[Cell, str], width: int) -> str:
    """The board in signs of `width` characters. One too wide for a phone shows only the part that is in use."""
    columns = rows = range(1, size + 1)
    if signs and 2 + size * (width + 1) > PHONE_COLUMNS:
        columns, rows = (
            range(max(1, min(used) - 1), min(size, max(used) + 1) + 1) for used in zip(*signs, strict=True)
        )
    return text_area(Area(Cell(columns[0], rows[0]), Cell(columns[-1], rows[-1])), signs, width)


def text_area(area: Area, signs: Mapping[Cell, str], width: int) -> str:
    """Returns these cells in signs of `width` characters, or more where a column's name is longer."""
    columns, rows = (range(low, high + 1) for low, high in zip(*area, strict=True))
    width = max(width, *(len(letter(column)) for column in columns))
    board = {row: [".".ljust(width)] * len(columns) for row in reversed(rows)}
    for (column, row), sign in signs.items():
        board[row][column - columns.start] = sign.ljust(width)
    lines = [("", [letter(column).ljust(width) for column in columns]), *board.items()]
    return "\n".join(f"{label:>2} {' '.join(line)}".rstrip() for label, line in lines)
