"""What happens in a game. Every roll is a `Rolled`, which a screen can lay out part by part."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.events import Event
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.exalted import words
from rules.exalted.charms import Charm, ExtraCharm, Use, amount_of
from rules.exalted.commentary import Moment
from rules.exalted.dice import Roll
from rules.exalted.moves import Bid, End, Spend
from rules.exalted.position import Position, Verdict
from rules.exalted.words import bonus_dice

CRUSHING_MARGIN = 4


def _about(names: Names, seat: Seat, yours: str, theirs: str, **values: object) -> str:
    """Returns one of two messages: the first if the seat is the reader's own, and otherwise the one with its name."""
    message = yours if names.is_you(seat) else theirs
    return tr(message, name=names[seat], **values)


def _used(names: Names, seat: Seat, use: Use) -> str:
    return _about(names, seat, N_("You used {charm}."), N_("{name} used {charm}."), charm=use.title)


def _attacked_with(names: Names, seat: Seat, aids: str) -> str:
    # Translators: {aids} lists bonus dice and a Charm, as in “2 bonus dice and Hand of God”.
    return _about(names, seat, N_("You attacked with {aids}."), N_("{name} attacked with {aids}."), aids=aids)


def _aids(spend: Spend) -> str:
    return listed(filter(None, [spend.dice and bonus_dice(spend.dice), spend.use and spend.use.title]))


class Gain(NamedTuple):
    """This is how much an event changed one player's numbers."""

    points: int
    bonus: int = 0
    fights: int = 0
    penalty: int = 0

    def tell(self, name: str | None = None) -> str:
        """Returns sentences about the named player, or about the reader if there is no name."""
        kinds = (words.points, self.points), (bonus_dice, self.bonus), (words.fights, self.fights)
        gained = listed(in_words(number) for in_words, number in kinds if number > 0)
        lost = words.points(-self.points) if self.points < 0 else ""
        penalty = words.dice(self.penalty) if self.penalty > 0 else ""
        changes = (
            # Translators: {amount} is one or more quantities, as in “1 point and 3 bonus dice”.
            (gained, N_("You gain {amount}."), N_("{name} gains {amount}.")),
            (lost, N_("You lose {amount}."), N_("{name} loses {amount}.")),
            (penalty, N_("You take a penalty of {amount}."), N_("{name} takes a penalty of {amount}.")),
        )
        told = ((theirs if name else yours, amount) for amount, yours, theirs in changes if amount)
        return " ".join(tr(message, name=name, amount=amount) for message, amount in told)


def gains(before: Position, after: Position) -> dict[Seat, Gain]:
    pairs = {seat: (old, after.players[seat]) for seat, old in before.players.items()}
    return {
        seat: Gain(new.score - old.score, new.bonus - old.bonus, new.fights - old.fights, new.penalty - old.penalty)
        for seat, (old, new) in pairs.items()
    }


def _tell_gains(gained: Mapping[Seat, Gain], names: Names) -> str:
    told = (gain.tell(None if names.is_you(seat) else names[seat]) for seat, gain in gained.items())
    return " ".join(filter(None, told))


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """This event is a roll, told in parts that a screen can lay out."""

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
        rolled = [
            _about(names, seat, N_("You rolled {roll}."), N_("{name} rolled {roll}."), roll=roll)
            for seat, roll in self.rolls.items()
        ]
        return "\n".join(filter(None, [self.lead_up(names), *rolled, self.upshot(names), self.commentary(names)]))


