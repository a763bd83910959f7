"""The moves, and their stored forms."""

from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from rules.exalted.charms import OPTIMISM_REACH, AnyCharm, Charm, ExtraCharm, Use, amount_of

HIGHEST_BID = 10


def _with(use: Use | None) -> str:
    return f" with {use}" if use else ""


@dataclass(frozen=True, slots=True)
class Bid:
    """This move claims points in the Opening."""

    points: int
    use: Use | None = None

    def __str__(self) -> str:
        return f"bid {self.points}{_with(self.use)}"

    @property
    def needs(self) -> int:
        """The fewest successes that make it."""
        return max(0, self.points - OPTIMISM_REACH * amount_of(ExtraCharm.OPTIMISM, self.use))


@dataclass(frozen=True, slots=True)
class Heaven:
    """This move buys successes that an Opening roll lacked, or declines to."""

    successes: int

    def __str__(self) -> str:
        return f"heaven {self.successes}"

    @property
    def use(self) -> Use | None:
        return Use(Charm.HEAVEN, self.successes) if self.successes else None


@dataclass(frozen=True, slots=True)
class Spend:
    """This move chooses the bonus dice and the Charm for a fight."""

    dice: int
    use: Use | None = None

    def __str__(self) -> str:
        return f"spend {self.dice}{_with(self.use)}"


@dataclass(frozen=True, slots=True)
class End:
    """This move chooses the Charm for the Endgame, if any."""

    use: Use | None = None

    def __str__(self) -> str:
        return f"end{_with(self.use)}"


@dataclass(frozen=True, slots=True)
class _Word:
    use: ClassVar[None] = None

    def __str__(self) -> str:
        return type(self).__name__.lower()


class Attack(_Word):
    """This move starts a fight."""


class Defend(_Word):
    """This move gains a bonus die."""


class Yield(_Word):
    """This move gives the opponent a turn in spite of Crushing Weight."""


@dataclass(frozen=True, slots=True)
class Taunt(_Word):
    """This free move gives up a point to try to put a penalty on the opponent."""

    words: str = field(default="", compare=False)
    """What its player says, which changes nothing."""

    def __str__(self) -> str:
        return f'taunt "{self.words}"' if self.words else "taunt"


@dataclass(frozen=True, slots=True)
class FreeCharm:
    """This is a Charm that is a move by itself."""

    charm: ClassVar[AnyCharm]
    amount: int = 1

    def __str__(self) -> str:
        return str(self.use)

    @property
    def use(self) -> Use:
        return Use(self.charm, self.amount)


class Incite(FreeCharm):
    """This free move uses Fight Inciting Move."""

    charm = Charm.INCITE


class Weight(FreeCharm):
    """This free move uses Crushing Weight."""

    charm = Charm.WEIGHT


class Speed(FreeCharm):
    """This free move uses Flickering Speed Strike."""

    charm = Charm.SPEED


class Slam(FreeCharm):
    """This free move uses Morale Breaking Slam."""

    charm = Charm.SLAM


class Kuwabara(FreeCharm):
    """This free move uses Kuwabara Comment."""

    charm = ExtraCharm.KUWABARA


Secret: TypeAlias = Bid | Heaven | Spend | End
Turn: TypeAlias = Attack | Defend | Yield
Free: TypeAlias = Taunt | FreeCharm
Move: TypeAlias = Secret | Turn | Free

FREE_CHARMS: dict[AnyCharm, type[FreeCharm]] = {kind.charm: kind for kind in (Incite, Weight, Speed, Slam, Kuwabara)}
