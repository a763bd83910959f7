"""Numbers for pictures that must be quick. Each character is drawn once, and then only pasted."""

from functools import cache

from PIL import Image

from bot.art.canvas import Canvas, Colour, Palette


@cache
def lettering(palette: Palette, text: str, width: int, size: int, colour: Colour, ground: Colour) -> Image.Image:
    canvas = Canvas(width, size + 2, ground)
    canvas.text((width / 2, size / 2), text, size, colour, bold=True)
    return palette.fit(canvas.finish())


def write_figures(
    palette: Palette,
    image: Image.Image,
    top_middle: tuple[int, int],
    figures: str,
    size: int,
    ink: Colour,
    ground: Colour,
) -> None:
    """Digit by digit, so that a new number needs no new drawing."""
    glyphs = [
        lettering(palette, glyph, round(size * (0.4 if glyph in "/-" else 0.6)), size, ink, ground) for glyph in figures
    ]
    left = top_middle[0] - sum(glyph.width for glyph in glyphs) // 2
    for glyph in glyphs:
        image.paste(glyph, (left, top_middle[1]))
        left += glyph.width
