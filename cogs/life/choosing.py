"""A turn by tapping: the kind of move, its cell, its direction, and a preview."""

from bot.ui.cells import ARROWS, Answer, Picker, Route, cell_routes
from bot.ui.scene import Scene
from bot.ui.screen import Parts
from bot.ui.text import lines, small
from cogs.life.picture import STONE_EMOJI, picture
from rules.core.grid import Direction
from rules.core.names import Seat
from rules.core.words import listed
from rules.life.moves import Destroy, Move, Pass, Place, Step, Tee
from rules.life.view import LifeView, Moved

WHAT = "What will you do?"


def choosing(scene: Scene[LifeView], standing: str) -> Parts:
    view = scene.view
    picker = Picker.following(scene, _turn_routes(view) if view.turn else _tee_routes(view))
    if not picker.move:
        return [picture(view), standing, *picker.questions()]
    after = view.after(picker.move)
    return [picture(after), preview(scene, after), picker.confirming(picker.move)]


def _tee_routes(view: LifeView) -> list[tuple[Route, Move]]:
    tees = view.tees()
    middles = cell_routes("Where is the middle of your T's bar?", {tee.cell for tee in tees})
    return [
        ((*middles[tee.cell], _way(f"Which way does the stem point from {tee.cell}?", tee.stem.word, tee.stem)), tee)
        for tee in tees
    ]


def _turn_routes(view: LifeView) -> list[tuple[Route, Move]]:
    places, destroys, steps = view.places(), view.destroys(), view.steps()
    stones = {cell: STONE_EMOJI[seat] for cell, seat in (view.board.owners() | view.board.births()).items()}
    births = cell_routes("Place a piece where?", (move.cell for move in places), stones)
    victims = cell_routes("Destroy which piece?", (move.cell for move in destroys), stones)
    movers = cell_routes("Move which piece?", {move.cell for move in steps})
    place, destroy, step = (Answer(WHAT, kind, kind.lower()) for kind in ("Place", "Destroy", "Move"))
    return [
        *(((place, *births[move.cell]), move) for move in places),
        *(((destroy, *victims[move.cell]), move) for move in destroys),
        *(
            ((step, *movers[move.cell], _way(f"Move {move.cell} to where?", str(move.to), move.direction)), move)
            for move in steps
        ),
        ((Answer(WHAT, "Pass", "pass", style="secondary"),), Pass()),
    ]


def _way(question: str, label: str, direction: Direction) -> Answer:
    return Answer(question, label.capitalize() if label.isalpha() else label, str(direction), ARROWS[direction])


def preview(scene: Scene[LifeView], after: LifeView) -> str:
    """Says what the last move of `after` would do, and what would follow."""
    moved = after.last
    assert moved
    at_risk = after.at_risk(moved.seat)
    return lines(
        f"**Preview:** {_deed(scene, moved)}.",
        _last_piece(scene, moved) if moved.owner in after.out else "",
        _ending(after, moved),
        small(f"Then your {listed(at_risk, 'or')} could be destroyed.") if at_risk else "",
    )


def _last_piece(scene: Scene[LifeView], moved: Moved) -> str:
    if moved.owner == moved.seat:
        return "⚠️ That is your last piece. You would be out."
    return f"💀 That is {scene.names[moved.owner]}'s last piece, so they would be out."


def _ending(after: LifeView, moved: Moved) -> str:
    if not after.mover:
        return f"⚠️ This ends the game, and **{_fate(after, moved.seat)}**."
    if isinstance(moved.move, Pass):
        return f"⚠️ If everybody else passes too, the game ends, and **{_fate(after, moved.seat)}**."
    return ""


def _fate(after: LifeView, seat: Seat) -> str:
    counts = after.board.counts()
    leaders = [each for each, count in counts.items() if count == max(counts.values())]
    if seat not in leaders:
        return "you lose"
    if len(leaders) == len(counts):
        return "it is a draw"
    return "you win" if leaders == [seat] else "you share the win"


def _deed(scene: Scene[LifeView], moved: Moved) -> str:
    whose = "your own" if moved.owner == moved.seat else f"{scene.names[moved.owner]}'s"
    match moved.move:
        case Tee(cell, stem):
            return f"set up your T at {cell}, pointing {stem.word}"
        case Place(cell):
            return f"place a piece on {cell}. It will be {whose}"
        case Destroy(cell):
            return f"destroy {whose} piece on {cell}"
        case Step(cell, to):
            return f"move {cell} to {to}"
        case Pass():
            return "pass"
