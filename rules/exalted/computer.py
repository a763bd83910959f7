"""Three ways to play Exalted Go.

`easy` follows rules of thumb: it bids about what its dice should make, attacks while it can, spends some of its bonus
dice, and now and then tries a Charm. `normal` looks one roll ahead with exact odds and weighs the positions that may
follow, supposing that its opponent uses no Charm, and makes no free moves. `hard` also weighs every free move and its
opponent's Charms, and mixes its secret choices so that they cannot be outguessed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import TypeVar

from rules.core.computer import Computer, own_seat
from rules.core.duel import SEATS, opponent
from rules.core.names import Seat
from rules.exalted.charms import OPTIMISM_REACH, Charm, ExtraCharm, Use, amount_of
from rules.exalted.judgement import DIE_MEAN, chances, expected, prospects, verdicts
from rules.exalted.limits import free_moves, objection, timings, uses
from rules.exalted.moves import (
    HIGHEST_BID,
    Attack,
    Bid,
    Defend,
    End,
    Free,
    Heaven,
    Incite,
    Kuwabara,
    Move,
    Secret,
    Slam,
    Spend,
    Taunt,
    Turn,
)
from rules.exalted.position import Claim, Position, Stage, Verdict, sole_user, with_ko
from rules.exalted.view import ExaltedView

MoveT = TypeVar("MoveT", Spend, End)

EASY_CHARM_CHANCE = 0.4
UNLIKELY = 0.01
SLIP_CHANCE = 0.15
"""That the opponent chooses at random. Without it, all moves would look alike in a game that best play has lost."""
REHEARSALS = 200
WORTH_A_FREE_MOVE = 0.002


class ExaltedComputer(Computer[ExaltedView]):
    """This plays Exalted Go at each of the three levels."""

    def easy(self, view: ExaltedView, rng: Random) -> Move:
        position, seat = view.position, own_seat(view.seat)
        player, within_means = position.players[seat], _charms(position, seat)
        use = rng.choice(within_means) if rng.random() < EASY_CHARM_CHANCE else None
        match position.stage:
            case Stage.BID:
                return Bid(min(HIGHEST_BID, max(1, _usual_bid(position, seat) + rng.randint(-1, 1))), use)
            case Stage.SHORTFALL:
                return Heaven(use.amount if use else 0)
            case Stage.TURN:
                return Defend() if objection(position, seat, Attack()) else Attack()
            case Stage.FIGHT:
                return Spend(rng.randint(player.bonus // 2, player.bonus), use)
            case Stage.END:
                return End(use)

    def normal(self, view: ExaltedView, rng: Random) -> Move:
        return LookAhead(view.position, own_seat(view.seat), wary=False).choose(rng)

    def hard(self, view: ExaltedView, rng: Random) -> Move:
        return LookAhead(view.position, own_seat(view.seat), wary=True).choose(rng)


class LookAhead:
    """This chooses a move by looking one roll ahead. Every worth here is this seat's share of the win."""

    def __init__(self, position: Position, seat: Seat, *, wary: bool) -> None:
        self.position, self.seat, self.wary = position, seat, wary

    def choose(self, rng: Random) -> Move:
        position, seat = self.position, self.seat
        match position.stage:
            case Stage.BID:
                usual = _usual_bid(position, seat)
                bids = [Bid(points) for points in range(max(1, usual - 3), min(HIGHEST_BID, usual + 3) + 1)]
                points = max(bids, key=self._worth_of_bid).points
                bids = [bid for use in _charms(position, seat) for bid in _bids_with(use, points)]
                return max(bids, key=self._worth_of_bid)
            case Stage.SHORTFALL:
                use = max(_charms(position, seat), key=lambda use: self._settled(position.after_buying(seat, use)))
                return Heaven(use.amount if use else 0)
            case Stage.TURN:
                return self._free_move() or self._turn()
            case Stage.FIGHT:
                return self._mixed({each: self._spends(position, each) for each in SEATS}, self._fought, rng)
            case Stage.END:
                return self._mixed(self._ends(), self._ended, rng)

    def worth(self, move: Secret | Turn) -> float:
        """Of any legal decision, against an opponent who chooses well."""
        position, seat = self.position, self.seat
        match move:
            case Bid():
                return self._worth_of_bid(move)
            case Heaven():
                return self._settled(position.after_buying(seat, move.use))
            case Spend():
                return self._against_mixture(move, {each: self._spends(position, each) for each in SEATS}, self._fought)
            case End():
                return self._against_mixture(move, self._ends(), self._ended)
            case Attack():
                return self._worth_of_attack(position)
            case Defend():
                return self._worth_of_defence()
        return prospects(position.after_yield(), seat)

    def gain_from(self, move: Free) -> float:
        return self._worth_of_free_move(move) - prospects(self.position, self.seat)

    def _ends(self) -> dict[Seat, list[End]]:
        return {each: [End(use) for use in self._feared(self.position, each)] for each in SEATS}

    def _against_mixture(
        self,
        move: MoveT,
        moves: Mapping[Seat, Sequence[MoveT]],
        worth: Callable[[Position, Mapping[Seat, MoveT]], float],
    ) -> float:
        table = self._table(self.position, moves, worth)
        [row] = self._table(self.position, {**moves, self.seat: [move]}, worth)
        theirs, _ = _solve([[1 - each for each in column] for column in zip(*table, strict=True)])
        return fmean(row, theirs)

    def _feared(self, position: Position, seat: Seat) -> list[Use | None]:
        return _charms(position, seat) if self.wary or seat == self.seat else [None]

    def _worth_of_bid(self, bid: Bid) -> float:
        other = opponent(self.seat)
        usual = _usual_bid(self.position, other)
        worth = 0.0
        for successes, chance in enumerate(chances(self.position.players[self.seat].sheet.opening_dice)):
            for theirs in (usual - 1, usual + 1) if chance > UNLIKELY else ():
                claims = {self.seat: Claim(bid, successes, not successes), other: Claim(Bid(usual), theirs)}
                worth += chance / 2 * self._settled(self.position.after_bids(claims))
        return worth

    def _settled(self, position: Position) -> float:
        """Of an Opening in which no more successes will be bought."""
        outcomes = [(1.0, position.after_scoring_claims())]
        for seat, player in position.players.items():
            if amount_of(Charm.EAGER, player.claim.bid.use):
                odds = verdicts(*(position.players[each].sheet.pool for each in SEATS))
                outcomes = [(p * q, before.after_clash(seat, verdict)) for p, before in outcomes for q, verdict in odds]
        return expected(((chance, outcome.after_opening()) for chance, outcome in outcomes), self.seat)

    def _turn(self) -> Move:
        if objection(self.position, self.seat, Attack()):
            return Defend()
        return Attack() if self._worth_of_attack(self.position) >= self._worth_of_defence() else Defend()

    def _worth_of_defence(self) -> float:
        """Looks on to the opponent's answer, which may be to close the Midgame."""
        position = self.position.after_defend()
        if position.stage is Stage.END:
            return prospects(position, self.seat)
        worth = prospects(position.after_defend(), self.seat)
        cannot_attack = objection(position, position.initiative, Attack())
        return worth if cannot_attack else min(worth, self._worth_of_attack(position))

    def _worth_of_attack(self, before: Position) -> float:
        position = before.after_attack()
        spends = {
            seat: [Spend(position.players[seat].bonus, use) for use in self._feared(position, seat)] for seat in SEATS
        }
        return _solve(self._table(position, spends, self._fought))[1]

    def _free_move(self) -> Free | None:
        if not self.wary:
            return None
        position = self.position
        moves = [move for move in free_moves(position, self.seat) if not isinstance(move, Incite)]
        worths = {move: self._worth_of_free_move(move) for move in moves}
        best = max(worths, key=worths.__getitem__, default=None)
        if best and worths[best] > prospects(position, self.seat) + WORTH_A_FREE_MOVE:
            return best
        # A fight costs no more later, so buy one only when it is needed.
        player = position.players[self.seat]
        if player.fights or position.held_back or objection(position, self.seat, Incite()):
            return None
        sizes = [move for move in free_moves(position, self.seat) if isinstance(move, Incite)]
        incite = max(sizes, key=self._worth_of_free_move) if player.single_use else Incite()
        attack = self._worth_of_attack(position.after_free_charm(self.seat, incite.use))
        return incite if attack > self._worth_of_defence() else None

    def _worth_of_free_move(self, move: Free) -> float:
        position, seat = self.position, self.seat
        if isinstance(move, Taunt | Kuwabara):
            odds = verdicts(*position.taunt_dice(seat, move.use).values())
            return expected(((chance, position.after_taunt(seat, verdict, move.use)) for chance, verdict in odds), seat)
        outright = chances(position.dice_against_slam(seat))[0] if isinstance(move, Slam) else 0
        return outright + (1 - outright) * prospects(position.after_free_charm(seat, move.use), seat)

    def _spends(self, position: Position, seat: Seat) -> list[Spend]:
        bonus = position.players[seat].bonus
        amounts = sorted({0, bonus // 2, bonus}) if self.wary or seat == self.seat else [bonus]
        return [Spend(dice, use) for use in self._feared(position, seat) for dice in amounts]

    def _fought(self, position: Position, spends: Mapping[Seat, Spend]) -> float:
        spent, attack = position.after_spending(spends), spends[position.initiative]
        odds = _odds(sole_user(Charm.HAND, spends), *position.dice_in_fight(spends).values())
        outcomes = ((chance, spent.after_fight(attack, with_ko(verdict, spends))) for chance, verdict in odds)
        return expected(outcomes, self.seat)

    def _ended(self, position: Position, ends: Mapping[Seat, End]) -> float:
        odds = _odds(sole_user(Charm.PATH, ends), *(position.endgame_dice(seat, ends[seat]) for seat in SEATS))
        winners = ((chance, position.after_endgame(ends, verdict).winner(verdict)) for chance, verdict in odds)
        return sum(chance * (winner == self.seat if winner else 0.5) for chance, winner in winners)

    def _table(
        self,
        position: Position,
        moves: Mapping[Seat, Sequence[MoveT]],
        worth: Callable[[Position, Mapping[Seat, MoveT]], float],
    ) -> list[list[float]]:
        other = opponent(self.seat)
        rows = [[worth(position, {self.seat: a, other: b}) for b in moves[other]] for a in moves[self.seat]]
        slips = [SLIP_CHANCE * sum(row) / len(row) for row in rows]
        return [[(1 - SLIP_CHANCE) * each + slip for each in row] for row, slip in zip(rows, slips, strict=True)]

    def _mixed(
        self,
        moves: Mapping[Seat, Sequence[MoveT]],
        worth: Callable[[Position, Mapping[Seat, MoveT]], float],
        rng: Random,
    ) -> MoveT:
        return rng.choices(moves[self.seat], _solve(self._table(self.position, moves, worth))[0])[0]


def _solve(table: list[list[float]]) -> tuple[list[int], float]:
    """How often to choose each row against an opponent who chooses the column, and what that is worth.

    Each side in turn makes its best answer to all that the other has done so far (fictitious play).
    """
    columns = list(zip(*table, strict=True))
    mine, theirs, chosen = [sum(row) / len(row) for row in table], [0.0] * len(columns), [0] * len(table)
    for rehearsal in range(REHEARSALS):
        row = mine.index(max(mine))
        # The first answers are to guesses, so they are left out.
        chosen[row] += rehearsal >= REHEARSALS // 4
        theirs = [total + worth for total, worth in zip(theirs, table[row], strict=True)]
        mine = [total + worth for total, worth in zip(mine, columns[theirs.index(min(theirs))], strict=True)]
    return chosen, (max(mine) / (REHEARSALS + 1) + min(theirs) / REHEARSALS) / 2


def _usual_bid(position: Position, seat: Seat) -> int:
    return min(HIGHEST_BID, max(1, round(DIE_MEAN * position.players[seat].sheet.opening_dice)))


def _bids_with(use: Use | None, points: int) -> list[Bid]:
    """`points` is the best bid with no Charm. Only Optimistic Confidence Stance calls for a bolder one."""
    boldest = min(HIGHEST_BID, points + OPTIMISM_REACH * amount_of(ExtraCharm.OPTIMISM, use))
    return [Bid(each, use) for each in range(points, boldest + 1)]


def _odds(sure_winner: Seat | None, *dice: int) -> Sequence[tuple[float, Verdict]]:
    return [(1.0, Verdict(sure_winner))] if sure_winner else verdicts(*dice)


def _charms(position: Position, seat: Seat) -> list[Use | None]:
    """No Charm, and a few sizes of each that could go with the decision in hand."""
    return [None, *_thinned(uses(position.players[seat], timings(position, seat)))]


def _thinned(every: list[Use]) -> Iterator[Use]:
    most = {use.charm: use.amount for use in every}
    return (use for use in every if use.amount in (1, 2, most[use.charm] // 2, most[use.charm]))


COMPUTER = ExaltedComputer()
