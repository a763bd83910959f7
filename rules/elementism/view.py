"""The options, and what players may know."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from pydantic import Field, field_validator

from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.elementism.cards import ELEMENTS, FULL_HAND, NO_CARDS, Cards, Element
from rules.elementism.move_types import Cast, Change, Declare, Discard, Disrupt, Draw, Fill, Give, Move

SMALLEST_DECK = 40
LARGEST_DECK = 500


class ElementismOptions(Options):
    """These options set the deck, the deal and the length of the game."""

    deck: Annotated[int, Trait.FIXED] = Field(
        default=0,
        ge=0,
        le=LARGEST_DECK,
        description="Cards in the deck: 0 for endless, or a multiple of 5 from 40, with at least 10 for each player",
    )
    rounds: int = Field(default=50, ge=1, le=500, description="Rounds after which the game is a draw")
    short_deal: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="The first player is dealt three cards and the others four, in place of five each"
    )

    @property
    def full_deck(self) -> Cards:
        """It holds nothing if the deck is endless."""
        return Cards([self.deck // len(ELEMENTS)] * len(ELEMENTS))

    @field_validator("deck")
    @classmethod
    def _check_deck(cls, deck: int) -> int:
        if deck and (deck < SMALLEST_DECK or deck % len(ELEMENTS)):
            raise ValueError(
                tr(
                    "it should be 0 for endless, or a multiple of 5 from {least} to {most}",
                    least=SMALLEST_DECK,
                    most=LARGEST_DECK,
                )
            )
        return deck


class Stage(Enum):
    """This is the kind of decision that the mover has to make."""

    DECLARING = auto()
    SHEDDING = auto()
    PLAYING = auto()


@dataclass(frozen=True, slots=True)
class Player:
    """This is a player as everybody sees them."""

    seat: Seat
    weakness: Element | None
    spell: Cards
    hand_size: int
    known: Cards
    """Cards that were seen to enter the hand, as a gift or from the spell, and may still be there."""


@dataclass(frozen=True, slots=True)
class ElementismView:
    """This is what one seat, or the public, may know of a game."""

    options: ElementismOptions
    round: int
    """0 until the first turn."""
    stage: Stage
    mover: Seat | None
    """None once the game is over."""
    players: dict[Seat, Player]
    """Those still in."""
    deck_size: int | None
    """None for an endless deck."""
    discards: Cards
    seat: Seat | None
    """None for the public, and for a player who is out."""
    hand: Cards

    @property
    def spell(self) -> Cards:
        return self.players[self.seat].spell if self.seat else NO_CARDS

    @property
    def weakness(self) -> Element | None:
        return self.players[self.seat].weakness if self.seat else None

    @property
    def rivals(self) -> list[Player]:
        """The others, in the order in which they play after this seat."""
        others = [player for player in self.players.values() if player.seat != self.seat]
        return sorted(others, key=lambda player: player.seat < (self.seat or 0))

    @property
    def to_shed(self) -> int:
        return 0 if self.weakness is None else self.hand[self.weakness]

    def gifts(self) -> list[Give]:
        return [Give(rival.seat) for rival in self.rivals if rival.weakness != self.weakness]

    def disruptions(self) -> list[Disrupt]:
        return [
            Disrupt(rival.seat, element)
            for rival in self.rivals
            for element in rival.spell.kinds
            if self.hand[element.opposite]
        ]

    def choices(self) -> list[Move]:
        if not self.seat or self.seat != self.mover:
            return []
        if self.stage is Stage.DECLARING:
            return [Declare(element) for element in ELEMENTS]
        if self.stage is Stage.SHEDDING:
            return [*self.gifts(), Discard(), *([Discard(every=True)] if self.to_shed > 1 else [])]
        return [
            *([Cast()] if self.spell.can_be_cast else []),
            *([Fill()] if self.hand.size < FULL_HAND else []),
            Draw(),
            *self.disruptions(),
            *self._some_changes(),
        ]

    def _some_changes(self) -> list[Change]:
        lays = [*self.spell.completions(self.hand), self.hand, *map(Cards.only, self.hand.kinds)]
        changes = [Change(laid) for laid in dict.fromkeys(lays) if laid.size]
        return changes + [Change(taken=Cards.only(element)) for element in self.spell.kinds]
