"""What the whole table sees happen."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.i18n import tr
from rules.core.names import Names, Seat
from rules.life.board import Board
from rules.life.moves import Destroy, Move, Place, Step, Tee


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A player has made a move."""

    seat: Seat
    move: Move
    owner: Seat
    """Of the piece that came, went or moved."""

    @classmethod
    def between(cls, before: Board, after: Board, seat: Seat, move: Move) -> "Moved":
        if isinstance(move, Place | Destroy):
            return cls(seat, move, (after if isinstance(move, Place) else before).owner(move.cell))
        return cls(seat, move, seat)

    @property
    def gains(self) -> bool:
        """Whether the player placed a piece of their own, or destroyed a rival's."""
        return isinstance(self.move, Place if self.owner == self.seat else Destroy)

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return self._told_to_mover(names[self.owner])
        name, owner = names[self.seat], names[self.owner]
        match self.move:
            case Tee(cell, stem):
                return tr(
                    "{name} set up a T at {cell}, pointing {direction}.", name=name, cell=cell, direction=stem.label
                )
            case Place(cell) if self.owner == self.seat:
                return tr("{name} placed a piece on {cell}.", name=name, cell=cell)
            case Place(cell) if names.is_you(self.owner):
                return tr("{name} placed a piece on {cell} for you.", name=name, cell=cell)
            case Place(cell):
                return tr("{name} placed a piece on {cell} for {owner}.", name=name, cell=cell, owner=owner)
            case Destroy(cell) if self.owner == self.seat:
                return tr("{name} destroyed their own piece on {cell}.", name=name, cell=cell)
            case Destroy(cell) if names.is_you(self.owner):
                return tr("{name} destroyed your piece on {cell}.", name=name, cell=cell)
            case Destroy(cell):
                return tr("{name} destroyed {owner}'s piece on {cell}.", name=name, cell=cell, owner=owner)
            case Step(cell, to):
                return tr("{name} moved {cell} to {to}.", name=name, cell=cell, to=to)
            case _:
                return tr("{name} passed.", name=name)

    def _told_to_mover(self, owner: str) -> str:
        match self.move:
            case Tee(cell, stem):
                return tr("You set up a T at {cell}, pointing {direction}.", cell=cell, direction=stem.label)
            case Place(cell) if self.owner == self.seat:
                return tr("You placed a piece on {cell}.", cell=cell)
            case Place(cell):
                return tr("You placed a piece on {cell} for {owner}.", cell=cell, owner=owner)
            case Destroy(cell) if self.owner == self.seat:
                return tr("You destroyed your own piece on {cell}.", cell=cell)
            case Destroy(cell):
                return tr("You destroyed {owner}'s piece on {cell}.", cell=cell, owner=owner)
            case Step(cell, to):
                return tr("You moved {cell} to {to}.", cell=cell, to=to)
            case _:
                return tr("You passed.")


@dataclass(frozen=True, slots=True)
class WipedOut(Event):
    """A player has lost their last piece."""

    seat: Seat

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return tr("You have no pieces left, and are out.")
        return tr("{name} has no pieces left, and is out.", name=names[self.seat])


@dataclass(frozen=True, slots=True)
class OutOfLives(Event):
    """A player has lost their last life."""

    seat: Seat

    def tell(self, names: Names) -> str:
        if names.is_you(self.seat):
            return tr("You have no lives left, and are out.")
        return tr("{name} has no lives left, and is out.", name=names[self.seat])
