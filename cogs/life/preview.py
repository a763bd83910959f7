"""What a move would do, and what would follow."""

from bot.ui.scene import Scene
from bot.ui.text import lines, small
from rules.core.i18n import N_, ngettext, tr
from rules.core.names import Seat
from rules.core.words import listed
from rules.life.moves import Destroy, Pass, Place, Step, Tee
from rules.life.view import LifeView, Moved

ENDS_NOW = {
    "win": N_("This ends the game, and **you win**."),
    "shared": N_("This ends the game, and **you share the win**."),
    "draw": N_("This ends the game, and **it is a draw**."),
    "loss": N_("This ends the game, and **you lose**."),
}
ENDS_IF_ALL_PASS = {
    "win": N_("If everybody else passes too, the game ends, and **you win**."),
    "shared": N_("If everybody else passes too, the game ends, and **you share the win**."),
    "draw": N_("If everybody else passes too, the game ends, and **it is a draw**."),
    "loss": N_("If everybody else passes too, the game ends, and **you lose**."),
}


def preview(scene: Scene[LifeView], after: LifeView) -> str:
    """Says what the last move of `after` would do, and what would follow."""
    moved = after.last
    assert moved
    at_risk = listed(after.at_risk(moved.seat), "or")
    return lines(
        _deed(scene, moved),
        _losses(scene, after, moved),
        _ending(after, moved),
        small(tr("Then your {cells} could be destroyed.", cells=at_risk)) if at_risk else "",
    )


def warning(scene: Scene[LifeView], after: LifeView) -> str:
    """The gravest line of the preview, for a move that gets none."""
    assert after.last
    return _ending(after, after.last) or _losses(scene, after, after.last)


def _losses(scene: Scene[LifeView], after: LifeView, moved: Moved) -> str:
    if not after.board.counts()[moved.owner] and isinstance(moved.move, Destroy):
        if moved.gains:
            return "💀 " + tr("That is {name}'s last piece, so they would be out.", name=scene.names[moved.owner])
        if after.lives.get(moved.seat) != 0:
            return "⚠️ " + tr("That is your last piece. You would be out.")
    if after.lives == scene.view.lives:
        return ""
    if left := after.lives[moved.seat]:
        return "💔 " + ngettext("This would leave you with {n} life.", "This would leave you with {n} lives.", left)
    return "⚠️ " + tr("This costs your last life. You would be out.")


def _ending(after: LifeView, moved: Moved) -> str:
    if not after.mover:
        return "⚠️ " + tr(ENDS_NOW[_result(after, moved.seat)])
    if isinstance(moved.move, Pass) and moved.seat not in after.out:
        return "⚠️ " + tr(ENDS_IF_ALL_PASS[_result(after, moved.seat)])
    return ""


def _result(after: LifeView, seat: Seat) -> str:
    counts = {each: count for each, count in after.board.counts().items() if each not in after.out}
    leaders = [each for each, count in counts.items() if count == max(counts.values())]
    if seat not in leaders:
        return "loss"
    if len(leaders) == len(after.board.pieces):
        return "draw"
    return "win" if leaders == [seat] else "shared"


def _deed(scene: Scene[LifeView], moved: Moved) -> str:
    is_own, owner = moved.owner == moved.seat, scene.names[moved.owner]
    match moved.move:
        case Tee(cell, stem):
            return tr("**Preview:** set up your T at {cell}, pointing {direction}.", cell=cell, direction=stem.label)
        case Place(cell) if is_own:
            return tr("**Preview:** place a piece on {cell}. It will be your own.", cell=cell)
        case Place(cell):
            return tr("**Preview:** place a piece on {cell}. It will be {owner}'s.", cell=cell, owner=owner)
        case Destroy(cell) if is_own:
            return tr("**Preview:** destroy your own piece on {cell}.", cell=cell)
        case Destroy(cell):
            return tr("**Preview:** destroy {owner}'s piece on {cell}.", cell=cell, owner=owner)
        case Step(cell, to):
            return tr("**Preview:** move {cell} to {to}.", cell=cell, to=to)
        case _:
            return tr("**Preview:** pass.")
