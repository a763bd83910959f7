"""The moves, and the reading of one away from a game in play."""

from rules.core.names import Names
from rules.elementism.grammar import Grammar
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move

__all__ = ["Cast", "Change", "Declare", "Discard", "Disrupt", "Draw", "Fill", "Give", "Move", "read_move"]


def read_move(text: str, names: Names) -> Move:
    """Reads a move that does not depend on anybody's cards."""
    return Grammar(names).read(text)
