from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import best, by_side, difference, paragraph, percent
from rules.core.game import View
from rules.core.simulation import Player
from rules.elementism.cards import ELEMENTS, Element
from rules.elementism.moves import Declare
from rules.elementism.view import ElementismView, Stage

GAMES = 2000


@dataclass(frozen=True, repr=False)
class Declares:
    """One weakness, or else the scarcest in hand. Ties go by lot, as the computers' own would favour one element."""

    weakness: Element | None = None

    def __repr__(self) -> str:
        return f"declares-{'scarcest' if self.weakness is None else self.weakness}"

    def __call__(self, usual: Player, view: View, rng: Random) -> object:
        assert isinstance(view, ElementismView)
        if view.stage is not Stage.DECLARING:
            return usual(view, rng)
        scarcest = min(rng.sample(ELEMENTS, len(ELEMENTS)), key=view.hand.__getitem__)
        return Declare(scarcest if self.weakness is None else self.weakness)


def each_weakness(seats: int, of_rivals: Element | None = None) -> dict[str, Trial]:
    rivals = [Declares(of_rivals)] * (seats - 1)
    return {
        element.title: Trial("elementism", ("normal",) * seats, GAMES, habits=(Declares(element), *rivals))
        for element in ELEMENTS
    }


PAIR, FOUR, AMONG_AIR = each_weakness(2), each_weakness(4), each_weakness(4, Element.AIR)
BY_HAND = Trial("elementism", ("normal", "normal"), GAMES, habits=(Declares(), Declares()))
EXPERIMENTS = [BY_HAND, *PAIR.values(), *FOUR.values(), *AMONG_AIR.values()]


def answer(results: Results) -> Iterator[Block]:
    pair, four, among_air = (
        {label: results[trial]["share"].rate for label, trial in trials.items()} for trials in (PAIR, FOUR, AMONG_AIR)
    )
    by_hand = results[BY_HAND]["share"].rate
    fixed = by_side(difference(max(pair.values()), by_hand), 0, "can beat", "loses to", "may be as good as")
    earth = difference(among_air["Earth"], max(rate for label, rate in among_air.items() if label != "Earth"))
    advice = by_side(earth, 0, "is wrong", "is right", "is not proved")
    yield "## Which weakness is best in Elementism?"
    yield paragraph(
        f"**A fixed weakness {fixed} choosing the element that you hold least of.** Only Fire has different rules.",
        f"For two players the best fixed weakness is {best(pair)}. For four it is {best(four)}.",
        f"When three rivals choose Air, the best reply is {best(among_air)}.",
        f"The designer's advice against Earth there {advice}: it takes {percent(among_air['Earth'])},",
        f"and the best takes {percent(max(among_air.values()))}. Each share is from {GAMES:,} games.",
    )
    yield Chart("elementism", "Elementism for two: share of points by weakness", pair | {"Scarcest in hand": by_hand})
