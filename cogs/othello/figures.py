"""What each theme shows on its tiles. A figure fills the square from -1 to 1."""

from math import cos, pi, sin

from bot.art.canvas import Canvas, Colour, Point
from rules.othello.flocks import Animal, Wool

INK, WHITE, GREY = "#1c1526", "#fffdf6", "#8d93a1"
ROT, BLOOD, NAVY = "#8fd16a", "#d6362b", "#24408e"
PINK, BROWN = "#f5b5b0", "#96592b"
RUST, WATER, GRASS = "#f0561d", "#2f9df4", "#56cf4f"
WOOLS: dict[Wool, Colour] = {"white": WHITE, "brown": BROWN, "black": INK}

_PIPS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.95, ((0, 0),)),
    2: (0.62, ((-0.36, -0.48), (0.36, 0.5))),
    3: (0.54, ((0, -0.5), (-0.52, 0.48), (0.52, 0.48))),
    4: (0.5, ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.54), (0.5, 0.54))),
    5: (0.44, ((-0.58, -0.66), (0.58, -0.66), (0, 0.02), (-0.58, 0.7), (0.58, 0.7))),
}
_ROWS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.62, ((0, 0),)),
    2: (0.5, ((-0.5, 0), (0.5, 0))),
    3: (0.39, ((-0.6, -0.3), (0.6, -0.3), (0, 0.32))),
    4: (0.35, ((-0.46, -0.36), (0.46, -0.36), (-0.46, 0.38), (0.46, 0.38))),
    5: (0.32, ((-0.69, -0.36), (0, -0.36), (0.69, -0.36), (-0.36, 0.36), (0.36, 0.36))),
}
_TUFTS = (*((0.62 * sin(n * pi / 4), 0.62 * cos(n * pi / 4)) for n in range(8)), (0, 0))
ANIMALS: tuple[Animal, ...] = ("dog", "lamb", "ewe", "wolf", "ram", "ram")
"""By number, in a game without sets."""


def places_to_count(canvas: Canvas, number: int, down: int) -> list[Canvas]:
    """Returns a place for each figure of a tile that has no number, with the shorter row towards its point."""
    radius, centres = _ROWS[number or 1]
    return [canvas.within((x, y * down), radius) for x, y in centres]


def one_star(canvas: Canvas, number: int, ink: Colour) -> None:
    if number:
        canvas.polygon(_star((0, 0.08), 1), ink)


def one_undead(canvas: Canvas, number: int, ink: Colour) -> None:
    undead(canvas, number if number in (0, 3) else 1, ink)


def animal(canvas: Canvas, kind: Animal, wool: Wool | None, ink: Colour) -> None:
    """Draws one animal boldly, so that its colour shows when it is very small."""
    match kind:
        case "dog":
            _dog(canvas)
        case "wolf":
            _wolf(canvas)
        case "fox":
            _fox(canvas)
        case "goat":
            _goat(canvas, ink)
        case _:
            _woolly(canvas, kind, WOOLS[wool or "white"], ink)


def stars(canvas: Canvas, number: int, ink: Colour) -> None:
    if not number:
        canvas.polygon(_star((0, 0), 0.75), None, ink, 0.09)
        return
    radius, centres = _PIPS[number]
    for centre in centres:
        canvas.polygon(_star(centre, radius), ink)


def undead(canvas: Canvas, number: int, ink: Colour) -> None:
    if not number:
        _grave(canvas)
        return
    if number in (2, 4, 5):
        _zombie(canvas.within((0.42, -0.5), 0.62))
    if number in (4, 5):
        _zombie(canvas.within((-0.45, -0.5), 0.62))
    front = canvas if number in (1, 3) else canvas.within((-0.15 if number == 2 else 0, 0.3), 0.8)
    _zombie(front)
    if number == 3:
        front.polygon([(-0.95, -0.8), (0, -1.15), (0.95, -0.8), (0.75, -0.45), (-0.75, -0.45)], NAVY, INK, 0.1)
        front.line([(-0.85, -0.42), (0.85, -0.42)], INK, 0.18)
        front.polygon(_star((0, -0.77), 0.26), WHITE)


def sheep(canvas: Canvas, number: int, ink: Colour) -> None:
    if number == 0:
        _dog(canvas)
    elif number == 1:
        _fleece(canvas.within((0, 0.05), 0.82), PINK, INK)
    elif number == 2:
        _fleece(canvas, INK, WHITE)
    elif number == 3:
        _wolf(canvas)
    else:
        _fleece(canvas, INK, WHITE)
        for side in (-1, 1):
            canvas.circle((side * 0.62, -0.22), 0.44, BROWN, INK, 0.09)
            canvas.circle((side * 0.66, -0.16), 0.17, WHITE, INK, 0.07)


def _star(centre: Point, radius: float) -> list[Point]:
    reaches = [radius, radius * 0.46] * 5
    return [(centre[0] + far * sin(n * pi / 5), centre[1] - far * cos(n * pi / 5)) for n, far in enumerate(reaches)]


