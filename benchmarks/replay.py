"""How many stored moves a second the board games replay, set-up included: `python -m benchmarks.replay`."""

from time import process_time
from typing import NamedTuple

from pydantic import JsonValue

from rules.core.catalog import find_computer, find_game
from rules.core.game import AnyGame, Entry
from rules.core.match import Match
from rules.core.options import Options
from rules.core.simulation import play_out

GAMES = 20
ROUNDS = 5


class Stored(NamedTuple):
    rules: type[AnyGame]
    options: Options
    seats: int
    seed: str
    entries: list[Entry]


def played(key: str, seats: int, values: dict[str, JsonValue], games: int) -> list[Stored]:
    """Games between `normal` computer players, which are as long and as crowded as real ones."""
    rules, computer = find_game(key), find_computer(key)
    assert computer
    options, seeds = rules.options_model.read(values), [f"{game:04x}" for game in range(games)]
    return [
        Stored(rules, options, seats, seed, play_out(rules, computer, options, ["normal"] * seats, seed).entries)
        for seed in seeds
    ]


def measure(key: str, seats: int, size: int) -> None:
    records, times = played(key, seats, {"size": size}, GAMES), []
    for _ in range(ROUNDS):
        start = process_time()
        for record in records:
            Match.replay(*record)
        times.append(process_time() - start)
    moves = sum(len(record.entries) for record in records)
    print(f"{key:8} {seats} players, size {size:2}: {moves / sorted(times)[ROUNDS // 2]:7,.0f} moves a second")


def main() -> None:
    for key, seats, size in (("life", 2, 9), ("life", 4, 19), ("othello", 2, 10), ("othello", 2, 19)):
        measure(key, seats, size)


if __name__ == "__main__":
    main()
