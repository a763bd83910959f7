"""How long a board takes to draw and encode, and how large its PNG is: `python -m benchmarks.pictures`."""

from collections.abc import Callable, Iterator
from statistics import median
from time import process_time
from typing import TypeVar

from pydantic import JsonValue

from benchmarks.replay import played
from cogs.life import picture as life
from cogs.othello import picture as othello
from rules.core.chance import Chance
from rules.core.game import View
from rules.core.match import Match
from rules.core.names import Names

ViewT = TypeVar("ViewT", bound=View)

GAMES = 3
THEMES = ("stars", "undead", "sheep")


def positions(key: str, seats: int, values: dict[str, JsonValue]) -> Iterator[Match]:
    """One match after another, after each of its moves."""
    for record in played(key, seats, values, GAMES):
        match = Match(record.rules, record.options, seats, Chance(record.seed))
        for entry in record.entries:
            match.apply(entry, Names.numbered(seats))
            yield match


def measure(key: str, draw: Callable[[ViewT], bytes], seats: int, **values: JsonValue) -> None:
    views = [match.game.view(None) for match in positions(key, seats, values)]
    largest = max(len(draw(view)) for view in views)
    times = []
    for view in views:
        start = process_time()
        draw(view)
        times.append(process_time() - start)
    table = ", ".join([f"{seats} players", *(f"{option} {value}" for option, value in values.items())])
    print(f"{key:8} {table:34} median {median(times) * 1000:4.1f} ms   largest {largest / 1000:4.1f} KB")


def main() -> None:
    for seats, size in ((2, 8), (2, 9), (4, 13), (4, 19)):
        measure("life", life.draw, seats, size=size, turns=25)
    for size in (8, 10, 19):
        for theme in THEMES:
            measure("othello", othello.draw, 2, size=size, theme=theme)
    measure("othello", othello.draw, 2, theme="sheep", sets=True, counting=True)
    measure("othello", othello.draw, 2, theme="sheep", sets=True, no_edge=True)


if __name__ == "__main__":
    main()
