"""Figures from a sample, each with its 95% interval."""

import statistics
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from pydantic import JsonValue

Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """This is a figure measured from a sample, with the ends of its 95% interval."""

    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, JsonValue]:
        return {name: round(part, 4) for name, part in self._asdict().items()}

    def as_percent(self) -> str:
        return f"{self.value:.1%} ({self.low * 100:.1f}–{self.high * 100:.1f})"

    def as_number(self) -> str:
        return f"{self.value:z,.1f} ({self.low:z,.1f} to {self.high:z,.1f})"


def proportion(count: float, trials: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. Where halves are counted, it errs on the wide side.

    >>> proportion(81, 263).as_percent()
    '30.8% (25.5–36.6)'
    """
    centre = (count + Z**2 / 2) / (trials + Z**2)
    reach = Z * sqrt(max(0, count * (trials - count)) / trials + Z**2 / 4) / (trials + Z**2)
    return Estimate(count / trials, max(0, centre - reach), min(1, centre + reach))


def median(values: Sequence[float], games: int) -> Estimate:
    """The players of one game move about equally often, so the interval counts each game only once."""
    ranked = sorted(values)
    cut = max(0, int(len(ranked) * (1 - Z / sqrt(games)) / 2))
    return Estimate(statistics.median(ranked), ranked[cut], ranked[-1 - cut])


def mean(sample: Sequence[float]) -> Estimate:
    return mean_from_sums(len(sample), sum(sample), sum(value * value for value in sample))


def mean_from_sums(size: int, total: float, squares: float) -> Estimate:
    centre = total / size
    reach = Z * sqrt(max(0, squares - total * centre) / (size - 1) / size) if size > 1 else 0
    return Estimate(centre, centre - reach, centre + reach)
