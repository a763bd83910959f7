"""The pieces, and what their neighbours allow."""

from typing import NamedTuple

from rules.core.grid import Cell, Direction
from rules.core.i18n import ngettext, tr
from rules.core.names import Seat, who
from rules.core.refusals import Illegal
from rules.life.bits import around, bit, bits_of, cells_in, crowding, whole_board
from rules.life.moves import Destroy, Move, Pass, Place, Step, Tee


class Board(NamedTuple):
    """This holds every player's pieces, and says what their neighbours allow."""

    size: int
    pieces: tuple[int, ...]
    """Each seat's cells, as bits."""

    @property
    def occupied(self) -> int:
        return sum(self.pieces)

    @property
    def empty(self) -> int:
        return whole_board(self.size) ^ self.occupied

    def counts(self) -> dict[Seat, int]:
        return {seat: bits.bit_count() for seat, bits in enumerate(self.pieces, 1)}

    def owners(self) -> dict[Cell, Seat]:
        return {cell: seat for seat, bits in enumerate(self.pieces, 1) for cell in cells_in(bits)}

    def owner(self, cell: Cell) -> Seat:
        wanted = bit(cell)
        for seat, bits in enumerate(self.pieces, 1):
            if bits & wanted:
                return seat
        raise Illegal(tr("There is no piece on {cell}.", cell=cell))

    def next_after(self, seat: Seat) -> Seat:
        """The next seat that has pieces."""
        seats = len(self.pieces)
        while not self.pieces[seat % seats]:
            seat += 1
        return seat % seats + 1

    def births(self) -> dict[Cell, Seat]:
        """Where a piece could be placed, and whose it would be."""
        _, three, four = crowding(self.occupied)
        fertile = self.empty & (three ^ four)
        return {
            cell: seat for seat, bits in enumerate(self.pieces, 1) for cell in cells_in(fertile & crowding(bits)[0])
        }

    def exposed(self) -> list[Cell]:
        """The pieces that are lonely or crowded."""
        two, _, four = crowding(self.occupied)
        return cells_in(self.occupied & ~(two ^ four))

    def steps(self, seat: Seat) -> list[Step]:
        empty = self.empty
        return [
            Step(cell, to) for cell in cells_in(self.pieces[seat - 1]) for to in cells_in(around(bit(cell)) & empty)
        ]

    def after(self, seat: Seat, move: Move) -> "Board":
        """Raises `Illegal` unless the pieces allow the move."""
        match move:
            case Step(cell, to):
                self._check_step(seat, cell, to)
                return self._toggled(seat, bit(cell) | bit(to))
            case Place(cell):
                return self._toggled(self._parent(cell), bit(cell))
            case Destroy(cell):
                return self._toggled(self._victim(cell), bit(cell))
            case Tee():
                self._check_tee(move)
                return self._toggled(seat, bits_of(move.cells))
            case Pass():
                return self

    def without(self, seat: Seat) -> "Board":
        return self._toggled(seat, self.pieces[seat - 1])

    def _toggled(self, seat: Seat, bits: int) -> "Board":
        pieces = list(self.pieces)
        pieces[seat - 1] ^= bits
        return Board(self.size, tuple(pieces))

    def _check_empty(self, cell: Cell) -> None:
        cell.check_on(self.size)
        if self.occupied & bit(cell):
            raise Illegal(tr("{cell} is taken.", cell=cell))

    def _check_step(self, seat: Seat, cell: Cell, to: Cell) -> None:
        cell.check_on(self.size)
        if not self.pieces[seat - 1] & bit(cell):
            owner = who(self.owner(cell))
            raise Illegal(
                tr("The piece on {cell} belongs to {name}; you may move only your own.", cell=cell, name=owner)
            )
        if not cell.touches(to):
            raise Illegal(
                tr(
                    "{to} is not next to {cell}; a piece moves one cell, in any of the eight directions.",
                    to=to,
                    cell=cell,
                )
            )
        self._check_empty(to)

    def _check_tee(self, tee: Tee) -> None:
        tee.cell.check_on(self.size)
        if not tee.fits(self.size):
            raise Illegal(
                tr(
                    "A T at {cell} that points {direction} would hang off the board.",
                    cell=tee.cell,
                    direction=tee.stem.label,
                )
            )
        for cell in tee.cells:
            self._check_empty(cell)

    def _parent(self, cell: Cell) -> Seat:
        self._check_empty(cell)
        near = around(bit(cell))
        if (count := (near & self.occupied).bit_count()) != 3:
            raise Illegal(
                ngettext(
                    "{cell} has {n} neighbour; a new piece needs exactly three.",
                    "{cell} has {n} neighbours; a new piece needs exactly three.",
                    count,
                    cell=cell,
                )
            )
        for seat, bits in enumerate(self.pieces, 1):
            if (near & bits).bit_count() >= 2:
                return seat
        raise Illegal(
            tr("{cell}'s neighbours have three different owners; a new piece needs two of one colour.", cell=cell)
        )

    def _victim(self, cell: Cell) -> Seat:
        cell.check_on(self.size)
        owner = self.owner(cell)
        if (count := (around(bit(cell)) & self.occupied).bit_count()) in (2, 3):
            raise Illegal(
                ngettext(
                    "{cell} has {n} neighbour, so it is safe; it needs fewer than two or more than three.",
                    "{cell} has {n} neighbours, so it is safe; it needs fewer than two or more than three.",
                    count,
                    cell=cell,
                )
            )
        return owner


def starting_board(size: int, seats: int) -> Board:
    """Each seat has seat 1's T, turned about the middle of the board."""
    corner = size // 2 - 1
    turned = [Tee(Cell(corner, corner), Direction.NORTH).cells]
    for _ in range(3):
        turned.append(tuple(Cell(row, size + 1 - column) for column, row in turned[-1]))
    return Board(size, tuple(bits_of(turned[times]) for times in (0, 2, 1, 3)[:seats]))
