"""Where a game stands, and what each thing that happens makes of it.

A position is wholly public and never changes, and it is told how the dice fell rather than rolling them. So the game
and the computer player's look-ahead share every rule here.
"""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple, Self

from rules.core.duel import SEATS, opponent
from rules.core.i18n import N_
from rules.core.names import Seat
from rules.exalted.charms import KUWABARA_DICE, AnyCharm, Charm, Cost, ExtraCharm, Timing, Use, amount_of
from rules.exalted.moves import Bid, End, Spend
from rules.exalted.sheet import ExaltedOptions, Sheet

BOTCH_PENALTY = 2


class Stage(Enum):
    """This is the kind of decision in hand."""

    BID = "bid"
    SHORTFALL = "shortfall"
    TURN = "turn"
    FIGHT = "fight"
    END = "end"

    @property
    def phase(self) -> str:
        if self in (Stage.TURN, Stage.FIGHT):
            return N_("Midgame")
        return N_("Endgame") if self is Stage.END else N_("Opening")


class Claim(NamedTuple):
    """This is a revealed bid, and how its roll went."""

    bid: Bid = Bid(0)
    successes: int = 0
    botched: bool = False

    @property
    def shortfall(self) -> int:
        return max(0, self.bid.points - self.successes)

    def with_optimism(self) -> Self:
        """Returns the claim as made, if Optimistic Confidence Stance covers its shortfall."""
        is_covered = self.bid.needs <= self.successes < self.bid.points
        return self._replace(successes=self.bid.points, botched=False) if is_covered else self


class Verdict(NamedTuple):
    """This says who won a contest, if anybody, and by how many successes."""

    winner: Seat | None = None
    margin: int = 0

    @classmethod
    def of(cls, first_seats_lead: int) -> Self:
        return cls(1 if first_seats_lead > 0 else 2, abs(first_seats_lead)) if first_seats_lead else cls()


class Player(NamedTuple):
    """This is all that one player has at a point in the game."""

    sheet: Sheet
    charms: frozenset[AnyCharm]
    """Those that may yet be used: known, allowed at this table, and not used up."""
    motes: int
    willpower: int
    score: int = 0
    fights: int = 0
    bonus: int = 0
    penalty: int = 0
    claim: Claim = Claim()
    incited: int = 0
    used_up: frozenset[AnyCharm] = frozenset()
    taunted: bool = False
    """Since the last turn ended."""
    single_use: bool = False
    """Whether every Charm is used up by one use."""

    def cost(self, use: Use) -> Cost:
        return use.charm.price.of(use.amount, self.incited)

    def can_pay(self, use: Use) -> bool:
        cost = self.cost(use)
        return cost.motes <= self.motes and cost.willpower <= self.willpower

    def having_paid(self, use: Use | None) -> Self:
        if not use:
            return self
        cost = self.cost(use)
        paid = self._replace(motes=self.motes - cost.motes, willpower=self.willpower - cost.willpower)
        if self.single_use or use.charm.timing is Timing.ONCE or isinstance(use.charm, ExtraCharm):
            return paid._replace(charms=self.charms - {use.charm}, used_up=self.used_up | {use.charm})
        return paid

    def gaining(self, points: int = 0, bonus: int = 0, fights: int = 0, penalty: int = 0) -> Self:
        return self._replace(
            score=self.score + points,
            bonus=self.bonus + bonus,
            fights=self.fights + fights,
            penalty=self.penalty + penalty,
        )


