"""The board as a picture, in words for those who cannot see it, and as text where no file can be sent."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.art.canvas import WIDTH
from bot.art.grid import Patch, text_area, text_grid
from bot.ui.cells import told_outlines
from bot.ui.screen import Picture
from cogs.othello.art import TRAY_HEIGHT, Face, Hand, Mark, OthelloGrid, Square, Stock, grid_around, points_down
from rules.api import separated
from rules.core.grid import Area, Cell
from rules.core.i18n import N_, pgettext, tr
from rules.core.names import Seat
from rules.othello.board import NUMBERS, Tile
from rules.othello.flocks import BAG_OF_FLOCKS, Flock
from rules.othello.view import OthelloView

# Translators: the two players, named by the colour of their tiles.
COLOUR_NAMES = {1: N_("Orange"), 2: N_("Purple")}
POINTING_DOWN = N_("{colour}, pointing down: {tiles}. Bag: {bag}.")
POINTING_UP = N_("{colour}, pointing up: {tiles}. Bag: {bag}.")
STOCK_WIDTH, NARROW_STOCK_WIDTH = 91, 47
# Translators: each heads a list of the cells whose tiles have this colour, terrain or animal.
TRAITS = {
    "white": N_("White"),
    "brown": N_("Brown"),
    "black": N_("Black"),
    "meadow": N_("Meadow"),
    "river": N_("River"),
    "hill": N_("Hill"),
    "goat": N_("Goats"),
    "fox": N_("Foxes"),
}


def picture(view: OthelloView, areas: Sequence[Area] = ()) -> Picture:
    # Discord's limit leaves no room for both the outlines and the traits.
    description = told_outlines(areas) + describe(view, with_traits=not areas)
    return Picture(partial(draw, view, areas), description, f"```\n{as_text(view)}\n```")


def draw(view: OthelloView, areas: Sequence[Area] = ()) -> bytes:
    theme, tiles = view.options.theme, view.board.tiles
    grid = grid_around(view.board.area(), theme, with_sets=view.options.sets)
    marks: dict[Cell, Mark] = {}
    if view.last:
        marks = dict.fromkeys(view.last.converted, "converted")
        marks[view.last.cell] = "placed"
    squares = dict.fromkeys(view.converting(), Square(theme, mark="converts"))
    for cell, tile in tiles.items():
        squares[cell] = grid.square(tile, marks.get(cell), _face(view, view.board.flocks.get(cell)))
    if areas:
        return grid.outlined(squares, areas)
    return grid.picture(squares, [patch for seat in view.bags for patch in _tray(grid, view, seat)])


def describe(view: OthelloView, *, with_traits: bool = True) -> str:
    board, theme = view.board, view.options.theme
    themed = pgettext("option value", theme)
    sentences = [
        tr("A board of {size} by {size}, in the {theme} theme.", size=board.size, theme=themed)
        if board.has_edge
        else tr("A board with no edge, showing {area}, in the {theme} theme.", area=board.area(), theme=themed)
    ]
    for seat, colour in COLOUR_NAMES.items():
        held = [
            # Translators: one tile in a long list, as in “2 on g5”. Keep it very short.
            tr("{number} on {cell}", number=tile.number, cell=cell)
            for cell, tile in sorted(view.board.tiles.items())
            if tile.owner == seat
        ]
        tiles = separated(held) or pgettext("no tiles", "none")
        message = POINTING_DOWN if points_down(theme, seat) else POINTING_UP
        sentences.append(tr(message, colour=tr(colour), tiles=tiles, bag=_bag(view, seat)))
    if view.last:
        sentences.append(tr("Last move: {move}.", move=view.last.cell))
    if view.drawn:
        drawer = tr(COLOUR_NAMES[view.drawn.owner])
        sentences.append(tr("{colour} has drawn a {number}.", colour=drawer, number=view.drawn.number))
    return " ".join([*sentences, *_traits(view)] if with_traits else sentences)


def as_text(view: OthelloView) -> str:
    points = {seat: "v" if points_down(view.options.theme, seat) else "^" for seat in view.bags}
    signs = dict.fromkeys(view.converting(), "+")
    signs |= {cell: f"{tile.number}{points[tile.owner]}" for cell, tile in view.board.tiles.items()}
    bags = [tr("{sign} bag: {numbers}", sign=points[seat], numbers=_bag(view, seat, gap="")) for seat in view.bags]
    board = view.board
    grid = text_grid(board.size, signs, width=2) if board.has_edge else text_area(board.area(), signs, width=2)
    return "\n".join([grid, "", *bags, tr("+ is a cell that converts"), *_traits(view)])


def _traits(view: OthelloView) -> Iterator[str]:
    """Says where each colour, terrain, goat and fox is, since the numbers do not."""
    flocks = sorted((cell, flock) for cell, flock in view.board.flocks.items() if cell in view.board.tiles)
    for trait, name in TRAITS.items():
        if cells := [str(cell) for cell, flock in flocks if trait in (flock.wool, flock.terrain, flock.animal)]:
            yield f"{tr(name)}: {' '.join(cells)}."


def _face(view: OthelloView, flock: Flock | None) -> Face:
    return Face(flock, with_number=not view.options.counting)


def _tray(grid: OthelloGrid, view: OthelloView, seat: Seat) -> Iterator[Patch]:
    if view.options.sets:
        kinds = [(flock.number, view.flock_bags[seat].count(flock), flock) for flock in dict.fromkeys(BAG_OF_FLOCKS)]
        stocks = [Stock(grid.theme, Tile(seat, n), left, _face(view, flock)) for n, left, flock in kinds]
    else:
        stocks = [Stock(grid.theme, Tile(seat, n), view.bags[seat].count(n), _face(view, None)) for n in NUMBERS]
    width = NARROW_STOCK_WIDTH if view.options.sets else STOCK_WIDTH
    top, hand_width = grid.tray_top(seat), WIDTH - len(stocks) * width
    drawn = view.drawn if view.drawn and view.drawn.owner == seat else None
    hand = Hand(grid.theme, drawn, _face(view, view.flock if drawn else None), is_narrow=view.options.sets)
    yield Patch(hand, 0, top, hand_width, TRAY_HEIGHT)
    for place, stock in enumerate(stocks):
        yield Patch(stock, hand_width + place * width, top, width, TRAY_HEIGHT)


def _bag(view: OthelloView, seat: Seat, gap: str = " ") -> str:
    return gap.join(map(str, view.bags[seat])) or pgettext("a bag of tiles", "empty")
