"""The board as a picture, in words for those who cannot see it, and as text where no file can be sent."""

from functools import partial

from bot.art.grid import text_grid
from bot.ui.screen import Picture
from cogs.life.art import Key, Square, grid_of
from rules.core.grid import Cell
from rules.core.words import counted
from rules.life.moves import Destroy, Place, Step, Tee
from rules.life.view import LifeView, Moved

STONE_NAMES = {1: "black disc", 2: "white square", 3: "red triangle", 4: "blue diamond"}
STONE_EMOJI = {1: "⚫", 2: "⬜", 3: "🔺", 4: "🔷"}
LETTERS = {1: "B", 2: "W", 3: "R", 4: "U"}
MOST_CELLS_NAMED = 40


def picture(view: LifeView) -> Picture:
    return Picture(partial(draw, view), describe(view), f"```\n{as_text(view)}\n```")


def draw(view: LifeView) -> bytes:
    grid, births = grid_of(view.board.size), view.board.births()
    exposed = {move.cell for move in view.destroys()}
    squares = {
        cell: Square(grid.empty(cell).ground, seat, cell in exposed) for cell, seat in view.board.owners().items()
    }
    squares |= {move.cell: grid.empty(move.cell)._replace(birth=births[move.cell]) for move in view.places()}
    if view.last:
        for cell in _changed(view.last):
            squares[cell] = _traced(squares.get(cell) or grid.empty(cell), cell, view.last)
    return grid.picture(squares, [Key(view.mover or 1).patch()])


def describe(view: LifeView) -> str:
    owners, size = view.board.owners(), view.board.size
    sentences = [f"A board of {size} by {size}."]
    for seat, count in view.board.counts().items():
        if count:
            held = [str(cell) for cell, owner in owners.items() if owner == seat]
            more = " and more" if count > MOST_CELLS_NAMED else ""
            sentences.append(f"{counted(count, STONE_NAMES[seat])}: {' '.join(held[:MOST_CELLS_NAMED])}{more}.")
    if view.last:
        sentences.append(f"Last move: {view.last.move}.")
    return " ".join(sentences)


def as_text(view: LifeView) -> str:
    exposed = {move.cell for move in view.destroys()}
    signs = {move.cell: "+" for move in view.places()}
    for cell, seat in view.board.owners().items():
        signs[cell] = LETTERS[seat].lower() if cell in exposed else LETTERS[seat]
    key = ", ".join(f"{LETTERS[seat]} {STONE_NAMES[seat].split()[0]}" for seat in view.board.counts())
    return f"{text_grid(view.board.size, signs, width=1)}\n\n{key}\n+ can place\nsmall letter: can destroy"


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
