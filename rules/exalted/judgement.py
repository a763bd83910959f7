"""How the computer player weighs a position, and the ways in which a roll may go."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from math import sqrt, tanh
from typing import NamedTuple

from rules.core.duel import opponent
from rules.core.names import Seat
from rules.exalted.charms import AnyCharm, Charm, ExtraCharm, Timing, Use
from rules.exalted.dice import FACES, ways
from rules.exalted.position import Player, Position, Stage, Verdict

DIE_MEAN = 0.5
DIE_VARIANCE = 0.45
FIGHTS_FORESEEN = 16
NEGLIGIBLE = 1e-9

# In points: a little under what the Charms that a mote pays for usually bring.
MOTE_WORTH = 0.45
PLAIN_MOTE_WORTH = 0.3
SPARE_MOTE_WORTH = 0.3
DOUBT = 0.3
"""The variance that each point's worth of unspent motes adds."""
TIEBREAK_WORTH = 0.5

MOTES_FOR_A_CONTEST = 3
FIGHT_CHARMS = frozenset({Charm.TWIN, Charm.JOSEKI, Charm.TESUJI, Charm.SIDE, Charm.HAND})
END_CHARMS = frozenset({Charm.NEEDLE, Charm.PATH})
SINGLE_USES = (
    (Use(Charm.HAND), 0.5),
    (Use(Charm.PATH), 0.42),
    (Use(Charm.TWIN, 3), 0.42),
    (Use(ExtraCharm.KO), 0.42),
    (Use(ExtraCharm.TENGEN), 0.35),
    (Use(Charm.SIDE), 0.33),
    (Use(Charm.JOSEKI, 6), 0.3),
    (Use(Charm.NEEDLE, 4), 0.2),
)
"""Where each Charm works once: the best uses, best first, with the points that each of their motes brings."""


@lru_cache(maxsize=256)
def chances(dice: int) -> tuple[float, ...]:
    """Of each number of successes."""
    rolls = len(FACES) ** dice
    return tuple(count / rolls for count in ways(dice))


@lru_cache(maxsize=4096)
def verdicts(first: int, second: int) -> tuple[tuple[float, Verdict], ...]:
    """How a contest between this many dice may go, each with its chance.

    The odds of winning are exact. A win's many margins are folded into the two on either side of their mean.
    """
    found: list[tuple[float, Verdict]] = []
    for seat, (ours, theirs) in enumerate([(first, second), (second, first)], 1):
        chance, margin = _winning(ours, theirs) if theirs else (float(ours > 0), DIE_MEAN * ours)
        whole, part = divmod(margin / chance, 1) if chance else (0, 0)
        found += [(chance * (1 - part), Verdict(seat, int(whole))), (chance * part, Verdict(seat, int(whole) + 1))]
    found.append((1 - sum(chance for chance, _ in found), Verdict()))
    return tuple((chance, verdict) for chance, verdict in found if chance > NEGLIGIBLE)


def _winning(ours: int, theirs: int) -> tuple[float, float]:
    """The chance of more successes, and the mean margin with a loss counting as none."""
    chance = margin = fewer = lead = 0.0
    for our_chance, their_chance in zip_longest(chances(ours), chances(theirs), fillvalue=0.0):
        chance += our_chance * fewer
        margin += our_chance * lead
        fewer += their_chance
        lead += fewer
    return chance, margin


def expected(outcomes: Iterable[tuple[float, Position]], seat: Seat) -> float:
    return sum(chance * prospects(position, seat) for chance, position in outcomes)


def prospects(position: Position, seat: Seat) -> float:
    """An estimate of this seat's share of the win, between turns or on the eve of the Endgame."""
    mover, other = position.initiative, opponent(position.initiative)
    first, second = _side(position, mover), _side(position, other)
    gain, variance = _forecast(first, second, 1 + TIEBREAK_WORTH * position.tiebreak)
    fights = first.fights + second.fights
    motes = [_worth_of_motes(position.players[each], fights, position.stage) for each in (mover, other)]
    lead = position.lead(mover) + gain + motes[0] - motes[1]
    share = _above_zero(lead, variance + DOUBT * (1 + sum(motes)))
    return share if seat == mover else 1 - share


class _Side(NamedTuple):
    fights: int
    fight_dice: int
    endgame_dice: int
    bonus: int
    penalty: int


