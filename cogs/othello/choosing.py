"""A turn by tapping: a placement that converts or any empty cell, and a preview in which lines can be spared."""

from bot.ui.cells import ARROWS, Answer, Picker, Route, cell_routes
from bot.ui.scene import Scene
from bot.ui.screen import MOST_IN_A_MENU, Choice, Parts
from bot.ui.text import lines, small
from cogs.othello.picture import picture
from cogs.othello.wording import WORDS, worth
from rules.core.duel import opponent
from rules.core.grid import Cell
from rules.core.words import listed
from rules.othello.board import Tile
from rules.othello.moves import Placement
from rules.othello.options import TILE_NAMES
from rules.othello.view import OthelloView, Swing


def choosing(scene: Scene[OthelloView], tile: Tile, standing: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, _routes(view, tile))
    if not picker.move:
        return [picture(view), standing, *picker.questions()]
    bracketed = view.board.lines(tile, picker.move.cell)
    move = Placement(picker.move.cell, frozenset(way for way in bracketed if str(way) in picker.extras))
    sparing = [
        Choice(f"Leave {listed(line)}", str(way), f"To the {way.word}", ARROWS[way], chosen=way in move.spared)
        for way, line in bracketed.items()
    ]
    after = view.after(tile, move)
    return [
        picture(after),
        _preview(scene, tile, move, after),
        picker.extras_menu("Leave a line as it is…", sparing),
        picker.confirming(move),
    ]


def best_first(view: OthelloView, tile: Tile) -> dict[Cell, Swing]:
    """The cells that convert, and what each does with every line taken."""
    swings = {cell: view.swing(tile, Placement(cell)) for cell in view.converting()}
    return dict(sorted(swings.items(), key=lambda entry: -sum(entry[1])))


def _routes(view: OthelloView, tile: Tile) -> list[tuple[Route, Placement]]:
    verb = WORDS[view.options.theme].verb
    shortcuts = {
        cell: Answer(
            f"{verb.capitalize()} a line, best first.",
            f"{cell}: you {gain:+}, they {-loss:+}",
            f"+{cell}",
            description=f"{verb.capitalize()}s {listed(view.board.converted(tile, Placement(cell)))}",
        )
        for cell, (gain, loss) in list(best_first(view, tile).items())[:MOST_IN_A_MENU]
    }
    anywhere = cell_routes("Or take any empty cell." if shortcuts else "Take any empty cell.", view.board.empty())
    return [
        *(((answer,), Placement(cell)) for cell, answer in shortcuts.items()),
        *((route, Placement(cell)) for cell, route in anywhere.items()),
    ]


def _preview(scene: Scene[OthelloView], tile: Tile, move: Placement, after: OthelloView) -> str:
    options, scores = scene.view.options, after.scores()
    converted = scene.view.board.converted(tile, move)
    deed = f"place {TILE_NAMES[options.theme][tile.number]} on {move.cell}"
    rival = opponent(tile.owner)
    return lines(
        f"**Preview:** {deed} and {WORDS[options.theme].verb} {listed(converted) or 'nothing'}.",
        small(f"You would have {worth(options, scores[tile.owner])}, and {scene.names[rival]} {scores[rival]}."),
    )
