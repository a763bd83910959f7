"""The board as a picture, in words for those who cannot see it, and as text where no file can be sent."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.art.canvas import WIDTH
from bot.art.grid import Patch, text_grid
from bot.ui.cells import told_outlines
from bot.ui.screen import Picture
from cogs.othello.art import TRAY_HEIGHT, Hand, OthelloGrid, Square, Stock, grid_of, points_down
from rules.core.grid import Area
from rules.core.i18n import N_, pgettext, tr
from rules.core.names import Seat
from rules.othello.board import NUMBERS, Tile
from rules.othello.view import OthelloView

# Translators: the two players, named by the colour of their tiles.
COLOUR_NAMES = {1: N_("Amber"), 2: N_("Purple")}
POINTING_DOWN = N_("{colour}, pointing down: {tiles}. Bag: {bag}.")
POINTING_UP = N_("{colour}, pointing up: {tiles}. Bag: {bag}.")
STOCK_WIDTH = 91


def picture(view: OthelloView, areas: Sequence[Area] = ()) -> Picture:
    return Picture(partial(draw, view, areas), told_outlines(areas) + describe(view), f"```\n{as_text(view)}\n```")


def draw(view: OthelloView, areas: Sequence[Area] = ()) -> bytes:
    theme, tiles = view.options.theme, view.board.tiles
    grid = grid_of(view.board.size, theme)
    squares = dict.fromkeys(view.converting(), Square(theme, mark="converts"))
    squares |= {cell: grid.square(tile, None) for cell, tile in tiles.items()}
    if view.last:
        squares |= {cell: grid.square(tiles[cell], "converted") for cell in view.last.converted}
        squares[view.last.cell] = grid.square(view.last.tile, "placed")
    if areas:
        return grid.outlined(squares, areas)
    return grid.picture(squares, [patch for seat in view.bags for patch in _tray(grid, view, seat)])


def describe(view: OthelloView) -> str:
    size, theme = view.board.size, view.options.theme
    sentences = [
        tr("A board of {size} by {size}, in the {theme} theme.", size=size, theme=pgettext("option value", theme))
    ]
    for seat, colour in COLOUR_NAMES.items():
        held = [
            # Translators: one tile in a long list, as in “2 on g5”. Keep it very short.
            tr("{number} on {cell}", number=tile.number, cell=cell)
            for cell, tile in sorted(view.board.tiles.items())
            if tile.owner == seat
        ]
        tiles = ", ".join(held) or pgettext("no tiles", "none")
        message = POINTING_DOWN if points_down(theme, seat) else POINTING_UP
        sentences.append(tr(message, colour=tr(colour), tiles=tiles, bag=_bag(view, seat)))
    if view.last:
        sentences.append(tr("Last move: {move}.", move=view.last.cell))
    if view.drawn:
        drawer = tr(COLOUR_NAMES[view.drawn.owner])
        sentences.append(tr("{colour} has drawn a {number}.", colour=drawer, number=view.drawn.number))
    return " ".join(sentences)


def as_text(view: OthelloView) -> str:
    points = {seat: "v" if points_down(view.options.theme, seat) else "^" for seat in view.bags}
    signs = dict.fromkeys(view.converting(), "+")
    signs |= {cell: f"{tile.number}{points[tile.owner]}" for cell, tile in view.board.tiles.items()}
    bags = [tr("{sign} bag: {numbers}", sign=points[seat], numbers=_bag(view, seat, gap="")) for seat in view.bags]
    return "\n".join([text_grid(view.board.size, signs, width=2), "", *bags, tr("+ converts")])


def _tray(grid: OthelloGrid, view: OthelloView, seat: Seat) -> Iterator[Patch]:
    top, hand_width = grid.tray_top(seat), WIDTH - len(NUMBERS) * STOCK_WIDTH
    drawn = view.drawn if view.drawn and view.drawn.owner == seat else None
    yield Patch(Hand(grid.theme, drawn), 0, top, hand_width, TRAY_HEIGHT)
    for number in NUMBERS:
        stock = Stock(grid.theme, Tile(seat, number), view.bags[seat].count(number))
        yield Patch(stock, hand_width + number * STOCK_WIDTH, top, STOCK_WIDTH, TRAY_HEIGHT)


def _bag(view: OthelloView, seat: Seat, gap: str = " ") -> str:
    return gap.join(map(str, view.bags[seat])) or pgettext("a bag of tiles", "empty")
