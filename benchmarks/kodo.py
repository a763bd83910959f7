"""How long the longest game of Kodo takes to load from its stored moves: `python -m benchmarks.kodo`."""

from random import Random
from statistics import median
from time import process_time

from rules.core.chance import Chance
from rules.core.match import Match
from rules.core.names import Names
from rules.kodo.game import Kodo
from rules.kodo.options import KodoOptions

SPEAKERS = 200
ROUNDS = 5
OPTIONS = KodoOptions(complexity=8)


def longest_game() -> Match:
    match, rng, names = Match(Kodo, OPTIONS, 0, Chance("")), Random(1), Names([])
    while not match.game.outcome:
        seat = (len(match.steps) - 1) % SPEAKERS + 1
        match.play(seat, str(rng.choice(match.game.view(seat).choices())), names)
    return match


def main() -> None:
    entries, times = longest_game().entries, []
    for _ in range(ROUNDS):
        start = process_time()
        Match.replay(Kodo, OPTIONS, 0, "", entries)
        times.append(process_time() - start)
    print(f"Kodo: {len(entries):,} points by {SPEAKERS} speakers replay in {median(times) * 1000:.0f} ms of CPU time")


if __name__ == "__main__":
    main()