def _grave(canvas: Canvas) -> None:
    canvas.rectangle((-0.68, -0.9, 0.68, 0.9), GREY, INK, 0.11, radius=0.62)
    canvas.rectangle((-0.9, 0.5, 0.9, 0.92), GREY, INK, 0.11, radius=0.1)
    canvas.line([(0, -0.48), (0, 0.2)], INK, 0.15)
    canvas.line([(-0.25, -0.24), (0.25, -0.24)], INK, 0.15)


def _zombie(canvas: Canvas) -> None:
    canvas.rectangle((-0.82, -0.92, 0.82, 0.95), ROT, INK, 0.12, radius=0.6)
    canvas.circle((-0.32, -0.08), 0.32, WHITE, INK, 0.07)
    canvas.circle((-0.3, -0.06), 0.11, BLOOD)
    canvas.circle((0.36, -0.04), 0.17, INK)
    canvas.polygon([(-0.36, 0.48), (0.38, 0.38), (0.3, 0.62), (-0.3, 0.64)], INK, INK, 0.06)
    canvas.rectangle((-0.02, 0.4, 0.16, 0.56), WHITE)


def _fleece(canvas: Canvas, face: Colour, eyes: Colour) -> None:
    for radius, colour in ((0.42, INK), (0.33, WHITE)):
        for tuft in _TUFTS:
            canvas.circle(tuft, radius, colour)
    canvas.ellipse((-0.76, -0.26, 0.76, 0.04), face, INK, 0.05)
    canvas.ellipse((-0.42, -0.42, 0.42, 0.68), face, INK, 0.05)
    canvas.ellipse((-0.4, -0.6, 0.4, -0.22), WHITE)
    for side in (-1, 1):
        canvas.circle((side * 0.18, 0.06), 0.09, eyes)


def _woolly(canvas: Canvas, kind: Animal, wool: Colour, ink: Colour) -> None:
    for radius, colour in ((0.43, INK if wool == WHITE else ink), (0.33, wool)):
        for tuft in _TUFTS:
            canvas.circle(tuft, radius, colour)
    face = PINK if kind == "lamb" or wool != WHITE else INK
    canvas.ellipse((-0.56, -0.2, 0.56, 0.02), face)
    canvas.ellipse((-0.3, -0.26, 0.3, 0.56), face)
    for side in (-1, 1):
        canvas.circle((side * 0.13, 0.06), 0.07, WHITE if face == INK else INK)
        if kind == "ram":
            canvas.circle((side * 0.46, -0.24), 0.27, None, GREY, 0.15)


def _goat(canvas: Canvas, ink: Colour) -> None:
    for side in (-1, 1):
        canvas.line([(side * 0.2, -0.3), (side * 0.3, -0.8), (side * 0.62, -0.98)], ink, 0.22)
        canvas.polygon([(side * 0.3, -0.35), (side * 0.98, -0.1), (side * 0.35, 0.02)], WHITE, INK, 0.09)
    canvas.polygon([(-0.2, 0.55), (0.2, 0.55), (0, 1.1)], ink, ink, 0.08)
    canvas.polygon([(-0.44, -0.45), (0.44, -0.45), (0.24, 0.6), (-0.24, 0.6)], WHITE, INK, 0.1)
    for side in (-1, 1):
        canvas.circle((side * 0.18, -0.08), 0.09, INK)


def _fox(canvas: Canvas) -> None:
    half = [(0.28, -0.42), (0.85, -0.95), (0.95, 0.15), (0, 0.92)]
    canvas.polygon([*half, *((-x, y) for x, y in reversed(half))], RUST, INK, 0.1)
    for side in (-1, 1):
        canvas.polygon([(side * 0.82, 0.18), (side * 0.28, 0.28), (side * 0.05, 0.8)], WHITE)
        canvas.circle((side * 0.34, 0), 0.11, INK)
    canvas.circle((0, 0.78), 0.15, INK)


def _dog(canvas: Canvas) -> None:
    canvas.ellipse((-0.72, -0.8, 0.72, 0.85), WHITE, INK, 0.09)
    for side in (-1, 1):
        canvas.polygon([(side * 0.4, -0.72), (side * 0.86, -0.55), (side * 0.92, 0.2)], BROWN, BROWN, 0.28)
        canvas.circle((side * 0.26, -0.15), 0.11, INK)
    canvas.ellipse((-0.15, 0.42, 0.15, 0.95), BLOOD)
    canvas.ellipse((-0.22, 0.12, 0.22, 0.44), INK)


def _wolf(canvas: Canvas) -> None:
    half = [(0.3, -0.5), (0.78, -1), (0.78, -0.2), (0.98, 0.2), (0.35, 0.62), (0, 1)]
    canvas.polygon([*half, *((-x, y) for x, y in reversed(half))], GREY, INK, 0.1)
    canvas.polygon([(0, 0.1), (0.3, 0.55), (0, 0.88), (-0.3, 0.55)], WHITE)
    canvas.circle((0, 0.72), 0.17, INK)
    for side in (-1, 1):
        canvas.polygon([(side * 0.16, 0.08), (side * 0.58, -0.2), (side * 0.46, 0.1)], INK, INK, 0.06)
