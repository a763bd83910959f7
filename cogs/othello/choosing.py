"""A turn in at most three taps: an area and a cell, or else Preview, a cell that converts and a choice of lines."""

from dataclasses import replace
from itertools import combinations

from bot.ui.cells import (
    ARROWS,
    MOST_ON_A_SCREEN,
    THIN_ARROWS,
    Answer,
    Picker,
    Route,
    board_routes,
    in_rows,
)
from bot.ui.scene import Scene
from bot.ui.screen import Choice, Parts, Style
from bot.ui.text import lines, small
from cogs.othello.picture import picture
from cogs.othello.wording import WORDS, worth
from rules.core.duel import opponent
from rules.core.grid import Area, Cell
from rules.core.i18n import N_, pgettext, tr
from rules.core.words import listed
from rules.othello.board import Lines, Tile
from rules.othello.moves import Placement
from rules.othello.view import OthelloView, Swing, tile_name

NO_CONVERSION = N_("**Preview:** place {tile} on {cell} and convert nothing.")


def choosing(scene: Scene[OthelloView], tile: Tile, scores: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, _routes(view, tile))
    if not picker.move:
        if any(answer.style == "success" for answer in picker.offered):
            # Translators: the colour of the buttons for cells that convert. Keep it very short.
            scores += " · " + tr("green converts")
        return [picture(view, picker.areas), *picker.questions(small(scores))]
    cell = picker.move.cell
    bracketed = view.board.lines(tile, cell)
    move = Placement(cell, frozenset(way for way in bracketed if str(way) in picker.extras))
    after = view.after(tile, move)
    shown = picture(after, [Area(cell, cell)] if bracketed else ())  # The choice of lines takes the room of the trays.
    if bracketed and 2 ** len(bracketed) <= MOST_ON_A_SCREEN and not move.spared:
        asking = replace(picker, offered=_choices_of_lines(cell, bracketed))
        return [shown, *asking.questions(_scores_after(scene, tile, after))]
    sparing = [
        Choice(
            tr("Do not convert {cells}", cells=listed(line)),
            str(way),
            tr("To the {direction}", direction=way.label),
            ARROWS[way],
            chosen=way in move.spared,
        )
        for way, line in bracketed.items()
    ]
    return [
        shown,
        lines(_deed(view, tile, move), _scores_after(scene, tile, after)),
        picker.extras_menu(tr("Choose lines not to convert…"), sparing),
        picker.confirming(move),
    ]


def best_first(view: OthelloView, tile: Tile) -> dict[Cell, Swing]:
    """The cells that convert, and what each does with every line taken."""
    swings = {cell: view.swing(tile, Placement(cell)) for cell in view.converting()}
    return dict(sorted(swings.items(), key=lambda entry: -sum(entry[1])))


def _routes(view: OthelloView, tile: Tile) -> list[tuple[Route, Placement]]:
    converting, name = view.converting(), tile_name(view.options.theme, tile, view.flock)
    styles: dict[Cell, Style] = {cell: "success" if cell in converting else "primary" for cell in view.open_cells()}
    question, last = tr("Place {tile}.", tile=name), tr("Tap to place {tile}.", tile=name)
    routes: list[tuple[Route, Placement]] = [
        ((*areas, answer._replace(question=last if areas else question, move=Placement(cell))), Placement(cell))
        for cell, (*areas, answer) in board_routes(question, styles).items()
    ]
    has_areas = any(len(route) > 1 for route, _ in routes)  # Otherwise each cell has a preview already.
    return [*routes, *_preview_routes(sorted(converting))] if has_areas else routes


def _preview_routes(cells: list[Cell]) -> list[tuple[Route, Placement]]:
    """Each of the cells that convert is two taps away, on a board of any size."""
    question, routes = tr("Preview which cell?"), list[tuple[Route, Placement]]()
    for first in range(0, len(cells), MOST_ON_A_SCREEN):
        page = cells[first : first + MOST_ON_A_SCREEN]
        label = pgettext("othello button", "Preview") if page == cells else f"🔍 {page[0]}…"
        opening = Answer(question, label, f"preview-{page[0]}", style="secondary")
        on_board = board_routes(question, dict.fromkeys(page, "success"))
        page.sort(key=lambda cell: (-cell.row, cell.column))
        answers = [on_board[cell][-1]._replace(area=Area(cell, cell)) for cell in page]
        if any(len(route) > 1 for route in on_board.values()):
            answers = in_rows(answers)
        routes += [((opening, answer), Placement(cell)) for cell, answer in zip(page, answers, strict=True)]
    return routes


def _choices_of_lines(cell: Cell, bracketed: Lines) -> list[Answer]:
    question = tr("Convert which lines from {cell}?", cell=cell)
    named = {len(bracketed): pgettext("lines to convert", "All"), 0: pgettext("lines to convert", "None")}
    return in_rows(
        Answer(
            question,
            named.get(count) or "".join(THIN_ARROWS[way] for way in taken),
            "-".join(map(str, taken)),
            style="success" if count == len(bracketed) else "secondary",
            move=Placement(cell, frozenset(bracketed).difference(taken)),
        )
        for count in range(len(bracketed), -1, -1)
        for taken in combinations(bracketed, count)
    )


def _deed(view: OthelloView, tile: Tile, move: Placement) -> str:
    theme, converted = view.options.theme, view.board.converted(tile, move)
    message = WORDS[theme].preview if converted else NO_CONVERSION
    return tr(message, tile=tile_name(theme, tile, view.flock), cell=move.cell, cells=listed(converted))


def _scores_after(scene: Scene[OthelloView], tile: Tile, after: OthelloView) -> str:
    scores, rival = after.scores(), opponent(tile.owner)
    mine, name = worth(after.options, scores[tile.owner]), scene.names[rival]
    # Translators: {score} has its unit, as in “5 stars”, and {other} is a bare number.
    return small(tr("You would have {score}. {name} would have {other}.", score=mine, name=name, other=scores[rival]))
