"""Looks ahead over the odds of the bags, on a board of plain numbers.

Every tile is placed sooner or later, so only conversions decide the game, and values here count nothing else.
"""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from rules.core.grid import Cell, Direction, cells
from rules.othello.board import converts

ROW = 128
"""Wider than any board, so that a step off one side cannot land on the other."""
STEPS = {way.value[1] * ROW + way.value[0]: way for way in Direction}
WON = 1000.0
NEXT_GAIN = 0.8
LATER_GAIN = 0.5
"""How much of the mover's likely gain, and of the other player's, counts where the search stops."""

Tiles: TypeAlias = dict[int, int]
"""One player's numbers, by place."""


class Side(NamedTuple):
    """This is one player's tiles, on the board and in the bag."""

    tiles: Tiles
    bag: tuple[int, ...]


class Line(NamedTuple):
    """This is a line of enemy tiles between an empty place and one of the mover's."""

    far_end: int
    total: int
    worth: float
    places: list[int]
    step: int
    """From the far end towards the empty place."""


def place_of(cell: Cell) -> int:
    return cell.row * ROW + cell.column


@cache
def _places(size: int | None) -> Container[int]:
    return frozenset(map(place_of, cells(size))) if size else range(ROW * ROW)


def taken(lines: Sequence[Line], number: int) -> list[Line]:
    """Those that the number converts, and that are worth having."""
    return [line for line in lines if line.worth > 0 and converts(number, line.far_end, line.total)]


class Search:
    """This values placements by what each player is likely to convert afterwards."""

    def __init__(
        self, size: int | None, worths: Sequence[float], won: float = WON, placed: Mapping[int, float] | None = None
    ) -> None:
        """A board with no edge has no `size`."""
        self.places = _places(size)
        self.won = won
        """The worth of converting every enemy tile."""
        self.worths = worths
        """Of converting a tile, by its number."""
        self.placed = placed or {}
        """The same by place, for tiles whose number does not say what they are worth."""

    def openings(self, mine: Tiles, theirs: Tiles) -> dict[int, list[Line]]:
        """The lines that each empty place would close, whatever its number."""
        found: dict[int, list[Line]] = {}
        for start, far_end in mine.items():
            for step in STEPS:
                if (place := start + step) in theirs:
                    places, total, worth = [], 0, 0.0
                    while (number := theirs.get(place)) is not None:
                        places.append(place)
                        total += number
                        worth += self.placed.get(place, self.worths[number])
                        place += step
                    if place in self.places and place not in mine:
                        found.setdefault(place, []).append(Line(far_end, total, worth, places, step))
        return found

    def after(
        self, mover: Side, other: Side, number: int, place: int | None, lines: Sequence[Line], widths: Sequence[int]
    ) -> float:
        """What a placement is worth to its maker. With no place, the tile is put out of everybody's way."""
        mine, theirs = mover.tiles.copy(), other.tiles.copy()
        if place:
            mine[place] = number
        for line in lines:
            for turned in line.places:
                mine[turned] = theirs.pop(turned)
        if not theirs:
            return self.won
        gain = sum(line.worth for line in lines)
        return gain - self._value(Side(theirs, other.bag), Side(mine, mover.bag), widths)

    def _value(self, mover: Side, other: Side, widths: Sequence[int]) -> float:
        """Before the mover draws. `widths` is how many placements to try at each further turn."""
        if not mover.bag:
            return 0
        if not widths:
            return NEXT_GAIN * self._likely_gain(mover, other) - LATER_GAIN * self._likely_gain(other, mover)
        openings, value = self.openings(mover.tiles, other.tiles), 0.0
        for number, odds, rest in _draws(mover.bag):
            choices = [(place, won) for place, lines in openings.items() if (won := taken(lines, number))]
            choices.sort(key=lambda choice: -sum(line.worth for line in choice[1]))
            value += odds * max(
                self.after(Side(mover.tiles, rest), other, number, place, lines, widths[1:])
                for place, lines in [*choices[: widths[0]], (None, [])]
            )
        return value

    def _likely_gain(self, mover: Side, other: Side) -> float:
        openings, likely = self.openings(mover.tiles, other.tiles).values(), 0.0
        for number, odds, _ in _draws(mover.bag):
            best = 0.0
            for lines in openings:
                gain, left = 0.0, len(other.tiles)
                for far_end, total, worth, places, _ in lines:
                    if worth > 0 and converts(number, far_end, total):
                        gain += worth
                        left -= len(places)
                best = max(best, gain if left else self.won)
            likely += odds * best
        return likely


@cache
def _draws(bag: tuple[int, ...]) -> list[tuple[int, float, tuple[int, ...]]]:
    """Each number that may be drawn, its odds, and the bag that it leaves."""
    firsts = {number: bag.index(number) for number in bag}
    return [(number, bag.count(number) / len(bag), bag[:at] + bag[at + 1 :]) for number, at in firsts.items()]
