from random import Random

from playtests.balance.rows import Balance, Plan
from rules.core.game import View
from rules.core.grid import Cell
from rules.core.simulation import Player
from rules.life.moves import STEMS, Destroy, Move, Place, Step, Tee
from rules.life.view import LifeView


def grow(usual: Player, view: View, rng: Random) -> object:
    """Places a piece of its own whenever it can, which never costs a life."""
    assert isinstance(view, LifeView)
    births = view.board.births()
    own = [move for move in view.places() if births[move.cell] == view.seat]
    return rng.choice(own) if own else usual(view, rng)


def mirror(usual: Player, view: View, rng: Random) -> object:
    """Copies the rival's last turn, half a turn round the board, whenever that is legal."""
    assert isinstance(view, LifeView)

    def turned(cell: Cell) -> Cell:
        return Cell(*(view.board.size + 1 - along for along in cell))

    copy: Move | None = None
    match view.last.move if view.last else None:
        case Tee() as tee:
            copy = Tee(turned(tee.cell), STEMS[STEMS.index(tee.stem) - 2])
        case Place(cell):
            copy = Place(turned(cell))
        case Destroy(cell):
            copy = Destroy(turned(cell))
        case Step(cell, to):
            copy = Step(turned(cell), turned(to))
    return copy if copy in view.choices() else usual(view, rng)


BALANCE = Balance(
    normal=800,
    hard=40,
    skill=12,
    three=60,
    four=120,
    rote={"always grow": Plan(12, grow, "easy"), "mirror": Plan(12, mirror, "easy")},
)