@dataclass(frozen=True, slots=True)
class Opened(Rolled):
    """This event reveals the bids and the Opening's rolls."""

    bids: Mapping[Seat, Bid]

    def lead_up(self, names: Names) -> str:
        return " ".join(self._bid(names, seat, bid) for seat, bid in self.bids.items())

    def upshot(self, names: Names) -> str:
        return " ".join(
            # Translators: a botch is a disastrous roll, with a 1 and no success.
            _about(names, seat, N_("You botched."), N_("{name} botched."))
            if self.rolls[seat].botched
            else _about(names, seat, N_("You fell {short} short."), N_("{name} fell {short} short."), short=short)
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

    @staticmethod
    def _bid(names: Names, seat: Seat, bid: Bid) -> str:
        if not bid.use:
            return _about(names, seat, N_("You bid {points}."), N_("{name} bid {points}."), points=bid.points)
        messages = N_("You bid {points} with {charm}."), N_("{name} bid {points} with {charm}.")
        return _about(names, seat, *messages, points=bid.points, charm=bid.use.title)

    def _shortfalls(self) -> dict[Seat, int]:
        missing = {seat: bid.points - self.rolls[seat].successes for seat, bid in self.bids.items()}
        return {seat: missing[seat] for seat, bid in self.bids.items() if self.rolls[seat].successes < bid.needs}


@dataclass(frozen=True, slots=True)
class Contest(Rolled):
    """This event is a roll of one player against the other."""

    verdict: Verdict
    gained: Mapping[Seat, Gain]

    def upshot(self, names: Names) -> str:
        return _tell_gains(self.gained, names) or tr("Nothing moves.")


@dataclass(frozen=True, slots=True)
class Fought(Contest):
    """This event settles a fight."""

    attacker: Seat
    spends: Mapping[Seat, Spend]
    """Empty for the extra fight of Eager Fighter's Stance."""

    def lead_up(self, names: Names) -> str:
        attacker, defender = self.attacker, opponent(self.attacker)
        if not self.spends:
            return _attacked_with(names, attacker, tr(Charm.EAGER.title))
        if aids := _aids(self.spends[attacker]):
            attack = _attacked_with(names, attacker, aids)
        else:
            attack = _about(names, attacker, N_("You attacked."), N_("{name} attacked."))
        if not (aids := _aids(self.spends[defender])):
            return attack
        messages = N_("You answered with {aids}."), N_("{name} answered with {aids}.")
        return f"{attack} {_about(names, defender, *messages, aids=aids)}"

    def moment(self) -> tuple[Moment, Seat]:
        winner, margin = self.verdict
        if not winner:
            has_ko = any(amount_of(ExtraCharm.KO, spend.use) for spend in self.spends.values())
            return (Moment.KO, opponent(self.attacker)) if has_ko else (Moment.SEKI, self.attacker)
        if not self.rolls:
            return Moment.DIVINE_MOVE, winner
        if winner == self.attacker:
            return Moment.KILL if margin >= CRUSHING_MARGIN else Moment.CAPTURE, winner
        return Moment.ROUT if margin >= CRUSHING_MARGIN else Moment.REPULSE, winner


@dataclass(frozen=True, slots=True)
class Taunted(Contest):
    """This event settles a taunt."""

    seat: Seat
    use: Use | None = None
    words: str = ""
    """The player's own."""

    def lead_up(self, names: Names) -> str:
        if self.use:
            return _used(names, self.seat, self.use)
        taunted = self._who_taunted(names)
        return f"{taunted} {tr('“{text}”', text=names.quote(self.words))}" if self.words else taunted

    def _who_taunted(self, names: Names) -> str:
        if names.is_you(other := opponent(self.seat)):
            return tr("{name} taunted you.", name=names[self.seat])
        return _about(names, self.seat, N_("You taunted {other}."), N_("{name} taunted {other}."), other=names[other])

    def moment(self) -> tuple[Moment, Seat]:
        if not (winner := self.verdict.winner):
            return Moment.UNMOVED, self.seat
        return Moment.STUNG if winner == self.seat else Moment.BACKFIRED, winner


@dataclass(frozen=True, slots=True)
class Ended(Contest):
    """This event settles the Endgame."""

    ends: Mapping[Seat, End]

    def lead_up(self, names: Names) -> str:
        used = [_used(names, seat, end.use) for seat, end in self.ends.items() if end.use]
        return " ".join([tr("The Endgame was played."), *used])

    def moment(self) -> tuple[Moment, Seat]:
        if not (winner := self.verdict.winner):
            return Moment.LEVEL_ENDGAME, 1
        return Moment.LAST_POINT if self.rolls else Moment.DIVINE_MOVE, winner


@dataclass(frozen=True, slots=True)
class Slammed(Rolled):
    """This event is the roll to withstand a Morale Breaking Slam."""

    seat: Seat

    @property
    def broke_morale(self) -> bool:
        return not self.rolls[opponent(self.seat)].successes

    def lead_up(self, names: Names) -> str:
        return _used(names, self.seat, Use(Charm.SLAM))

    def moment(self) -> tuple[Moment, Seat]:
        return (Moment.BROKEN, self.seat) if self.broke_morale else (Moment.STEADFAST, opponent(self.seat))


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """This event says what the Opening came to. Extra fights in it split this in two."""

    gained: Mapping[Seat, Gain]

    def tell(self, names: Names) -> str:
        return _tell_gains(self.gained, names) or tr("Nobody gains a fight.")


@dataclass(frozen=True, slots=True)
class Invoked(Event):
    """This event says that a player used a Charm that needs no roll."""

    seat: Seat
    use: Use

    def tell(self, names: Names) -> str:
        return _used(names, self.seat, self.use)


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    """This event starts a fight in which somebody has a choice to make."""

    seat: Seat

    def tell(self, names: Names) -> str:
        return _about(names, self.seat, N_("You started a fight."), N_("{name} started a fight."))


@dataclass(frozen=True, slots=True)
class Defended(Event):
    """This event says that a player spent a turn defending."""

    seat: Seat

    def tell(self, names: Names) -> str:
        messages = N_("You defended and gained a bonus die."), N_("{name} defended and gained a bonus die.")
        return _about(names, self.seat, *messages)


@dataclass(frozen=True, slots=True)
class Yielded(Event):
    """This event says that the holder of Crushing Weight gave away a turn."""

    seat: Seat

    def tell(self, names: Names) -> str:
        if names.is_you(other := opponent(self.seat)):
            return tr("{name} yielded a turn to you.", name=names[self.seat])
        messages = N_("You yielded a turn to {other}."), N_("{name} yielded a turn to {other}.")
        return _about(names, self.seat, *messages, other=names[other])
