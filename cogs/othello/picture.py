"""The board as a picture, in words for those who cannot see it, and as text where no file can be sent."""

from collections.abc import Iterator
from functools import partial

from bot.art.canvas import WIDTH
from bot.art.grid import Patch, text_grid
from bot.ui.screen import Picture
from cogs.othello.art import TRAY_HEIGHT, Hand, OthelloGrid, Square, Stock, grid_of, points_down
from rules.core.names import Seat
from rules.othello.board import NUMBERS, Tile
from rules.othello.view import OthelloView

COLOUR_NAMES = {1: "Amber", 2: "Purple"}
STOCK_WIDTH = 91


def picture(view: OthelloView) -> Picture:
    return Picture(partial(draw, view), describe(view), f"```\n{as_text(view)}\n```")


def draw(view: OthelloView) -> bytes:
    theme, tiles = view.options.theme, view.board.tiles
    grid = grid_of(view.board.size, theme)
    squares = dict.fromkeys(view.converting(), Square(theme, mark="converts"))
    squares |= {cell: grid.square(tile, None) for cell, tile in tiles.items()}
    if view.last:
        squares |= {cell: grid.square(tiles[cell], "converted") for cell in view.last.converted}
        squares[view.last.cell] = grid.square(view.last.tile, "placed")
    return grid.picture(squares, [patch for seat in view.bags for patch in _tray(grid, view, seat)])


def describe(view: OthelloView) -> str:
    size = view.board.size
    sentences = [f"A board of {size} by {size}, in the {view.options.theme} theme."]
    for seat, colour in COLOUR_NAMES.items():
        held = [f"{tile.number} on {cell}" for cell, tile in sorted(view.board.tiles.items()) if tile.owner == seat]
        way = "down" if points_down(view.options.theme, seat) else "up"
        sentences.append(f"{colour}, pointing {way}: {', '.join(held) or 'none'}. Bag: {_bag(view, seat)}.")
    if view.last:
        sentences.append(f"Last move: {view.last.cell}.")
    if view.drawn:
        sentences.append(f"{COLOUR_NAMES[view.drawn.owner]} has drawn a {view.drawn.number}.")
    return " ".join(sentences)


def as_text(view: OthelloView) -> str:
    points = {seat: "v" if points_down(view.options.theme, seat) else "^" for seat in view.bags}
    signs = dict.fromkeys(view.converting(), "+")
    signs |= {cell: f"{tile.number}{points[tile.owner]}" for cell, tile in view.board.tiles.items()}
    bags = [f"{points[seat]} bag: {_bag(view, seat, gap='')}" for seat in view.bags]
    return "\n".join([text_grid(view.board.size, signs, width=2), "", *bags, "+ converts"])


def _tray(grid: OthelloGrid, view: OthelloView, seat: Seat) -> Iterator[Patch]:
    top, hand_width = grid.tray_top(seat), WIDTH - len(NUMBERS) * STOCK_WIDTH
    drawn = view.drawn if view.drawn and view.drawn.owner == seat else None
    yield Patch(Hand(grid.theme, drawn), 0, top, hand_width, TRAY_HEIGHT)
    for number in NUMBERS:
        stock = Stock(grid.theme, Tile(seat, number), view.bags[seat].count(number))
        yield Patch(stock, hand_width + number * STOCK_WIDTH, top, STOCK_WIDTH, TRAY_HEIGHT)


def _bag(view: OthelloView, seat: Seat, gap: str = " ") -> str:
    return gap.join(map(str, view.bags[seat])) or "empty"
