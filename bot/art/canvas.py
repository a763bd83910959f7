"""Smooth-edged drawing, and palettes. All of it may be called from worker threads.

Smoothing is slow, so a picture that must be quick draws each small part once on a `Canvas`, fits it to one `Palette`,
keeps it, and pastes the parts whole and unmasked on a `Palette.blank`. A picture that is seldom drawn needs no palette.
"""

from collections.abc import Iterable
from copy import copy
from functools import cache
from itertools import combinations
from typing import TypeAlias

from PIL import Image, ImageColor, ImageDraw, ImageFont

Colour: TypeAlias = str
"""As in `#f0a030`."""
Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""

WIDTH = 720
"""Of a whole picture. A phone shows it at half this, so no text should be smaller than 22."""
SMOOTHING = 4
PALETTE_SIZE = 256


class Canvas:
    """This draws large and then shrinks, for smooth edges.

    Lengths are in `unit`s of the finished image's pixels, and y runs down.
    """

    def __init__(self, width: int, height: int, ground: Colour, unit: float = 1) -> None:
        self._image = Image.new("RGB", (width * SMOOTHING, height * SMOOTHING), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._scale = unit * SMOOTHING
        self._origin: Point = (0, 0)

    def within(self, origin: Point, unit: float) -> "Canvas":
        """The same surface, measured from another origin in another unit: for drawing one figure at any size."""
        part = copy(self)
        part._origin, part._scale = self._at(origin), self._scale * unit
        return part

    def rectangle(
        self, box: Box, fill: Colour | None, outline: Colour | None = None, width: float = 0, radius: float = 0
    ) -> None:
        self._draw.rounded_rectangle(self._box(box), self._length(radius), fill, outline, self._length(width))

    def ellipse(self, box: Box, fill: Colour | None, outline: Colour | None = None, width: float = 0) -> None:
        self._draw.ellipse(self._box(box), fill, outline, self._length(width))

    def circle(
        self, centre: Point, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def polygon(
        self, points: Iterable[Point], fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        corners = list(points)
        if fill:
            self._draw.polygon([self._at(corner) for corner in corners], fill)
        if outline:
            self.line([*corners, corners[0]], outline, width)

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        """With round ends and joints."""
        path = list(points)
        self._draw.line([self._at(point) for point in path], colour, self._length(width))
        for point in path:
            self.circle(point, width / 2, colour)

    def text(self, at: Point, text: str, size: float, colour: Colour, anchor: str = "mm", bold: bool = False) -> None:
        """The font has little beyond ASCII. `anchor` is Pillow's: `mm` centres the text, `lm` starts it there."""
        pixels = self._length(size)
        self._draw.text(self._at(at), text, colour, _font(pixels), anchor, stroke_width=pixels / 30 if bold else 0)

    def finish(self) -> Image.Image:
        return self._image.reduce(SMOOTHING)

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def _box(self, box: Box) -> tuple[int, int, int, int]:
        (left, top), (right, bottom) = self._at(box[:2]), self._at(box[2:])
        # Pillow includes the far edges.
        return round(left), round(top), max(round(left), round(right) - 1), max(round(top), round(bottom) - 1)

    def _length(self, length: float) -> int:
        return round(length * self._scale)


class Palette:
    """This holds a picture's colours (at most 16, for smooth edges) and as many blends of each pair as will fit."""

    def __init__(self, *colours: Colour) -> None:
        pure = [ImageColor.getrgb(colour) for colour in dict.fromkeys(colours)]
        pairs = list(combinations(pure, 2))
        steps = (PALETTE_SIZE - len(pure)) // len(pairs) + 1
        blends = [
            tuple(round(a + (b - a) * step / steps) for a, b in zip(first, second, strict=True))
            for first, second in pairs
            for step in range(1, steps)
        ]
        self._colours = bytes(channel for colour in (*pure, *blends) for channel in colour)
        self._swatch = Image.new("P", (1, 1))
        self._swatch.putpalette(self._colours)

    def fit(self, image: Image.Image) -> Image.Image:
        """An RGB image in this palette."""
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    def index(self, colour: Colour) -> int:
        return _index(self, colour)

    def blank(self, width: int, height: int, ground: Colour) -> Image.Image:
        image = Image.new("P", (width, height), _index(self, ground))
        image.putpalette(self._colours)
        return image


@cache
def _index(palette: Palette, colour: Colour) -> int:
    return palette.fit(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
