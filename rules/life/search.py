"""Alpha-beta search between two sets of pieces. With more than two players, all the others count as one."""

from collections.abc import Iterator
from math import inf
from typing import TypeAlias

from rules.core.computer import OutOfEffort
from rules.life.bits import around, crowding, each_bit, whole_board

WON = 1000.0
THREAT = 0.5
"""The worth of being able to gain a piece at once."""
SPARE = 0.06
"""The worth of each further way to gain one."""
MOST_SPARES = 6
FRAILTY = (WON, 6, 4, 1.2, 0.5, 0.2)
"""What it costs to have this few pieces: two cannot shelter each other, and three barely can."""


Sides: TypeAlias = tuple[int, int]
"""The mover's pieces, and the rest."""
Lives: TypeAlias = tuple[float, float]
"""The mover's and the others'. They are infinite at a table without lives."""


class Search:
    """This values positions by looking ahead, within a limit on its work."""

    def __init__(self, size: int, barred: set[Sides], repeats: bool, effort: int) -> None:
        self.barred = barred
        """What no move but a pass may produce. It decides most fights: a new piece cannot be destroyed at once."""
        self.repeats = repeats
        self.board = whole_board(size)
        self.effort = effort
        """How many more positions may be looked at."""
        self.peace_above = inf
        """Nothing may be destroyed while more depth than this remains."""

    def value(
        self, mine: int, theirs: int, depth: int, floor: float = -inf, ceiling: float = inf, lives: Lives = (inf, inf)
    ) -> float:
        """What the position is worth to the owner of `mine`, whose move it is."""
        self.effort -= 1
        if self.effort < 0:
            raise OutOfEffort
        my_lives, their_lives = lives
        if not their_lives:
            return WON + depth
        if not mine:
            return -WON - depth
        two, three, four = crowding(occupied := mine | theirs)
        fertile, exposed = (three ^ four) & self.board & ~occupied, occupied & ~(two ^ four)
        births = fertile and fertile & crowding(mine)[0]
        victims = 0 if depth > self.peace_above else exposed & theirs
        if not depth:
            return _standing(mine, births | victims, THREAT) - _standing(theirs, fertile ^ births | exposed & mine, 0)
        if is_new := not self.repeats and (mine, theirs) not in self.barred:
            self.barred.add((mine, theirs))
        best = -inf
        for my_next, their_next in self._replies(mine, theirs, births, victims):
            if (their_next, my_next) in self.barred and (my_next, their_next) != (mine, theirs):
                continue
            gained = (my_next | their_next).bit_count() != occupied.bit_count()
            lives = their_lives, my_lives if gained else my_lives - 1
            best = max(best, -self.value(their_next, my_next, depth - 1, -ceiling, -max(floor, best), lives))
            if best >= ceiling:
                break
        if is_new:
            self.barred.remove((mine, theirs))
        return best

    def _replies(self, mine: int, theirs: int, births: int, victims: int) -> Iterator[tuple[int, int]]:
        """Steps are many and gain nothing, so they are tried only where nothing can be gained."""
        for victim in each_bit(victims):
            yield mine, theirs ^ victim
        for birth in each_bit(births):
            yield mine | birth, theirs
        yield mine, theirs
        if not births | victims:
            empty = self.board & ~(mine | theirs)
            for piece in each_bit(mine):
                for to in each_bit(around(piece) & empty):
                    yield mine ^ piece | to, theirs


def _standing(pieces: int, gains: int, threat: float) -> float:
    count = pieces.bit_count()
    frailty = FRAILTY[count] if count < len(FRAILTY) else 0
    return count - frailty + (threat + SPARE * min(gains.bit_count(), MOST_SPARES) if gains else 0)
