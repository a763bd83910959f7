"""Ten-sided dice, and their exact odds."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.i18n import tr
from rules.exalted import words

FACES = tuple(range(1, 11))


def worth(face: int) -> int:
    """How many successes a face is."""
    return 2 if face == 10 else int(face >= 7)


class Roll(NamedTuple):
    """This is one player's dice, as they fell."""

    faces: tuple[int, ...] = ()
    """Highest first."""

    def __str__(self) -> str:
        if not self.faces:
            return tr("no dice")
        return f"{' '.join(map(str, self.faces))} ({words.successes(self.successes)})"

    @property
    def successes(self) -> int:
        return sum(map(worth, self.faces))

    @property
    def botched(self) -> bool:
        return not self.successes and 1 in self.faces


@lru_cache(maxsize=256)
def ways(dice: int) -> tuple[int, ...]:
    """Item n is how many of the 10 ** dice rolls have exactly n successes.

    >>> ways(2)
    (36, 36, 21, 6, 1)
    """
    blanks, singles, doubles = map([*map(worth, FACES)].count, range(3))
    counts = [1]
    for _ in range(dice):
        before = zip([*counts, 0, 0], [0, *counts, 0], [0, 0, *counts], strict=True)
        counts = [blanks * same + singles * one_less + doubles * two_less for same, one_less, two_less in before]
    return tuple(counts)


def odds_of_at_least(successes: int, dice: int) -> Fraction:
    return Fraction(sum(ways(dice)[successes:]), len(FACES) ** dice)


def odds_of_beating(ours: int, theirs: int) -> Fraction:
    """In a contest between this many dice. A player with no dice loses to any roll."""
    if not theirs:
        return Fraction(ours > 0)
    wins = sum(count * sum(ways(theirs)[:successes]) for successes, count in enumerate(ways(ours)))
    return Fraction(wins, len(FACES) ** (ours + theirs))
