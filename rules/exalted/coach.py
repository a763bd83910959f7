"""Weighs a move by looking one roll ahead, and explains it by the exact odds of that roll."""

from collections.abc import Sequence
from random import Random

from rules.core.coach import Coach, percent
from rules.core.duel import SEATS, opponent
from rules.core.i18n import ngettext, tr
from rules.core.names import Names, Seat
from rules.exalted.charms import Charm, Use
from rules.exalted.computer import LookAhead
from rules.exalted.dice import odds_of_at_least, odds_of_beating
from rules.exalted.moves import Attack, Bid, Defend, End, FreeCharm, Heaven, Move, Spend, Taunt
from rules.exalted.position import Position
from rules.exalted.view import ExaltedView


class ExaltedCoach(Coach[ExaltedView, Move]):
    """This weighs and explains the moves of Exalted Go."""

    def chances(self, view: ExaltedView, seat: Seat, moves: Sequence[Move], rng: Random) -> list[float]:
        look = LookAhead(view.position, seat, wary=True)
        # A free move leaves the decision still to be made, so it adds its gain to the worth of one.
        candidates = (*moves, LookAhead(view.position, seat, wary=False).choose(rng))
        worths = {move: look.worth(move) for move in candidates if not isinstance(move, Taunt | FreeCharm)}
        base = next(iter(worths.values()))
        return [
            min(1, max(0, base + look.gain_from(move))) if isinstance(move, Taunt | FreeCharm) else worths[move]
            for move in moves
        ]

    def reasons(self, view: ExaltedView, seat: Seat, move: Move, names: Names) -> list[str]:
        said = _odds(view.position, seat, move, names[opponent(seat)])
        return [*said, _charm(move.use)] if move.use else said


def _charm(use: Use) -> str:
    return f"{use.title}: {tr(use.charm.text)}"


def _odds(position: Position, seat: Seat, move: Move, rival: str) -> list[str]:
    me, other = position.players[seat], opponent(seat)
    all_in = {each: position.fight_dice(each, Spend(position.players[each].bonus)) for each in SEATS}
    match move:
        case Bid(points):
            chance = percent(float(odds_of_at_least(move.needs, me.sheet.opening_dice)))
            return [tr("Your roll reaches a bid of {bid} in {percent}% of cases.", bid=points, percent=chance)]
        case Heaven(successes):
            short = me.claim.shortfall - successes
            return (
                [tr("You end {short} short of your bid, and {name} gains as many bonus dice.", short=short, name=rival)]
                if short > 0
                else [tr("It makes up your whole bid.")]
            )
        case Attack():
            return [_if_all_in(all_in[seat], all_in[other], rival)]
        case Defend():
            dice = ngettext("It brings you to {n} bonus die.", "It brings you to {n} bonus dice.", me.bonus + 1)
            return [dice, _if_all_in(all_in[seat], all_in[other], rival)] if me.fights else [dice]
        case Spend(_, use) | End(use) if use and use.charm in (Charm.HAND, Charm.PATH):
            return []
        case Spend():
            return [_contest(position.fight_dice(seat, move), all_in[other], rival)]
        case End():
            return [_contest(position.endgame_dice(seat, move), position.endgame_dice(other, End()), rival)]
        case Taunt():
            chance = _to_win(me.sheet.taunt_dice, position.players[other].sheet.taunt_dice)
            return [
                tr("It costs a point, and gives {name} a penalty in {percent}% of cases.", name=rival, percent=chance)
            ]
    return []


def _to_win(mine: int, theirs: int) -> int:
    return percent(float(odds_of_beating(mine, theirs)))


def _if_all_in(mine: int, theirs: int, rival: str) -> str:
    return tr(
        "With all bonus dice and no Charms, a fight now is your {mine} dice against {name}'s {theirs}. "
        "You win it in {percent}% of cases.",
        mine=mine,
        theirs=theirs,
        name=rival,
        percent=_to_win(mine, theirs),
    )


def _contest(mine: int, theirs: int, rival: str) -> str:
    return tr(
        "Your dice come to {mine}. If {name} rolls all {theirs} with no Charm, "
        "you win the roll in {percent}% of cases.",
        mine=mine,
        theirs=theirs,
        name=rival,
        percent=_to_win(mine, theirs),
    )


COACH = ExaltedCoach()
