"""What a player may do in a position, and why not the rest."""

from itertools import count, takewhile

from rules.core.duel import opponent
from rules.core.names import Seat, who
from rules.core.words import counted
from rules.exalted.charms import DICE_FOR_EACH, Charm, Timing, Use
from rules.exalted.moves import (
    FREE_CHARMS,
    HIGHEST_BID,
    Attack,
    Bid,
    Defend,
    End,
    Free,
    FreeCharm,
    Heaven,
    Move,
    Spend,
    Taunt,
    Yield,
)
from rules.exalted.position import Player, Position, Stage

FREE_TIMINGS = (Timing.FREE, Timing.ONCE)
_WANTED = {
    Stage.BID: "The Opening needs a bid, as in “bid 4”.",
    Stage.SHORTFALL: "A bid has fallen short, and successes may be bought with “heaven 1”, or none with “heaven 0”.",
    Stage.TURN: "This is a turn of the Midgame, for “attack” or “defend”.",
    Stage.FIGHT: "A fight is on, and bonus dice may be spent, as in “spend 0”.",
    Stage.END: "This is the Endgame, for “end”, perhaps with a Charm.",
}


def timings(position: Position, seat: Seat) -> tuple[Timing, ...]:
    """Of the Charms that could go with this seat's part in the decision in hand."""
    role = Timing.ATTACK if seat == position.initiative else Timing.DEFENCE
    return {
        Stage.BID: (Timing.BID,),
        Stage.SHORTFALL: (Timing.SHORTFALL,),
        Stage.TURN: (),
        Stage.FIGHT: (role, Timing.FIGHT),
        Stage.END: (Timing.END,),
    }[position.stage]


def uses(player: Player, allowed: tuple[Timing, ...]) -> list[Use]:
    """Every use of a Charm with one of these timings that is within the player's limits and means."""
    return [
        use for charm in Charm if charm.timing in allowed and charm in player.charms for use in _uses(player, charm)
    ]


def deciders(position: Position) -> list[Seat]:
    """Who is asked for the decision that this position opens."""
    if position.stage is Stage.TURN:
        return [position.initiative]
    return [
        seat
        for seat, player in position.players.items()
        if position.stage is Stage.BID
        or (position.stage is Stage.FIGHT and player.bonus)
        or uses(player, timings(position, seat))
    ]


def decisions(position: Position, seat: Seat) -> list[Move]:
    """The answers open to a seat that is asked."""
    player = position.players[seat]
    charms = [None, *uses(player, timings(position, seat))]
    match position.stage:
        case Stage.BID:
            return [Bid(points, use) for use in charms for points in range(1, HIGHEST_BID + 1)]
        case Stage.SHORTFALL:
            return [Heaven(use.amount if use else 0) for use in charms]
        case Stage.TURN:
            return [turn for turn in (Attack(), Defend(), Yield()) if not objection(position, seat, turn)]
        case Stage.FIGHT:
            return [Spend(dice, use) for use in charms for dice in range(player.bonus + 1)]
        case Stage.END:
            return [End(use) for use in charms]


def free_moves(position: Position, seat: Seat) -> list[Free]:
    if position.stage not in (Stage.TURN, Stage.FIGHT):
        return []
    taunts = [] if objection(position, seat, Taunt()) else [Taunt()]
    return [*taunts, *(FREE_CHARMS[use.charm](use.amount) for use in uses(position.players[seat], FREE_TIMINGS))]


def mistimed(position: Position, move: Move) -> str | None:
    """Why this kind of move has no place in the decision in hand."""
    match move, position.stage:
        case (Bid(), Stage.BID) | (Heaven(), Stage.SHORTFALL) | (Spend(), Stage.FIGHT) | (End(), Stage.END):
            return None
        case (Attack() | Defend() | Yield(), Stage.TURN) | (Taunt() | FreeCharm(), Stage.TURN | Stage.FIGHT):
            return None
    reason = _when(move.use.charm) if move.use else f"This is not the time to {str(move).split()[0]}."
    return f"{reason} {_WANTED[position.stage]}"


def objection(position: Position, seat: Seat, move: Move) -> str | None:
    """Why a move of the right kind is not allowed."""
    player = position.players[seat]
    match move:
        case Bid(points) if not 1 <= points <= HIGHEST_BID:
            return f"A bid is from 1 to {HIGHEST_BID}, not {points:,}."
        case Spend(dice) if dice > player.bonus:
            return f"You have {counted(player.bonus, 'bonus die', 'bonus dice')}, so you cannot spend {dice:,}."
        case Attack() if not player.fights:
            return "You have no fight left to start. You can defend."
        case Attack() if position.held_back:
            return f"The {Charm.WEIGHT.title} of {who(opponent(seat))} forbids you to attack this turn. You can defend."
        case Yield() if position.weight_holder != seat:
            return f"You can yield only while you alone have used {Charm.WEIGHT.title}. You can attack or defend."
        case Taunt() if player.score < 1:
            return f"A taunt gives up 1 point, and your score is {player.score}."
        case Taunt() if player.taunted:
            return "You have taunted once. You can taunt again when a turn has ended."
    allowed = FREE_TIMINGS if isinstance(move, FreeCharm) else timings(position, seat)
    return _charm_objection(player, move.use, allowed) if move.use else None


def _charm_objection(player: Player, use: Use, allowed: tuple[Timing, ...]) -> str | None:
    charm = use.charm
    if charm not in player.sheet.charms:
        return f"{charm.title} is not on your sheet."
    if charm in player.used_up:
        return f"{charm.title} works once a game, and you have used it."
    if charm not in player.charms:
        return "Charms are off: this is a game between mortals."
    if charm.timing not in allowed:
        return _when(charm)
    if use.amount < 1:
        return f"{charm.title} needs a number of at least 1."
    if (cap := _cap(player, charm)) and use.amount > cap[0]:
        return f"{charm.title} goes up to {cap[0]} for you: {cap[1]}."
    if not player.can_pay(use):
        means = f"{counted(player.motes, 'mote')} and {player.willpower} Willpower"
        return f"{use.title} costs {player.cost(use)}, and you have {means}."
    return None


def _when(charm: Charm) -> str:
    return f"{charm.title} is used {charm.timing.when}."


def _cap(player: Player, charm: Charm) -> tuple[int, str] | None:
    """The highest X whatever the player can pay, and the reason for it."""
    sheet = player.sheet
    if charm in DICE_FOR_EACH:
        return sheet.pool // DICE_FOR_EACH[charm], f"a Charm adds no more dice than your pool of {sheet.pool}"
    if charm is Charm.FOUNDATION:
        return sheet.essence, "that is your Essence"
    if charm is Charm.HEAVEN:
        return min((player.claim.shortfall, "that is your shortfall"), (sheet.go, "that is your Go"))
    return None if charm.has_amount else (1, "it takes no number")


def _uses(player: Player, charm: Charm) -> list[Use]:
    cap = _cap(player, charm)
    amounts = range(1, cap[0] + 1) if cap else count(1)
    return list(takewhile(player.can_pay, (Use(charm, amount) for amount in amounts)))
