"""Looks back over one player's moves in a finished game: how their chances swung, and what cost them most."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from rules.core.catalog import find_computer
from rules.core.chance import Chance
from rules.core.coach import find_coach, good_move
from rules.core.game import AGREED_END, AnyGame, Entry
from rules.core.match import RESIGN, TIMEOUT, Match
from rules.core.names import Names, Seat
from rules.core.options import Options
from rules.core.playouts import played_out_chances, share_of_win

MOST_MOVES = 100
"""Of a player who made more, only the last are judged."""
MOST_MISTAKES = 3
MISTAKE = 0.05
BAD_LUCK = 0.15
"""These two are the smallest falls in a player's chances that are worth telling."""
PLAYOUT_EFFORT = 40_000
"""Counted in moves played, for the whole review of a game with no coach."""


class Judged(NamedTuple):
    """This holds one move, and its player's chances as they could be known then."""

    step: int
    """Its number in the record."""
    played: str
    better: str
    before: float
    """With the better move, which is the one played if none is better."""
    after: float
    is_gamble: bool
    """Whether what followed also hung on a draw, or on a choice that others made in secret."""

    @property
    def cost(self) -> float:
        return self.before - self.after


class Setback(NamedTuple):
    """This is a fall in the chances between one of the player's moves and their next, or the end."""

    move: Judged
    left: float

    @property
    def size(self) -> float:
        return self.move.after - self.left


@dataclass(frozen=True, slots=True)
class Review:
    """This holds a player's judged moves, in order, and says which of them mattered."""

    moves: tuple[Judged, ...]
    result: float
    """Their share of the win."""
    has_won: bool
    is_played_out: bool
    """False if they resigned, or if the game was stopped."""
    is_whole: bool
    """False if their earliest moves were left out."""

    def mistakes(self) -> list[Judged]:
        """The costliest first. A last move that won is not second-guessed."""
        moves = self.moves[:-1] if self.has_won else self.moves
        return sorted((move for move in moves if move.cost >= MISTAKE), key=lambda move: -move.cost)[:MOST_MISTAKES]

    def bad_luck(self) -> Setback | None:
        """The worst fall that followed a sound gamble."""
        falls = [Setback(move, following.before) for move, following in pairwise(self.moves)]
        if self.moves and self.is_played_out and not self.has_won:
            falls.append(Setback(self.moves[-1], self.result))
        unlucky = [fall for fall in falls if fall.move.is_gamble and fall.move.cost < MISTAKE and fall.size >= BAD_LUCK]
        return max(unlucky, key=lambda fall: fall.size, default=None)

    @property
    def is_lost_to_luck(self) -> bool:
        """Whether they made no mistake, and one piece of bad luck cost more than all their small slips together."""
        luck = self.bad_luck()
        return bool(luck and not (self.result or self.mistakes()) and luck.size > sum(move.cost for move in self.moves))


def review(
    rules: type[AnyGame], options: Options, seats: int, seed: str, entries: Sequence[Entry], seat: Seat, label: str
) -> Review:
    """Replays a finished game of a kind that computers play. The same arguments give the same review.

    `seed` only replays the game. The judging draws on `label`, which must say nothing of the seed.
    """
    steps = _steps_chosen(Match(rules, options, seats, Chance(seed)), entries, seat)
    judged, moves, match = set(steps[-MOST_MOVES:]), [], Match(rules, options, seats, Chance(seed))
    names = Names.numbered(seats)
    for step, entry in enumerate(entries, 1):
        if step in judged:
            moves.append(
                _judge(match.game, seat, step, entry.text, advice_seed(label, match), PLAYOUT_EFFORT // len(judged))
            )
        match.apply(entry, names)
    outcome = match.game.outcome
    assert outcome, "only a finished game is reviewed"
    gave_up = any(by == seat and text.removeprefix(TIMEOUT) == RESIGN for by, text in entries)
    is_played_out = not (gave_up or outcome.is_abandoned or outcome.reason == AGREED_END)
    result = 0 if gave_up else share_of_win(match.game, seat)
    return Review(tuple(moves), result, seat in outcome.winners, is_played_out, len(steps) <= MOST_MOVES)


def advice_seed(label: str, match: Match) -> str:
    """For `good_move`, so that a review finds no fault with a hint that was followed."""
    return f"{label} {match.game.decision - match.decisions_undone}"


def _steps_chosen(match: Match, entries: Sequence[Entry], seat: Seat) -> list[int]:
    """The moves that the player was asked for and made themselves, without any secret one that they then changed."""
    steps: list[int] = []
    names = Names.numbered(len(match.game.seats))
    for step, entry in enumerate(entries, 1):
        game = match.game
        is_asked = game.conversational or seat in game.asked
        if entry.seat == seat and is_asked and entry.text != RESIGN and not entry.text.startswith(TIMEOUT):
            steps[len(steps) - (seat in game.sealed) :] = [step]
        match.apply(entry, names)
    return steps


def _judge(game: AnyGame, seat: Seat, step: int, played: str, seed: str, effort: int) -> Judged:
    view, names = game.view(seat), Names.numbered(len(game.seats))
    texts = list(dict.fromkeys([played, good_move(game.key, view, seed)]))
    rng = Random(f"weighing {seed}")
    if coach := find_coach(game.key):
        chances = coach.chances(view, seat, [game.parse(seat, text, names) for text in texts], rng)
    else:
        computer = find_computer(game.key)
        assert computer
        chances = played_out_chances(game, computer, seat, texts, rng, effort)
    best = chances.index(max(chances))
    return Judged(step, played, texts[best], chances[best], chances[0], game.uses_chance or len(game.asked) > 1)
