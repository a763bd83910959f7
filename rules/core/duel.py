"""The seats of a game for exactly two."""

from rules.core.names import Seat

SEATS = (1, 2)


def opponent(seat: Seat) -> Seat:
    return 3 - seat
