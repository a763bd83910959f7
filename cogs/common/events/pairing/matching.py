"""Finds the best set of pairs, by maximum-weight matching."""

from collections.abc import Callable
from itertools import combinations


def cheapest_pairs(count: int, cost: Callable[[int, int], int | None]) -> list[tuple[int, int]]:
    """Pair as many of `range(count)` as can be, at the least total cost. A cost of None forbids a pair.

    The lower number comes first, both in a call of `cost` and in the answer.
    """
    import rustworkx  # It brings NumPy, which a bot that runs no event need not load.

    costs = [(a, b, price) for a, b in combinations(range(count), 2) if (price := cost(a, b)) is not None]
    ceiling = 1 + max((price for _, _, price in costs), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(a, b, ceiling - price) for a, b, price in costs])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)
