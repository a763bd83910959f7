"""The options, and what players may know."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.never.events import Revealed, Stated
from rules.never.hints import Topic
from rules.never.moves import Answer, CallTime, Move, Skip, Statement


class NeverOptions(Options):
    """These are the options of I Never."""

    rounds: int = Field(default=3, ge=1, le=20, description="Turns for each player")
    majority: int = Field(default=100, ge=51, le=100, description="Percentage who must have done it to make a pledge")
    pledge_days: int = Field(default=14, ge=1, le=365, description="Days allowed for a pledge")
    topic: Topic = Field(default="anything", description="What the statements are about")
    anonymous: Annotated[bool, Trait.FIXED] = Field(default=False, description="Reveal counts without names")


@dataclass(frozen=True, slots=True)
class NeverView:
    """This is what one seat, or the public, may know. It holds no other player's sealed answer."""

    options: NeverOptions
    round: int
    speaker: Seat | None
    """None once the game is over."""
    next_speaker: Seat | None
    """None in the last turn."""
    stated: Stated | None
    """The statement that is being answered."""
    answerers: tuple[Seat, ...]
    answers_short: int
    """How many more answers the speaker needs before calling time."""
    scores: dict[Seat, int]
    last_reveal: Revealed | None
    hints: tuple[Statement, ...]
    """For a speaker with a statement to make: the topic's hints that nobody has used."""
    seat: Seat | None
    answer: Answer | None
    """This seat's own sealed answer."""

    def choices(self) -> list[Move]:
        if self.seat in self.answerers:
            return list(Answer)
        if not self.seat or self.seat != self.speaker:
            return []
        if self.stated:
            return [] if self.answers_short else [CallTime()]
        return [Skip(), *self.hints]
