"""How much processor time a review takes, for usual games of each kind: `python -m benchmarks.review`."""

from statistics import median
from time import process_time

from benchmarks.replay import played
from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.review import review
from rules.core.rulesets import ruleset_names

GAMES = 2


def measure(key: str, seats: int, ruleset: str) -> None:
    times, moves = [], []
    for record in played(key, seats, dict(find_game(key).rulesets.get(ruleset, {})), GAMES):
        start = process_time()
        moves.append(len(review(*record, 1, "benchmark").moves))
        times.append(process_time() - start)
    figures = f"{median(times):4.1f} s for {median(moves):3} moves, and at most {max(times):4.1f} s"
    print(f"{key:10} {ruleset:8} {seats} players: {figures}")


def main() -> None:
    for key in filter(find_computer, game_keys()):
        rules = find_game(key)
        for ruleset in ruleset_names(rules):
            for seats in sorted({2, min(4, rules.most_seats)}):
                measure(key, seats, ruleset)


if __name__ == "__main__":
    main()
