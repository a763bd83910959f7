"""Mines each day's puzzle, with the date as the seed."""

from datetime import date
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec

from rules.core.catalog import built_in_keys, find_game
from rules.core.puzzle import AnyMiner, Puzzle, best_play, has_one_answer, refutations

HARDEST = 7
MOST_GAMES = 1000
"""Played for one level before an easier one is tried. A usual puzzle takes fewer than a hundred."""


@cache
def miners() -> dict[str, AnyMiner]:
    """Returns the miner of each game that has one, by the game's key."""
    modules = {key: f"rules.{key}.puzzles" for key in built_in_keys()}
    return {key: import_module(module).MINER for key, module in modules.items() if find_spec(module)}


def mine(day: date) -> Puzzle:
    """Returns the day's puzzle, which is harder as the week goes on. It can take seconds."""
    for level in range(day.isoweekday(), 0, -1):
        for key, miner in miners().items():
            if level in miner.depths and (puzzle := _first_found(key, level, day)):
                return puzzle
    raise LookupError(f"No game gave a puzzle for {day}.")


def _first_found(key: str, level: int, day: date) -> Puzzle | None:
    miner = miners()[key]
    for number in range(MOST_GAMES):
        seed = sha256(f"puzzle {day} {number}".encode()).hexdigest()
        for options, entries, position, greedy in miner.candidates(seed, miner.depths[level]):
            if has_one_answer(position, greedy):
                return Puzzle(
                    game=key,
                    version=find_game(key).version,
                    level=level,
                    options=options.values(),
                    seed=seed,
                    entries=list(entries),
                    line=best_play(position, position.mover),
                    greedy=greedy[0],
                    refutations=refutations(position),
                )
    return None
