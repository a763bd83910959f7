"""Tables, and words that follow from figures."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from math import hypot

from bot.simulation.estimates import Estimate
from rules.core.words import listed

LINE = 120


def paragraph(*sentences: str) -> str:
    return textwrap.fill(" ".join(filter(None, sentences)), LINE, break_long_words=False, break_on_hyphens=False)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [headings, ["---"] * len(headings), *rows])


def difference(first: Estimate, second: Estimate) -> Estimate:
    """First less second, by Newcombe's method."""
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def by_side(estimate: Estimate, par: float, above: str, below: str, unclear: str) -> str:
    """Takes a side only if the whole interval does."""
    return above if estimate.low > par else below if estimate.high < par else unclear


def change(new: Estimate, old: Estimate, what: str) -> str:
    """
    >>> change(Estimate(0.4, 0.37, 0.43), Estimate(0.6, 0.56, 0.64), "draws")
    'lowers draws by 20 percentage points (15–25)'
    """
    gap = difference(new, old)
    low, size, high = sorted(100 * abs(figure) for figure in gap)
    amount = f"{what} by {size:.0f} percentage points ({low:.0f}–{high:.0f})"
    return by_side(gap, 0, f"raises {amount}", f"lowers {amount}", f"makes no clear difference to {what}")


def leaders(rates: Mapping[str, Estimate]) -> list[str]:
    """The highest, and then all that cannot be told from it."""
    ranked = sorted(rates, key=lambda label: -rates[label].value)
    return [label for label in ranked if difference(rates[ranked[0]], rates[label]).low <= 0]


def best(rates: Mapping[str, Estimate]) -> str:
    """What ends the sentence "The best is …"."""
    top, *close = leaders(rates)
    if len(close) + 1 == len(rates):
        return "not clear: none can be told from the rest"
    return f"{top}, though {listed(close)} may be as good" if close else f"clearly {top}"
