"""The board as a picture, in words for those who cannot see it, and as text where no file can be sent."""

from collections.abc import Sequence
from functools import partial

from bot.art.grid import text_grid
from bot.ui.cells import told_outlines
from bot.ui.screen import Parts, Picture
from bot.ui.text import small
from cogs.life.art import Square, grid_of
from rules.core.grid import Area, Cell
from rules.core.i18n import ngettext, pgettext, tr
from rules.core.names import Seat
from rules.life.moves import Destroy, Move, Place, Step, Tee
from rules.life.view import LifeView, Moved

STONE_EMOJI = {1: "⚫", 2: "⬜", 3: "🔺", 4: "🔷"}
LETTERS = {1: "B", 2: "W", 3: "R", 4: "U"}
MOST_CELLS_NAMED = 40


def picture(view: LifeView, areas: Sequence[Area] = ()) -> Picture:
    return Picture(partial(draw, view, areas), told_outlines(areas) + describe(view), f"```\n{as_text(view)}\n```")


def picture_with_legend(view: LifeView) -> Parts:
    # Translators: the legend under the picture of the board. Keep it short.
    legend = tr("Small stone: can place · ✕: can destroy · Green: last move")
    return [picture(view), small(legend) if view.turn else ""]


def draw(view: LifeView, areas: Sequence[Area] = ()) -> bytes:
    grid, births = grid_of(view.board.size), view.board.births()
    exposed = {move.cell for move in view.destroys()}
    squares = {
        cell: Square(grid.empty(cell).ground, seat, cell in exposed) for cell, seat in view.board.owners().items()
    }
    squares |= {move.cell: grid.empty(move.cell)._replace(birth=births[move.cell]) for move in view.places()}
    if view.last:
        for cell in _changed(view.last):
            squares[cell] = _traced(squares.get(cell) or grid.empty(cell), cell, view.last)
    return grid.outlined(squares, areas)


def describe(view: LifeView) -> str:
    owners, size = view.board.owners(), view.board.size
    sentences = [tr("A board of {size} by {size}.", size=size)]
    for seat, count in view.board.counts().items():
        if count:
            held = [str(cell) for cell, owner in owners.items() if owner == seat]
            cells = " ".join(held[:MOST_CELLS_NAMED]) + (" …" if count > MOST_CELLS_NAMED else "")
            sentences.append(_holding(seat, count, cells))
    if view.last:
        sentences.append(tr("Last move: {move}.", move=move_in_words(view.last.move)))
    return " ".join(sentences)


def as_text(view: LifeView) -> str:
    exposed = {move.cell for move in view.destroys()}
    signs = {move.cell: "+" for move in view.places()}
    for cell, seat in view.board.owners().items():
        signs[cell] = LETTERS[seat].lower() if cell in exposed else LETTERS[seat]
    key = " ".join(f"{LETTERS[seat]}={STONE_EMOJI[seat]}" for seat in view.board.counts())
    # Translators: the key to a board drawn in letters. Keep each line within 36 columns.
    marks = tr("+ can place\nsmall letter: can destroy")
    return f"{text_grid(view.board.size, signs, width=1)}\n\n{key}\n{marks}"


def move_in_words(move: Move) -> str:
    match move:
        case Tee(cell, stem):
            return pgettext("life move", "T at {cell}, pointing {direction}", cell=cell, direction=stem.label)
        case Place(cell):
            return pgettext("life move", "place {cell}", cell=cell)
        case Destroy(cell):
            return pgettext("life move", "destroy {cell}", cell=cell)
        case Step(cell, to):
            return pgettext("life move", "move {cell} {to}", cell=cell, to=to)
        case _:
            return pgettext("life move", "pass")


def _holding(seat: Seat, count: int, cells: str) -> str:
    match seat:
        case 1:
            return ngettext("{n} black disc: {cells}.", "{n} black discs: {cells}.", count, cells=cells)
        case 2:
            return ngettext("{n} white square: {cells}.", "{n} white squares: {cells}.", count, cells=cells)
        case 3:
            return ngettext("{n} red triangle: {cells}.", "{n} red triangles: {cells}.", count, cells=cells)
        case _:
            return ngettext("{n} blue diamond: {cells}.", "{n} blue diamonds: {cells}.", count, cells=cells)


def _changed(last: Moved) -> tuple[Cell, ...]:
    match last.move:
        case Tee():
            return last.move.cells
        case Place(cell) | Destroy(cell):
            return (cell,)
        case Step(cell, to):
            return cell, to
    return ()


def _traced(square: Square, cell: Cell, last: Moved) -> Square:
    match last.move:
        case Destroy():
            square = square._replace(lost=last.owner)
        case Step(start) if start == cell:
            square = square._replace(left_towards=last.move.direction)
    return square._replace(changed=True)
