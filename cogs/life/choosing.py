"""A turn in at most three taps: an area, a cell, and a direction or a preview if it needs one."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

from bot.ui.cells import (
    MOST_ON_A_SCREEN,
    THIN_ARROWS,
    Answer,
    Picker,
    Route,
    board_routes,
    compass_answer,
    in_rows,
    playing,
)
from bot.ui.scene import Scene
from bot.ui.screen import Parts, Style
from bot.ui.text import small
from cogs.life.picture import picture
from cogs.life.preview import preview, warning
from rules.core.grid import Area, Cell, Direction
from rules.core.i18n import pgettext, tr
from rules.life.moves import Destroy, Move, Pass, Place, Step, Tee
from rules.life.view import LifeView

MOST_TAPS = 3
STYLES: dict[type[Move], Style] = {Place: "success", Destroy: "danger", Step: "primary", Tee: "primary"}
BESIDE_THE_COMPASS = (2, 0)

CellMove: TypeAlias = Place | Destroy | Step | Tee


def choosing(scene: Scene[LifeView], standing: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, [(playing(route, move), move) for route, move in routes_to_moves(view)])
    if picker.move:
        after = view.after(picker.move)
        return [picture(after), preview(scene, after), picker.confirming(picker.move)]
    if len(picker.given) + 1 < MOST_TAPS:
        picker = replace(picker, offered=[_with_a_preview_if_unusual(view, answer) for answer in picker.offered])
    # The steps of a turn all cost the same.
    step = next((answer.move for answer in picker.offered if isinstance(answer.move, Step)), None)
    note = small(warning(scene, view.after(step))) if step else ""
    has_room = len(picker.offered) <= MOST_ON_A_SCREEN or not picker.given
    return [picture(view, _outlines(picker)) if has_room else None, *picker.questions(note or standing)]


def _outlines(picker: Picker[LifeView, Move]) -> list[Area]:
    """A line around one stone is hard to see, so a compass's takes in the cells beside it."""
    match picker.areas:
        case [Area(first, last)] if first == last:
            size = picker.scene.view.board.size
            return [Area.around(cell for cell in map(first.towards, Direction) if cell.is_on(size))]
    return picker.areas


def _with_a_preview_if_unusual(view: LifeView, answer: Answer) -> Answer:
    """A usual move gains a piece or is a free step, and the game goes on."""
    if not isinstance(move := answer.move, CellMove):
        return answer
    after = view.after(move)
    assert after.last
    is_usual = after.mover and (after.last.gains or (isinstance(move, Step) and not view.lives))
    return answer if is_usual else answer._replace(move=None)


def routes_to_moves(view: LifeView) -> list[tuple[Route, Move]]:
    if not view.turn:
        return _cell_routes(tr("Where is the middle of your T's bar?"), [*view.tees()])
    # Translators: the colours of the buttons. Keep it very short.
    question = tr("Green places, red destroys, blue moves.")
    passing = Answer(question, pgettext("life button", "Pass"), "pass", style="secondary")
    return [*_cell_routes(question, [*view.places(), *view.destroys(), *view.steps()]), ((passing,), Pass())]


def _cell_routes(question: str, moves: list[CellMove]) -> list[tuple[Route, Move]]:
    styles = {move.cell: STYLES[type(move)] for move in moves}
    cells = board_routes(question, styles, in_two=True)
    routes: list[tuple[Route, Move]] = [
        (_route(cells[move.cell], move, styles), move) for move in moves if len(cells[move.cell]) < MOST_TAPS
    ]
    # On the largest board, two taps may leave a few cells. Then the third names both the cell and the direction.
    far = [move for move in moves if len(cells[move.cell]) == MOST_TAPS]
    far.sort(key=lambda move: (cells[move.cell][1].value, move.cell))
    for areas, group in groupby(far, lambda move: cells[move.cell][:2]):
        near = list(group)
        answers = in_rows(_whole_move(move)._replace(area=areas[1].area) for move in near)
        routes += [((*areas, answer), move) for answer, move in zip(answers, near, strict=True)]
    return routes


def _route(to_cell: Route, move: CellMove, styles: Mapping[Cell, Style]) -> Route:
    cell = move.cell
    if isinstance(move, Tee):
        return *to_cell, compass_answer(tr("Which way does the stem point from {cell}?", cell=cell), cell, move.stem)
    if styles[cell] != STYLES[Step]:
        return *to_cell[:-1], to_cell[-1]._replace(label=_label(move))
    which_way = tr("Move {cell} which way?", cell=cell)
    if isinstance(move, Step):
        return *to_cell, compass_answer(which_way, cell, move.direction)
    return *to_cell, Answer(which_way, _label(move), "x", style=STYLES[Destroy], place=BESIDE_THE_COMPASS)


def _whole_move(move: CellMove) -> Answer:
    return Answer(tr("Tap your move."), label := _label(move), label, style=STYLES[type(move)])


def _label(move: CellMove) -> str:
    match move:
        case Place(cell):
            return f"+{cell}"
        case Destroy(cell):
            return f"×{cell}"
        case Step(cell):
            return f"{cell}{THIN_ARROWS[move.direction]}"
        case Tee(cell, stem):
            return f"{cell}{THIN_ARROWS[stem]}"
