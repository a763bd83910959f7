"""Tables, and words that follow from figures."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from math import hypot

from bot.simulation.estimates import Estimate
from rules.core.words import listed

_WRAPPER = textwrap.TextWrapper(width=118, break_long_words=False, break_on_hyphens=False)


def paragraph(*sentences: str) -> str:
    return _WRAPPER.fill(" ".join(filter(None, sentences)))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(_WRAPPER.fill(f"- {item}").replace("\n", "\n  ") for item in items)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [headings, ["---"] * len(headings), *rows])


def percent(rate: Estimate) -> str:
    """Whole numbers, since few intervals are narrow enough for more.

    >>> percent(Estimate(0.308, 0.254, 0.366))
    '31% (25–37)'
    """
    return f"{rate.value:.0%} ({100 * rate.low:.0f}–{100 * rate.high:.0f})"


def difference(first: Estimate, second: Estimate) -> Estimate:
    """First less second, by Newcombe's method."""
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def by_side(estimate: Estimate, par: float, above: str, below: str, unclear: str) -> str:
    """Takes a side only if the whole interval does."""
    return above if estimate.low > par else below if estimate.high < par else unclear


def change(pairs: Mapping[str, tuple[Estimate, Estimate]]) -> str:
    """What happens to each rate, given as its new and its old value.

    >>> change({"draws": (Estimate(0.4, 0.37, 0.43), Estimate(0.6, 0.56, 0.64))})
    'lowers draws by 20 percentage points (15–25)'
    """
    clear, unclear = [], []
    for what, (new, old) in pairs.items():
        gap = difference(new, old)
        low, size, high = sorted(100 * abs(figure) for figure in gap)
        if verb := by_side(gap, 0, "raises", "lowers", ""):
            clear.append(f"{verb} {what} by {size:.0f} percentage points ({low:.0f}–{high:.0f})")
        else:
            unclear.append(what)
    return ", and ".join(clear + [f"makes no clear difference to {listed(unclear, 'or')}"] * bool(unclear))


def leaders(rates: Mapping[str, Estimate]) -> list[str]:
    """The highest, and then all that cannot be told from it."""
    ranked = sorted(rates, key=lambda label: -rates[label].value)
    return [label for label in ranked if difference(rates[ranked[0]], rates[label]).low <= 0]


def best(rates: Mapping[str, Estimate]) -> str:
    """What ends the sentence "The best is …"."""
    top, *close = leaders(rates)
    if len(close) + 1 == len(rates):
        return "not clear"
    return f"{top}, though {listed(close)} may be as good" if close else f"clearly {top}"
