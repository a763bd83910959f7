from random import Random

from playtests.balance.rows import Balance, Plan
from rules.core.game import View
from rules.core.grid import Cell
from rules.core.simulation import Player
from rules.othello.moves import Placement
from rules.othello.view import OthelloView


def hide(usual: Player, view: View, rng: Random) -> Placement:
    """Fills the edge from the corners, where no line can close. A head start invites this."""
    assert isinstance(view, OthelloView)

    def depth(cell: Cell) -> list[int]:
        return sorted(min(along - 1, view.board.size - along) for along in cell)

    return Placement(min(view.open_cells(), key=depth))


BALANCE = Balance(
    normal=300,
    hard=40,
    skill=16,
    rote={"greediest cell": Plan(16, level="easy"), "hide on the edge": Plan(16, hide)},
)