class Position(NamedTuple):
    """This is where a game stands. Each `after_` method returns the position that follows."""

    players: Mapping[Seat, Player]
    stage: Stage = Stage.BID
    initiative: Seat = 1
    """Whose turn it is; in a fight, the attacker."""
    speed: int = 0
    held_back: bool = False
    """Whether Crushing Weight forbids an attack in this turn."""
    last_defender: Seat | None = None
    """Who defended in the last turn, if anybody did."""
    tiebreak: bool = False
    """Whether the winner of the Endgame wins a level game."""

    @classmethod
    def at_start(cls, options: ExaltedOptions) -> Self:
        sheets = {seat: options.sheet(seat) for seat in SEATS}
        players = {
            seat: Player(own, options.charms_of(seat), own.starting_motes, own.willpower, single_use=options.single_use)
            for seat, own in sheets.items()
        }
        return cls(players, tiebreak=options.tiebreak)

    @property
    def weight_holder(self) -> Seat | None:
        """The player whom Crushing Weight favours: the only one to have used it."""
        users = [seat for seat, player in self.players.items() if Charm.WEIGHT in player.used_up]
        return users[0] if len(users) == 1 else None

    def lead(self, seat: Seat) -> int:
        return self.players[seat].score - self.players[opponent(seat)].score

    def fight_dice(self, seat: Seat, spend: Spend) -> int:
        player = self.players[seat]
        added = spend.dice + (spend.use.dice if spend.use else 0)
        return max(0, player.sheet.pool + player.sheet.midgame + added - player.penalty - self.speed)

    def dice_in_fight(self, spends: Mapping[Seat, Spend]) -> dict[Seat, int]:
        """Returns what each rolls, once both choices are known."""
        attacker, defender = self.initiative, opponent(self.initiative)
        if amount_of(ExtraCharm.TENGEN, spends[attacker].use):
            attack, defence = spends[attacker], spends[defender]
            spends = {attacker: Spend(attack.dice + defence.dice), defender: Spend(0, defence.use)}
        return {seat: self.fight_dice(seat, spends[seat]) for seat in SEATS}

    def taunt_dice(self, taunter: Seat, use: Use | None) -> dict[Seat, int]:
        added = KUWABARA_DICE * amount_of(ExtraCharm.KUWABARA, use)
        return {seat: self.players[seat].sheet.taunt_dice + added * (seat == taunter) for seat in SEATS}

    def endgame_dice(self, seat: Seat, end: End) -> int:
        player = self.players[seat]
        return player.sheet.pool + player.sheet.endgame + player.bonus + (end.use.dice if end.use else 0)

    def dice_against_slam(self, slammer: Seat) -> int:
        return max(0, self.players[opponent(slammer)].sheet.willpower - max(0, self.lead(slammer)))

    def under(self, options: ExaltedOptions) -> Self:
        allowed = {seat: options.charms_of(seat) - player.used_up for seat, player in self.players.items()}
        return self._replace(players={seat: self.players[seat]._replace(charms=allowed[seat]) for seat in SEATS})

    # The Opening.

    def after_bids(self, claims: Mapping[Seat, Claim]) -> Self:
        players = {
            s: self.players[s].having_paid(claims[s].bid.use)._replace(claim=claims[s].with_optimism()) for s in SEATS
        }
        return self._replace(players=players, stage=Stage.SHORTFALL)

    def after_buying(self, seat: Seat, use: Use | None) -> Self:
        if not use:
            return self
        claim = self.players[seat].claim
        mended = Claim(claim.bid, claim.successes + use.amount)
        return self._with(seat, self.players[seat].having_paid(use)._replace(claim=mended))

    def after_scoring_claims(self) -> Self:
        players = {}
        for seat, player in self.players.items():
            points = min(player.claim.bid.points, player.claim.successes)
            bonus = player.claim.successes - points + self.players[opponent(seat)].claim.shortfall
            players[seat] = player.gaining(points, bonus, penalty=BOTCH_PENALTY * player.claim.botched)
        return self._replace(players=players)

    def after_opening(self) -> Self:
        uses = {seat: player.claim.bid.use for seat, player in self.players.items()}
        each = 2 if any(amount_of(Charm.EYE, use) for use in uses.values()) else 1
        fights = {seat: each * max(0, self.players[opponent(seat)].score) for seat in SEATS}
        players = {s: self.players[s].gaining(amount_of(Charm.FOUNDATION, uses[s]), fights=fights[s]) for s in SEATS}
        stage = Stage.TURN if any(fights.values()) else Stage.END
        return self._replace(players=players, stage=stage, initiative=2 if fights[2] > fights[1] else 1)

    # The Midgame.

    def after_defend(self) -> Self:
        seat = self.initiative
        return self._with(seat, self.players[seat].gaining(bonus=1))._after_turn(defended=True)

    def after_yield(self) -> Self:
        return self._replace(initiative=opponent(self.initiative))

    def after_attack(self) -> Self:
        seat = self.initiative
        return self._with(seat, self.players[seat].gaining(fights=-1))._replace(stage=Stage.FIGHT)

    def after_spending(self, spends: Mapping[Seat, Spend]) -> Self:
        players = {}
        for seat, spend in spends.items():
            player = self.players[seat].having_paid(spend.use)
            players[seat] = player.gaining(amount_of(Charm.SIDE, spend.use), -spend.dice, penalty=-player.penalty)
        return self._replace(players=players)

    def after_clash(self, attacker: Seat, verdict: Verdict, prize: int = 1) -> Self:
        """Move a fight's points and bonus dice."""
        if not verdict.winner:
            return self
        winner, loser = verdict.winner, opponent(verdict.winner)
        won = self.players[winner].gaining(prize if winner == attacker else 0, verdict.margin)
        return self._replace(players={**self.players, winner: won, loser: self.players[loser].gaining(-1)})

    def after_fight(self, attack: Spend, verdict: Verdict) -> Self:
        """Follows `after_spending`."""
        prize = 1 + amount_of(Charm.TESUJI, attack.use)
        return self.after_clash(self.initiative, verdict, prize)._after_turn(defended=False)

    def after_taunt(self, seat: Seat, verdict: Verdict, use: Use | None = None) -> Self:
        """A taunt by Kuwabara Comment costs its motes, in place of a point and the turn's one taunt."""
        player = self.players[seat]
        paid = self._with(seat, player.having_paid(use) if use else player.gaining(-1)._replace(taunted=True))
        if not verdict.winner:
            return paid
        loser = opponent(verdict.winner)
        return paid._with(loser, paid.players[loser].gaining(penalty=verdict.margin))

    def after_free_charm(self, seat: Seat, use: Use) -> Self:
        player = self.players[seat].having_paid(use)
        if use.charm is Charm.INCITE:
            player = player.gaining(fights=use.amount)._replace(incited=player.incited + use.amount)
        position = self._with(seat, player)._replace(speed=self.speed + amount_of(Charm.SPEED, use))
        if use.charm is not Charm.WEIGHT:
            return position
        seizes = position.weight_holder == seat and self.stage is Stage.TURN
        return position._replace(held_back=False, initiative=seat if seizes else self.initiative)

    def _after_turn(self, *, defended: bool) -> Self:
        mover, holder = self.initiative, self.weight_holder
        held_back = defended and holder == mover
        both_defended = defended and self.last_defender == opponent(mover)
        goes_on = not both_defended and any(player.fights for player in self.players.values())
        return self._replace(
            players={
                s: player._replace(taunted=False) if player.taunted else player for s, player in self.players.items()
            },
            stage=Stage.TURN if goes_on else Stage.END,
            initiative=holder if holder and not held_back else opponent(mover),
            held_back=held_back,
            last_defender=mover if defended else None,
        )

    # The Endgame.

    def after_endgame(self, ends: Mapping[Seat, End], verdict: Verdict) -> Self:
        stake = 1 + sum(amount_of(Charm.WAGER, end.use) for end in ends.values())
        players = {
            seat: player.having_paid(ends[seat].use).gaining(stake * (seat == verdict.winner), -player.bonus)
            for seat, player in self.players.items()
        }
        return self._replace(players=players)

    def winner(self, endgame: Verdict) -> Seat | None:
        """Returns who wins the game, or None for a draw. Follows `after_endgame`."""
        return Verdict.of(self.lead(1)).winner or (endgame.winner if self.tiebreak else None)

    def _with(self, seat: Seat, player: Player) -> Self:
        return self._replace(players={**self.players, seat: player})


def sole_user(charm: Charm, moves: Mapping[Seat, Spend | End]) -> Seat | None:
    """Who wins with no roll. The Charms that do that cancel out when both use them."""
    users = [seat for seat, move in moves.items() if amount_of(charm, move.use)]
    return users[0] if len(users) == 1 else None


def with_ko(verdict: Verdict, spends: Mapping[Seat, Spend]) -> Verdict:
    """Returns a tie if the loser of the fight used Unbeatable Ko Technique."""
    is_saved = verdict.winner and amount_of(ExtraCharm.KO, spends[opponent(verdict.winner)].use)
    return Verdict() if is_saved else verdict
