"""The moves, and how they are typed."""

import re
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rules.core.refusals import Unreadable
from rules.core.words import excerpt, listed, tidied, whole_number
from rules.exalted.charms import Charm, Timing, Use

HIGHEST_BID = 10


def _with(use: Use | None) -> str:
    return f" with {use}" if use else ""


@dataclass(frozen=True, slots=True)
class Bid:
    points: int
    use: Use | None = None

    def __str__(self) -> str:
        return f"bid {self.points}{_with(self.use)}"


@dataclass(frozen=True, slots=True)
class Heaven:
    successes: int

    def __str__(self) -> str:
        return f"heaven {self.successes}"

    @property
    def use(self) -> Use | None:
        return Use(Charm.HEAVEN, self.successes) if self.successes else None


@dataclass(frozen=True, slots=True)
class Spend:
    dice: int
    use: Use | None = None

    def __str__(self) -> str:
        return f"spend {self.dice}{_with(self.use)}"


@dataclass(frozen=True, slots=True)
class End:
    use: Use | None = None

    def __str__(self) -> str:
        return f"end{_with(self.use)}"


@dataclass(frozen=True, slots=True)
class _Word:
    use: ClassVar[None] = None

    def __str__(self) -> str:
        return type(self).__name__.lower()


class Attack(_Word): ...


class Defend(_Word): ...


class Yield(_Word): ...


class Taunt(_Word): ...


@dataclass(frozen=True, slots=True)
class FreeCharm:
    """A Charm that is a move by itself."""

    charm: ClassVar[Charm]
    amount: int = 1

    def __str__(self) -> str:
        return str(self.use)

    @property
    def use(self) -> Use:
        return Use(self.charm, self.amount)


class Incite(FreeCharm):
    charm = Charm.INCITE


class Weight(FreeCharm):
    charm = Charm.WEIGHT


class Speed(FreeCharm):
    charm = Charm.SPEED


class Slam(FreeCharm):
    charm = Charm.SLAM


Secret: TypeAlias = Bid | Heaven | Spend | End
Turn: TypeAlias = Attack | Defend | Yield
Free: TypeAlias = Taunt | FreeCharm
Move: TypeAlias = Secret | Turn | Free

FREE_CHARMS: dict[Charm, type[FreeCharm]] = {kind.charm: kind for kind in (Incite, Weight, Speed, Slam)}

_WORDS: dict[str, Move] = {str(move): move for move in (Attack(), Defend(), Yield(), Taunt())}
_CHARMS = {name: charm for charm in Charm for name in (str(charm), charm.title.casefold().replace("'", ""))}
_DECISION = re.compile(
    r"(?:(?P<verb>bid|spend) ?(?P<number>\d+)(?: dice| die)?|end)(?:,? (?:with |using |and |\+ ?)?(?P<use>.+))?"
)
_USE = re.compile(r"(?:the )?(?P<name>\D+?)(?: ?(?P<amount>\d+))?")


def read_move(typed: str) -> Move:
    text = tidied(re.sub("['’]", "", typed))
    if text in _WORDS:
        return _WORDS[text]
    if found := _DECISION.fullmatch(text):
        use = _read_use(found["use"]) if found["use"] else None
        if found["use"] and not use:
            raise Unreadable(f"{excerpt(found['use'])} is not one Charm. The Charms are {listed(Charm)}.")
        if not found["verb"]:
            return End(use)
        return (Bid if found["verb"] == "bid" else Spend)(whole_number(found["number"]), use)
    if use := _read_use(text):
        return _alone(use)
    raise Unreadable(
        f"I cannot read {excerpt(typed)}. Try “bid 4”, “attack”, “defend”, “spend 2 with hand”, “taunt” or “end”."
    )


def _read_use(text: str) -> Use | None:
    found = _USE.fullmatch(text)
    if not found or not (charm := _CHARMS.get(found["name"])):
        return None
    if bool(found["amount"]) != charm.has_amount:
        needs = "needs a number" if charm.has_amount else "takes no number"
        raise Unreadable(f"{charm.title} {needs}, as in “{charm.typed.replace('X', '1')}”.")
    return Use(charm, whole_number(found["amount"] or "1"))


def _alone(use: Use) -> Move:
    """The move meant by a Charm with nothing before it."""
    if use.charm in FREE_CHARMS:
        return FREE_CHARMS[use.charm](use.amount)
    match use.charm.timing:
        case Timing.BID:
            raise Unreadable(f"{use.charm.title} goes with a bid, as in “{Bid(4, use)}”.")
        case Timing.SHORTFALL:
            return Heaven(use.amount)
        case Timing.END:
            return End(use)
        case _:
            return Spend(0, use)
