"""What happens in a game. Every roll is a `Rolled`, which a screen can lay out part by part."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.names import Names, Seat
from rules.core.words import counted, listed
from rules.exalted.charms import Charm, Use
from rules.exalted.commentary import Moment
from rules.exalted.dice import Roll
from rules.exalted.moves import Bid, End, Spend
from rules.exalted.position import Position, Verdict

CRUSHING_MARGIN = 4


def bonus_dice(number: int) -> str:
    return counted(number, "bonus die", "bonus dice")


class Gain(NamedTuple):
    points: int
    bonus: int = 0
    fights: int = 0
    penalty: int = 0

    def tell(self) -> str:
        gained = [counted(self.points, "point")] if self.points > 0 else []
        gained += [bonus_dice(self.bonus)] if self.bonus > 0 else []
        gained += [counted(self.fights, "fight")] if self.fights > 0 else []
        parts = [f"gains {listed(gained)}"] if gained else []
        parts += [f"loses {counted(-self.points, 'point')}"] if self.points < 0 else []
        parts += [f"takes a penalty of {counted(self.penalty, 'die', 'dice')}"] if self.penalty > 0 else []
        return listed(parts)


def gains(before: Position, after: Position) -> dict[Seat, Gain]:
    pairs = {seat: (old, after.players[seat]) for seat, old in before.players.items()}
    return {
        seat: Gain(new.score - old.score, new.bonus - old.bonus, new.fights - old.fights, new.penalty - old.penalty)
        for seat, (old, new) in pairs.items()
    }


def _tell_gains(gained: Mapping[Seat, Gain], names: Names) -> str:
    return " ".join(f"{names[seat]} {told}." for seat, gain in gained.items() if (told := gain.tell()))


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    rolls: Mapping[Seat, Roll]
    """Empty where a Charm won with no roll."""

    @abstractmethod
    def lead_up(self, names: Names) -> str: ...

    def upshot(self, names: Names) -> str:
        return ""

    @abstractmethod
    def moment(self) -> tuple[Moment, Seat]:
        """What kind of moment it was, and who came off better."""

    def commentary(self, names: Names) -> str:
        moment, hero = self.moment()
        # The dice pick the line, so that a replay says the same and no draw is spent on it.
        return moment.line(
            hero + sum(sum(roll.faces) for roll in self.rolls.values()), names[hero], names[opponent(hero)]
        )

    def tell(self, names: Names) -> str:
        rolled = [f"{names[seat]} rolled {roll}." for seat, roll in self.rolls.items()]
        return "\n".join(filter(None, [self.lead_up(names), *rolled, self.upshot(names), self.commentary(names)]))


@dataclass(frozen=True, slots=True)
class Opened(Rolled):
    bids: Mapping[Seat, Bid]

    def lead_up(self, names: Names) -> str:
        return " ".join(
            f"{names[seat]} bid {bid.points}{f' with {bid.use.title}' if bid.use else ''}."
            for seat, bid in self.bids.items()
        )

    def upshot(self, names: Names) -> str:
        return " ".join(
            f"{names[seat]} {'botched' if self.rolls[seat].botched else f'fell {short} short'}."
            for seat, short in self._shortfalls().items()
        )

    def moment(self) -> tuple[Moment, Seat]:
        short = list(self._shortfalls())
        if botchers := [seat for seat in short if self.rolls[seat].botched]:
            return Moment.BOTCH, opponent(botchers[0])
        if short:
            return Moment.OVERREACH if len(short) == 1 else Moment.BOTH_OVERREACH, opponent(short[0])
        leader = Verdict.of(self.bids[1].points - self.bids[2].points).winner
        return (Moment.BETTER_OPENING, leader) if leader else (Moment.EVEN_OPENING, 1)

    def _shortfalls(self) -> dict[Seat, int]:
        missing = {seat: bid.points - self.rolls[seat].successes for seat, bid in self.bids.items()}
        return {seat: short for seat, short in missing.items() if short > 0}


@dataclass(frozen=True, slots=True)
class Contest(Rolled):
    verdict: Verdict
    gained: Mapping[Seat, Gain]

    def upshot(self, names: Names) -> str:
        return _tell_gains(self.gained, names) or "Nothing moves."


@dataclass(frozen=True, slots=True)
class Fought(Contest):
    attacker: Seat
    spends: Mapping[Seat, Spend]
    """Empty for the extra fight of Eager Fighter's Stance."""

    def lead_up(self, names: Names) -> str:
        if not self.spends:
            return f"{names[self.attacker]} attacked with {Charm.EAGER.title}."
        sentences = []
        for seat in (self.attacker, opponent(self.attacker)):
            spend, deeds = self.spends[seat], ["attacked"] if seat == self.attacker else []
            deeds += [f"spent {bonus_dice(spend.dice)}"] if spend.dice else []
            deeds += [f"used {spend.use.title}"] if spend.use else []
            sentences += [f"{names[seat]} {listed(deeds)}."] if deeds else []
        return " ".join(sentences)

    def moment(self) -> tuple[Moment, Seat]:
        winner, margin = self.verdict
        if not winner:
            return Moment.SEKI, self.attacker
        if not self.rolls:
            return Moment.DIVINE_MOVE, winner
        if winner == self.attacker:
            return Moment.KILL if margin >= CRUSHING_MARGIN else Moment.CAPTURE, winner
        return Moment.ROUT if margin >= CRUSHING_MARGIN else Moment.REPULSE, winner


@dataclass(frozen=True, slots=True)
class Taunted(Contest):
    seat: Seat

    def lead_up(self, names: Names) -> str:
        return f"{names[self.seat]} taunted {names[opponent(self.seat)]}."

    def moment(self) -> tuple[Moment, Seat]:
        if not (winner := self.verdict.winner):
            return Moment.UNMOVED, self.seat
        return Moment.STUNG if winner == self.seat else Moment.BACKFIRED, winner


@dataclass(frozen=True, slots=True)
class Ended(Contest):
    ends: Mapping[Seat, End]

    def lead_up(self, names: Names) -> str:
        used = [f"{names[seat]} used {end.use.title}." for seat, end in self.ends.items() if end.use]
        return " ".join(["The Endgame was played.", *used])

    def moment(self) -> tuple[Moment, Seat]:
        if not (winner := self.verdict.winner):
            return Moment.LEVEL_ENDGAME, 1
        return Moment.LAST_POINT if self.rolls else Moment.DIVINE_MOVE, winner


@dataclass(frozen=True, slots=True)
class Slammed(Rolled):
    seat: Seat

    @property
    def broke_morale(self) -> bool:
        return not self.rolls[opponent(self.seat)].successes

    def lead_up(self, names: Names) -> str:
        return f"{names[self.seat]} used {Charm.SLAM.title}."

    def moment(self) -> tuple[Moment, Seat]:
        return (Moment.BROKEN, self.seat) if self.broke_morale else (Moment.STEADFAST, opponent(self.seat))


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """What the Opening came to. Extra fights in it split this in two."""

    gained: Mapping[Seat, Gain]

    def tell(self, names: Names) -> str:
        return _tell_gains(self.gained, names) or "Nobody gains a fight."


@dataclass(frozen=True, slots=True)
class Invoked(Event):
    seat: Seat
    use: Use

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} used {self.use.title}."


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} started a fight."


@dataclass(frozen=True, slots=True)
class Defended(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} defended and gained a bonus die."


@dataclass(frozen=True, slots=True)
class Yielded(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} yielded a turn to {names[opponent(self.seat)]}."
