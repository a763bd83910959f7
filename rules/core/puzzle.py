"""Puzzles: positions from played games in which exactly one move wins, and the search that proves it.

`rules.<key>.puzzles`, if there is one, exports a `Miner` as `MINER`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias

from pydantic import BaseModel, JsonValue

from rules.core.catalog import find_game
from rules.core.game import Entry, ViewT
from rules.core.i18n import ENGLISH, using_language
from rules.core.match import Match
from rules.core.names import Seat
from rules.core.options import Options

NOBODY = 0
FEWEST_MOVES = 5
"""With fewer to choose from, three tries would nearly always be enough."""


class Position(Protocol):
    """This is a position of a game for two, with no chance or secret left in it. It never changes."""

    @property
    def mover(self) -> Seat: ...

    def winner(self) -> Seat | None:
        """Returns None while the game goes on, and `NOBODY` for a draw."""

    def moves(self) -> Iterator[tuple[object, "Position"]]:
        """Yields each legal move with its result, the likeliest first.

        Except in a candidate's own position, it may leave out a move that is no better than one that it yields.
        """


class Candidate(NamedTuple):
    """This is a position that may make a puzzle, with the record that leads to it."""

    options: Options
    entries: Sequence[Entry]
    position: Position
    greedy: Sequence[str]
    """The stored forms of the moves that look best at a glance. None of them may be the answer."""


class Puzzle(BaseModel, frozen=True):
    """This holds a position as a record, and all that was proved about it. It is stored, so no release changes it."""

    game: str
    version: int
    level: int
    options: dict[str, JsonValue]
    seed: str
    entries: list[Entry]
    line: list[Entry]
    """The answer, and then best play to the end."""
    greedy: str
    refutations: dict[str, str]
    """The reply that spoils each other move. It is empty if that move ends the game."""

    @property
    def seat(self) -> Seat:
        return self.line[0].seat or NOBODY

    @property
    def answer(self) -> str:
        return self.line[0].text

    def position(self, *then: Entry) -> Match:
        """Returns the game as the solver meets it, or after some more moves."""
        rules = find_game(self.game, self.version)
        with using_language(ENGLISH):
            return Match.replay(rules, rules.options_model.read(self.options), 2, self.seed, [*self.entries, *then])


class Miner(ABC, Generic[ViewT]):
    """A game subclasses this to offer puzzles. Its work is counted, never timed, so that a seed repeats."""

    depths: ClassVar[Mapping[int, int]]
    """For each level that it offers, from 1 on Monday to 7 on Sunday, the most moves that the game can still last."""

    @abstractmethod
    def candidates(self, seed: str, depth: int) -> Iterator[Candidate]:
        """Plays one game for two from the hexadecimal seed, and yields those of its positions that have that depth."""

    @abstractmethod
    def briefing(self, view: ViewT) -> str:
        """Returns what the solver must know that the game's own screen does not say."""


AnyMiner: TypeAlias = Miner[Any]


def wins(position: Position, seat: Seat) -> bool:
    """Returns whether the seat can win against every defence."""
    if (winner := position.winner()) is not None:
        return winner == seat
    results = (wins(after, seat) for _, after in position.moves())
    return any(results) if position.mover == seat else all(results)


def has_one_answer(position: Position, greedy: Collection[str]) -> bool:
    """Returns whether exactly one of several moves wins, and it is not a greedy one."""
    moves = {str(move): after for move, after in position.moves()}
    if len(moves) < FEWEST_MOVES or not greedy or any(wins(moves[move], position.mover) for move in greedy):
        return False
    winning = (move for move, after in moves.items() if move not in greedy and wins(after, position.mover))
    return next(winning, None) is not None and next(winning, None) is None


def best_play(position: Position, seat: Seat) -> list[Entry]:
    """Returns how the seat wins a won position against the longest defence."""
    if position.winner() is not None:
        return []
    if position.mover == seat:
        move, after = next((move, after) for move, after in position.moves() if wins(after, seat))
        return [Entry(seat, str(move)), *best_play(after, seat)]
    return max(
        ([Entry(position.mover, str(move)), *best_play(after, seat)] for move, after in position.moves()), key=len
    )


def refutations(position: Position) -> dict[str, str]:
    """Returns, for each move that does not win, a reply that stops it."""
    seat = position.mover
    return {
        str(move): ""
        if after.winner() is not None
        else next(str(reply) for reply, later in after.moves() if not wins(later, seat))
        for move, after in position.moves()
        if not wins(after, seat)
    }
