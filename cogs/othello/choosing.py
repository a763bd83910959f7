"""A turn by tapping: a placement that converts or any empty cell, and a preview in which lines can be spared."""

from bot.ui.cells import ARROWS, Answer, Picker, Route, cell_routes
from bot.ui.scene import Scene
from bot.ui.screen import MOST_IN_A_MENU, Choice, Parts
from bot.ui.text import lines, small
from cogs.othello.picture import picture
from cogs.othello.wording import WORDS, worth
from rules.core.duel import opponent
from rules.core.grid import Cell
from rules.core.i18n import N_, tr
from rules.core.words import listed
from rules.othello.board import Tile
from rules.othello.moves import Placement
from rules.othello.options import TILE_NAMES
from rules.othello.view import OthelloView, Swing

NO_CONVERSION = N_("**Preview:** place {tile} on {cell} and convert nothing.")


def choosing(scene: Scene[OthelloView], tile: Tile, standing: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, _routes(view, tile))
    if not picker.move:
        return [picture(view), standing, *picker.questions()]
    bracketed = view.board.lines(tile, picker.move.cell)
    move = Placement(picker.move.cell, frozenset(way for way in bracketed if str(way) in picker.extras))
    sparing = [
        Choice(
            tr("Leave {cells}", cells=listed(line)),
            str(way),
            tr("To the {direction}", direction=way.label),
            ARROWS[way],
            chosen=way in move.spared,
        )
        for way, line in bracketed.items()
    ]
    after = view.after(tile, move)
    return [
        picture(after),
        _preview(scene, tile, move, after),
        picker.extras_menu(tr("Leave a line as it is…"), sparing),
        picker.confirming(move),
    ]


def best_first(view: OthelloView, tile: Tile) -> dict[Cell, Swing]:
    """The cells that convert, and what each does with every line taken."""
    swings = {cell: view.swing(tile, Placement(cell)) for cell in view.converting()}
    return dict(sorted(swings.items(), key=lambda entry: -sum(entry[1])))


def _routes(view: OthelloView, tile: Tile) -> list[tuple[Route, Placement]]:
    words = WORDS[view.options.theme]
    shortcuts = {
        cell: Answer(
            tr(words.question),
            # Translators: what a placement does to your score and to your opponent's, as in “g5: you +3, they -1”.
            tr("{cell}: you {gain}, they {loss}", cell=cell, gain=f"{gain:+}", loss=f"{-loss:+}"),
            f"+{cell}",
            description=tr(words.effect, cells=listed(view.board.converted(tile, Placement(cell)))),
        )
        for cell, (gain, loss) in list(best_first(view, tile).items())[:MOST_IN_A_MENU]
    }
    if view.options.touching:
        question = (
            tr("Or take any cell that touches a tile.") if shortcuts else tr("Take any cell that touches a tile.")
        )
    else:
        question = tr("Or take any empty cell.") if shortcuts else tr("Take any empty cell.")
    anywhere = cell_routes(question, view.open_cells())
    return [
        *(((answer,), Placement(cell)) for cell, answer in shortcuts.items()),
        *((route, Placement(cell)) for cell, route in anywhere.items()),
    ]


def _preview(scene: Scene[OthelloView], tile: Tile, move: Placement, after: OthelloView) -> str:
    options, scores = scene.view.options, after.scores()
    converted = scene.view.board.converted(tile, move)
    message = WORDS[options.theme].preview if converted else NO_CONVERSION
    rival = opponent(tile.owner)
    mine, theirs = worth(options, scores[tile.owner]), scores[rival]
    return lines(
        tr(message, tile=tr(TILE_NAMES[options.theme][tile.number]), cell=move.cell, cells=listed(converted)),
        # Translators: {score} has its unit, as in “5 stars”, and {other} is a bare number.
        small(tr("You would have {score}, and {name} {other}.", score=mine, name=scene.names[rival], other=theirs)),
    )
