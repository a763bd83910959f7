"""What a speaker may know. No part of it grows with the length of the game."""

from dataclasses import dataclass, field

from rules.core.names import Seat
from rules.kodo.moves import Say


@dataclass(frozen=True, slots=True)
class KodoView:
    """This is what one speaker, or the public, may know. Until a hidden game ends, outsiders get the defaults."""

    complexity: int
    bystanders: bool
    hidden: bool
    named: int
    """Seats 1 to `named` are the named players. With none, the whole channel plays."""
    resigned: frozenset[Seat]
    seat: Seat | None = None
    shared: tuple[str, ...] = ()
    hands: dict[Seat, tuple[str, ...]] = field(default_factory=dict)
    """All the keywords of each named player; in a hidden game, of this seat alone."""
    scores: dict[Seat, int] = field(default_factory=dict)
    """Highest first: the named players, the leading others, and this seat."""
    scorers_left_out: int = 0
    points: int = 0
    recent: tuple[str, ...] = ()
    """The end of the sequence, oldest first."""
    last_scorer: Seat | None = None
    heard: bool = False
    """Whether the game is listening to this seat."""
    open: tuple[str, ...] = ()
    """The shared keywords that would be no foul now."""
    legal: tuple[str, ...] = ()
    """What would be no foul from this seat now, though the last scorer must wait."""
    threads: bool = False
    """Whether chat in the channel's threads counts."""
    sentence: int = 0
    cooldown: int = 0
    """This and `sentence` are 0 where the keywords are numbers, whatever the options say."""
    tiebreak: bool = False

    def choices(self) -> list[Say]:
        return [] if self.seat == self.last_scorer else [Say(keyword) for keyword in self.legal]
