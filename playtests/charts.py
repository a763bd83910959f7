"""Rates as bars, each with a whisker for its interval."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, floor

from bot.art.canvas import WIDTH, Canvas
from bot.art.png import png
from bot.simulation.estimates import Estimate

GROUND, INK, FAINT, GRID = "#ffffff", "#1f2933", "#616e7c", "#e1e5ea"
ABOVE, BELOW, UNCLEAR = "#7aaee0", "#f2ae72", "#c3cad3"
TEXT, ROW, TOP, FOOT, MARGIN = 22, 38, 68, 52, 20
RIGHT = WIDTH - 100
LETTER = 11
"""Wide enough for an average one."""


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    rates: Mapping[str, Estimate]
    par: float | None = None
    """What an even game would give. A bar then grows from it, and is grey unless its whisker is clear of it."""

    @property
    def path(self) -> str:
        return f"pictures/playtests-{self.name}.png"

    def __str__(self) -> str:
        return f"![{self.title}]({self.path})"

    def draw(self) -> bytes:
        bottom, ticks = TOP + ROW * len(self.rates), self._ticks()
        left = 2 * MARGIN + LETTER * max(map(len, self.rates))
        canvas = Canvas(WIDTH, bottom + FOOT, GROUND)

        def x(rate: float) -> float:
            return left + (RIGHT - left) * (100 * rate - ticks[0]) / (ticks[-1] - ticks[0])

        canvas.text((MARGIN, TOP / 2), self.title, TEXT + 5, INK, "lm")
        for tick in ticks:
            canvas.line([(x(tick / 100), TOP), (x(tick / 100), bottom)], GRID, 2)
            canvas.text((x(tick / 100), bottom + FOOT / 2 - 4), f"{tick}%", TEXT, FAINT)
        for row, (label, rate) in enumerate(self.rates.items()):
            y = TOP + ROW * (row + 0.5)
            start, end = sorted((x(self.par or 0), x(rate.value)))
            canvas.text((MARGIN, y), label, TEXT, INK, "lm")
            canvas.rectangle((start, y - 12, end, y + 12), self._colour(rate))
            canvas.line([(x(rate.low), y), (x(rate.high), y)], INK, 2)
            for limit in rate.low, rate.high:
                canvas.line([(x(limit), y - 5), (x(limit), y + 5)], INK, 2)
            canvas.text((WIDTH - MARGIN, y), f"{rate.value:.0%}", TEXT, INK, "rm")
        if self.par:
            canvas.line([(x(self.par), TOP), (x(self.par), bottom)], FAINT, 2)
        return png(canvas.finish())

    def _ticks(self) -> range:
        """In per cent: at most five round numbers that cover every whisker."""
        ends = [100 * end for rate in self.rates.values() for end in (rate.low, rate.high, self.par or 0)]
        scales = (
            range(floor(min(ends) / step) * step, ceil(max(ends) / step) * step + 1, step)
            for step in (2, 5, 10, 20, 25)
        )
        return next(ticks for ticks in scales if len(ticks) <= 5)

    def _colour(self, rate: Estimate) -> str:
        if self.par is None or rate.low > self.par:
            return ABOVE
        return BELOW if rate.high < self.par else UNCLEAR
