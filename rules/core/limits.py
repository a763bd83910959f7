"""How much a record may hold. It may come from a stranger, and must not take much time or memory to refuse."""

from typing import TypeVar

ValueT = TypeVar("ValueT")

MOST_PLAYERS = 100
MOST_MOVES = 30_000
"""The longest game of Psychological War, with twelve players, has fewer than half as many."""
MOST_OPTION_CHANGES = 100
"""Each makes a game check its options again, and perhaps its whole history."""
MOST_MOVES_REPLAYED = 5_000
"""By all of a game's undos, each of which plays it again from the start. It holds for live tables too."""
MOST_OPTION_VALUES = 1_000
DEEPEST_OPTION = 10
MOST_STREAMS = 100
MOST_DRAWS = 10_000
LONGEST_NAME = 100
LONGEST_TEXT = 4_000
"""As long as Discord's longest message."""
LONGEST_SEED = 1_024


def bounded_options(options: ValueT) -> ValueT:
    """Returns the parsed JSON as it is. Raises `ValueError` if it holds too much."""
    level: list[object] = [options]
    count = 0
    for _ in range(DEEPEST_OPTION + 1):
        inner: list[object] = []
        for value in level:
            if isinstance(value, list | dict):
                if (count := count + len(value)) > MOST_OPTION_VALUES:
                    raise ValueError(f"they hold more than the limit of {MOST_OPTION_VALUES:,} values")
                inner += [*value, *value.values()] if isinstance(value, dict) else value
            elif isinstance(value, str) and len(value) > LONGEST_TEXT:
                raise ValueError(f"a text in them is longer than the limit of {LONGEST_TEXT:,} characters")
        level = inner
    if level:
        raise ValueError(f"they are nested deeper than the limit of {DEEPEST_OPTION} levels")
    return options