def _side(position: Position, seat: Seat) -> _Side:
    player, sheet = position.players[seat], position.players[seat].sheet
    under_weight = position.weight_holder == opponent(seat)
    pinned = under_weight and not (Charm.WEIGHT in player.charms and player.can_pay(Use(Charm.WEIGHT)))
    fights = 0 if pinned or position.stage is Stage.END else min(player.fights, FIGHTS_FORESEEN)
    pool = sheet.pool
    return _Side(fights, pool + sheet.midgame - position.speed, pool + sheet.endgame, player.bonus, player.penalty)


@lru_cache(maxsize=8192)
def _forecast(first: _Side, second: _Side, stake: float) -> tuple[float, float]:
    """The mean and variance of what the side that moves first gains on the other, if every roll is an average one.

    `stake` is what the Endgame is worth, in points.
    """
    sides = (first, second)
    fights, bonus = [first.fights, second.fights], [float(first.bonus), float(second.bonus)]
    penalty = [first.penalty, second.penalty]
    mean = variance = 0.0
    mover = defends = 0
    while any(fights) and defends < 2:
        ours, theirs = (max(0, sides[n].fight_dice + bonus[n] - penalty[n]) for n in (mover, 1 - mover))
        win, loss = _beats(ours, theirs), _beats(theirs, ours)
        if fights[mover] and (swing := 2 * win - loss) > 0:
            mean += -swing if mover else swing
            variance += 4 * win + loss - swing**2
            margin = DIE_MEAN * (ours - theirs)
            bonus[mover], bonus[1 - mover] = max(0, margin), max(0, -margin)
            fights[mover], penalty, defends = fights[mover] - 1, [0, 0], 0
        else:
            bonus[mover] += 1
            defends += 1
        mover = 1 - mover
    ours, theirs = first.endgame_dice + bonus[0], second.endgame_dice + bonus[1]
    win, loss = _beats(ours, theirs), _beats(theirs, ours)
    return mean + stake * (win - loss), variance + stake**2 * (win + loss - (win - loss) ** 2)


def _beats(ours: float, theirs: float) -> float:
    if not ours or not theirs:
        return float(ours > theirs)
    return _above_zero(DIE_MEAN * (ours - theirs) - 0.5, DIE_VARIANCE * (ours + theirs))


def _above_zero(mean: float, variance: float) -> float:
    """Close to the normal curve, but with longer tails, so that a game that looks won is still played with care."""
    return 0.5 + 0.5 * tanh(0.85 * mean / sqrt(variance))


def _worth_of_motes(player: Player, fights: int, stage: Stage) -> float:
    """Only one Charm fits each contest, so motes are worth less as the contests run out."""
    if player.single_use:
        return _worth_of_single_uses(player.charms, player.motes, player.willpower, fights)
    in_fights = 0 if player.charms.isdisjoint(FIGHT_CHARMS) else min(player.motes, MOTES_FOR_A_CONTEST * fights)
    on_hands = min(in_fights, MOTES_FOR_A_CONTEST * player.willpower) if Charm.HAND in player.charms else 0
    left = player.motes - in_fights
    at_end = 0 if player.charms.isdisjoint(END_CHARMS) else min(left, MOTES_FOR_A_CONTEST)
    spare = left - at_end if stage is not Stage.END and Charm.INCITE in player.charms else 0
    plain = in_fights - on_hands + at_end
    return MOTE_WORTH * on_hands + PLAIN_MOTE_WORTH * plain + SPARE_MOTE_WORTH * spare / (1 + spare / 30)


@lru_cache(maxsize=8192)
def _worth_of_single_uses(charms: frozenset[AnyCharm], motes: int, willpower: int, fights: int) -> float:
    worth, endgames = 0.0, 1
    for (charm, most), mote_worth in SINGLE_USES:
        at_end = charm.timing is Timing.END
        amount = min(most, motes // charm.price.motes)
        cost = charm.price.of(amount)
        if amount and charm in charms and cost.willpower <= willpower and (endgames if at_end else fights):
            worth += mote_worth * cost.motes
            motes, willpower = motes - cost.motes, willpower - cost.willpower
            endgames, fights = endgames - at_end, fights - (not at_end)
    return worth
