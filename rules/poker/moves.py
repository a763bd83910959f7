"""The moves, and the reading of one away from a game in play."""

from rules.core.names import Names, Seat
from rules.core.refusals import NearMiss, Unreadable
from rules.poker.battlefield import Battlefield
from rules.poker.grammar import Grammar
from rules.poker.move_types import Attack, Bet, Block, Destroy, Fireball, Move, Summon, Word

__all__ = ["Attack", "Bet", "Block", "Destroy", "Fireball", "Move", "Summon", "Word", "read_move"]


def read_move(text: str, seat: Seat, field: Battlefield, names: Names) -> Move | None:
    """Reads a move that does not depend on the player's cards. None if the text is not even like a move."""
    try:
        return Grammar(seat, field, names).read(text)
    except NearMiss:
        raise
    except Unreadable:
        return None
