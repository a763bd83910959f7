"""A turn by tapping: a cell, and then a preview in which lines can be spared."""

from bot.ui.cells import ARROWS, Picker, Route, board_routes
from bot.ui.scene import Scene
from bot.ui.screen import Choice, Parts, Style
from bot.ui.text import lines, small
from cogs.othello.picture import picture
from cogs.othello.wording import WORDS, worth
from rules.core.duel import opponent
from rules.core.grid import Area, Cell
from rules.core.i18n import N_, tr
from rules.core.words import listed
from rules.othello.board import Tile
from rules.othello.moves import Placement
from rules.othello.view import OthelloView, Swing, tile_name

NO_CONVERSION = N_("**Preview:** place {tile} on {cell} and convert nothing.")


def choosing(scene: Scene[OthelloView], tile: Tile, standing: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, _routes(view, tile))
    if not picker.move:
        return [picture(view, picker.areas), *picker.questions(standing)]
    bracketed = view.board.lines(tile, picker.move.cell)
    move = Placement(picker.move.cell, frozenset(way for way in bracketed if str(way) in picker.extras))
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
    after = view.after(tile, move)
    return [
        picture(after, [Area(move.cell, move.cell)] if sparing else ()),  # The menu takes the room of the trays.
        _preview(scene, tile, move, after),
        picker.extras_menu(tr("Choose lines not to convert…"), sparing),
        picker.confirming(move),
    ]


def best_first(view: OthelloView, tile: Tile) -> dict[Cell, Swing]:
    """The cells that convert, and what each does with every line taken."""
    swings = {cell: view.swing(tile, Placement(cell)) for cell in view.converting()}
    return dict(sorted(swings.items(), key=lambda entry: -sum(entry[1])))


def _routes(view: OthelloView, tile: Tile) -> list[tuple[Route, Placement]]:
    theme, converting = view.options.theme, set(view.converting())
    name = tile_name(theme, tile, view.flock)
    question = tr("Place {tile}. Green buttons convert.", tile=name)
    brief = tr("Place {tile}.", tile=name)  # Later questions share their line with Back, above up to four rows.
    styles: dict[Cell, Style] = {cell: "success" if cell in converting else "primary" for cell in view.open_cells()}
    return [
        ((first, *(answer._replace(question=brief) for answer in later)), Placement(cell))
        for cell, (first, *later) in board_routes(question, styles).items()
    ]


def _preview(scene: Scene[OthelloView], tile: Tile, move: Placement, after: OthelloView) -> str:
    options, scores = scene.view.options, after.scores()
    converted = scene.view.board.converted(tile, move)
    message = WORDS[options.theme].preview if converted else NO_CONVERSION
    rival = opponent(tile.owner)
    mine, theirs = worth(options, scores[tile.owner]), scores[rival]
    return lines(
        tr(message, tile=tile_name(options.theme, tile, scene.view.flock), cell=move.cell, cells=listed(converted)),
        # Translators: {score} has its unit, as in “5 stars”, and {other} is a bare number.
        small(
            tr("You would have {score}. {name} would have {other}.", score=mine, name=scene.names[rival], other=theirs)
        ),
    )
