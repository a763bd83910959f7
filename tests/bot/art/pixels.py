"""Compares two pictures of a board, cell by cell."""

from io import BytesIO

from PIL import Image, ImageChops

from bot.art.canvas import WIDTH
from rules.core.grid import cells


def patch_of(png, grid, cell):
    """In grey, as those who cannot tell the colours apart see it."""
    edge = (WIDTH - grid.size * grid.pitch) // 2
    east, north = cell.column - grid.corner.column, cell.row - grid.corner.row
    left, top = edge + east * grid.pitch, grid.frame.above + edge + (grid.size - 1 - north) * grid.pitch
    return _grey(png).crop((left, top, left + grid.pitch, top + grid.pitch))


def differing_cells(before, after, grid):
    difference = ImageChops.difference(_grey(before), _grey(after))
    return " ".join(str(cell) for cell in cells(grid.size) if patch_of(difference, grid, cell).getbbox())


def _grey(png):
    return png if isinstance(png, Image.Image) else Image.open(BytesIO(png)).convert("L")
