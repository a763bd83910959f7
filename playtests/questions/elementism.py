from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import best, by_side, difference, paragraph, table
from rules.core.game import View
from rules.core.simulation import Player
from rules.elementism.cards import ELEMENTS, Element
from rules.elementism.moves import Declare
from rules.elementism.view import ElementismView, Stage

GAMES = 2000


@dataclass(frozen=True, repr=False)
class Declares:
    weakness: Element

    def __repr__(self) -> str:
        return f"declares-{self.weakness}"

    def __call__(self, usual: Player, view: View, rng: Random) -> object:
        assert isinstance(view, ElementismView)
        return Declare(self.weakness) if view.stage is Stage.DECLARING else usual(view, rng)


def each_weakness(seats: int, rivals: tuple[Declares, ...] = ()) -> dict[str, Trial]:
    return {
        element.title: Trial("elementism", ("normal",) * seats, GAMES, habits=(Declares(element), *rivals))
        for element in ELEMENTS
    }


PAIR, FOUR, AMONG_AIR = each_weakness(2), each_weakness(4), each_weakness(4, (Declares(Element.AIR),) * 3)
EXPERIMENTS = [*PAIR.values(), *FOUR.values(), *AMONG_AIR.values()]


def answer(results: Results) -> Iterator[Block]:
    pair, four, among_air = (
        {label: results[trial]["share"].rate for label, trial in trials.items()} for trials in (PAIR, FOUR, AMONG_AIR)
    )
    top = max(pair.values())
    by_hand = by_side(top, 1 / 2, "better than", "worse than", "not clearly different from")
    earth = difference(among_air["Earth"], max(rate for label, rate in among_air.items() if label != "Earth"))
    advice = by_side(earth, 0, "is contradicted", "holds", "is neither borne out nor contradicted")
    yield "## Which weakness is best in Elementism?"
    yield paragraph(
        "One player always declares the same weakness, against rivals who choose by the hand that they were dealt.",
        f"**For two players the best is {best(pair)}.** For four it is {best(four)}.",
        f"With two, always declaring even the best of them is {by_hand} choosing by one's hand.",
    )
    yield Chart("elementism", "Elementism for two: share of points by weakness", pair, par=1 / 2)
    yield table(
        ["Weakness", "Two players", "Four players", "Four, the others all weak to Air"],
        ([label, *(rates[label].as_percent() for rates in (pair, four, among_air))] for label in pair),
    )
    yield paragraph(
        f"Each figure is a share of points over {GAMES:,} games between `normal`s.",
        f"When the others have all chosen Air, the best reply is {best(among_air)}.",
        f"The designer's advice, not to choose Earth then, {advice}.",
    )
