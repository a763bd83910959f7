"""What a player may do in a position, and why not the rest."""

from itertools import count, takewhile

from rules.core.duel import opponent
from rules.core.i18n import N_, tr
from rules.core.names import Seat, who
from rules.core.words import excerpt, listed
from rules.exalted import words
from rules.exalted.charms import DICE_FOR_EACH, EVERY_CHARM, AnyCharm, Charm, ExtraCharm, Timing, Use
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
    Stage.BID: N_("The Opening needs a bid, as in “bid 4”."),
    Stage.SHORTFALL: N_(
        "A bid has fallen short, and successes may be bought with “heaven 1”, or none with “heaven 0”."
    ),
    Stage.TURN: N_("This is a turn of the Midgame, for “attack” or “defend”."),
    Stage.FIGHT: N_("A fight is on, and bonus dice may be spent, as in “spend 0”."),
    Stage.END: N_("This is the Endgame, for “end”, perhaps with a Charm."),
}
_WHEN = {
    Timing.BID: N_("{charm} is used with your bid."),
    Timing.SHORTFALL: N_("{charm} is used when your Opening roll falls short."),
    Timing.FREE: N_("{charm} is used at any time in the Midgame."),
    Timing.ONCE: N_("{charm} is used once, at any time in the Midgame."),
    Timing.ATTACK: N_("{charm} is used in a fight that you started."),
    Timing.DEFENCE: N_("{charm} is used in a fight that your opponent started."),
    Timing.FIGHT: N_("{charm} is used in any fight."),
    Timing.END: N_("{charm} is used in the Endgame."),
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
        use
        for charm in EVERY_CHARM
        if charm.timing in allowed and charm in player.charms
        for use in _uses(player, charm)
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
    reason = _when(move.use.charm) if move.use else tr("This is not the time for {move}.", move=excerpt(str(move)))
    return f"{reason} {tr(_WANTED[position.stage])}"


def objection(position: Position, seat: Seat, move: Move) -> str | None:
    """Why a move of the right kind is not allowed."""
    player = position.players[seat]
    match move:
        case Bid(points) if not 1 <= points <= HIGHEST_BID:
            return tr("A bid is from 1 to {most}, not {points}.", most=HIGHEST_BID, points=points)
        case Spend(dice) if dice > player.bonus:
            return tr("You have {held}, so you cannot spend {spent}.", held=words.bonus_dice(player.bonus), spent=dice)
        case Attack() if not player.fights:
            return tr("You have no fight left to start. You can defend.")
        case Attack() if position.held_back:
            return tr(
                "The Crushing Weight of {name} forbids you to attack this turn. You can defend.",
                name=who(opponent(seat)),
            )
        case Yield() if position.weight_holder != seat:
            return tr("You can yield only while you alone have used Crushing Weight. You can attack or defend.")
        case Taunt() if player.score < 1:
            return tr("A taunt gives up 1 point, and your score is {score}.", score=player.score)
        case Taunt() if player.taunted:
            return tr("You have taunted once. You can taunt again when a turn has ended.")
    allowed = FREE_TIMINGS if isinstance(move, FreeCharm) else timings(position, seat)
    return _charm_objection(player, move.use, allowed) if move.use else None


def _charm_objection(player: Player, use: Use, allowed: tuple[Timing, ...]) -> str | None:
    charm, title = use.charm, tr(use.charm.title)
    if charm not in (*player.sheet.charms, *player.sheet.extra_charms):
        return tr("{charm} is not on your sheet.", charm=title)
    if charm in player.used_up:
        return tr("{charm} works once a game, and you have used it.", charm=title)
    if charm not in player.charms:
        if isinstance(charm, ExtraCharm):
            return tr("{charm} is one of our extra Charms, which are off at this table.", charm=title)
        return tr("Charms are off: this is a game between mortals.")
    if charm.timing not in allowed:
        return _when(charm)
    if use.amount < 1:
        return tr("{charm} needs a number of at least 1.", charm=title)
    if (cap := _cap(player, charm)) and use.amount > cap[0]:
        return tr(cap[1], charm=title, most=cap[0], pool=player.sheet.pool)
    if not player.can_pay(use):
        means = listed([words.motes(player.motes), words.willpower(player.willpower)])
        return tr("{charm} costs {cost}, and you have {means}.", charm=use.title, cost=player.cost(use), means=means)
    return None


def _when(charm: AnyCharm) -> str:
    return tr(_WHEN[charm.timing], charm=tr(charm.title))


def _cap(player: Player, charm: AnyCharm) -> tuple[int, str] | None:
    """The highest X whatever the player can pay, and the message that says why."""
    sheet = player.sheet
    if charm in DICE_FOR_EACH:
        why = N_("{charm} goes up to {most} for you: a Charm adds no more dice than your pool of {pool}.")
        return sheet.pool // DICE_FOR_EACH[charm], why
    if charm is Charm.FOUNDATION:
        return sheet.essence, N_("{charm} goes up to {most} for you: that is your Essence.")
    if charm is Charm.HEAVEN:
        return min(
            (player.claim.shortfall, N_("{charm} goes up to {most} for you: that is your shortfall.")),
            (sheet.go, N_("{charm} goes up to {most} for you: that is your Go.")),
        )
    return None if charm.has_amount else (1, N_("{charm} goes up to {most} for you: it takes no number."))


def _uses(player: Player, charm: AnyCharm) -> list[Use]:
    cap = _cap(player, charm)
    amounts = range(1, cap[0] + 1) if cap else count(1)
    return list(takewhile(player.can_pay, (Use(charm, amount) for amount in amounts)))
