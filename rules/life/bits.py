"""Sets of cells as the bits of one integer, so that every cell's neighbours are counted at once."""

from collections.abc import Iterable, Iterator
from functools import cache

from rules.core.grid import Cell, cells

ROW = 20
"""Bits in a row. Column 0 is never used, so a shift off one side cannot land on the other."""


def bit(cell: Cell) -> int:
    return 1 << cell.row * ROW + cell.column


def bits_of(cells: Iterable[Cell]) -> int:
    return sum(map(bit, cells))


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def cells_in(bits: int) -> list[Cell]:
    places = (divmod(one.bit_length() - 1, ROW) for one in each_bit(bits))
    return sorted(Cell(column, row) for row, column in places)


@cache
def whole_board(size: int) -> int:
    return bits_of(cells(size))


def around(bits: int) -> int:
    """The cells that have a neighbour among `bits`, perhaps beyond the board."""
    beside = bits << 1 | bits >> 1
    across = beside | bits
    return beside | across << ROW | across >> ROW


def crowding(bits: int) -> tuple[int, int, int]:
    """The cells with at least two, at least three and at least four neighbours among `bits`."""
    east, west = bits << 1, bits >> 1
    beside1, beside2 = east | west, east & west
    row1, row2, row3 = beside1 | bits, beside2 | beside1 & bits, beside2 & bits
    up1, up2, up3 = row1 << ROW, row2 << ROW, row3 << ROW
    down1, down2, down3 = row1 >> ROW, row2 >> ROW, row3 >> ROW
    # Add the rows above and below, and then the two cells beside.
    one = up1 | down1
    two = up2 | down2 | up1 & down1
    three = up3 | down3 | up2 & down1 | up1 & down2
    four = up3 & down1 | up2 & down2 | up1 & down3
    return (
        two | one & beside1 | beside2,
        three | two & beside1 | one & beside2,
        four | three & beside1 | two & beside2,
    )
