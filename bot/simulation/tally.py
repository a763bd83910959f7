"""Who won a series of games, by player and by seat."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.events import Outcome
from rules.core.names import Seat
from rules.core.simulation import Series, rotated


class Result(NamedTuple):
    """This says how one game of a series ended."""

    number: int
    outcome: Outcome
    moves: int
    record: str | None


def result_of(series: Series, number: int, *, with_record: bool = False) -> Result:
    match = series.play(number)
    assert match.game.outcome
    record = series.record(number, match).write() if with_record else None
    return Result(number, match.game.outcome, len(match.entries), record)


def points_of(seat: Seat, outcome: Outcome, seats: int) -> float:
    """Each game is worth one point, split among its winners, or among everybody in a draw."""
    return (seat in outcome.winners) / len(outcome.winners) if outcome.winners else 1 / seats


@dataclass(slots=True)
class Standing:
    """This counts the wins and points of one player or one seat in a series."""

    wins: int = 0
    """Joint wins too."""
    points: float = 0


class Tally:
    """This adds up the results of a series, by player and by seat."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.players = [Standing() for _ in series.levels]
        self.seats = [Standing() for _ in series.levels]
        self.draws = 0
        self.lengths: list[int] = []
        self.endings: Counter[str] = Counter()

    @property
    def games(self) -> int:
        return len(self.lengths)

    def add(self, result: Result) -> None:
        self.draws += not result.outcome.winners
        self.lengths.append(result.moves)
        self.endings[result.outcome.reason] += 1
        for seat, player in enumerate(rotated(self.players, result.number), 1):
            for standing in self.seats[seat - 1], player:
                standing.wins += seat in result.outcome.winners
                standing.points += points_of(seat, result.outcome, len(self.seats))
