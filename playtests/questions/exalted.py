from collections.abc import Iterator

from pydantic import JsonValue

from bot.simulation.estimates import Estimate
from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import best, by_side, change, leaders, paragraph, percent
from rules.core.match import Match
from rules.core.words import listed
from rules.exalted.charms import Charm
from rules.exalted.sheet import Sheet

STONES = 6


def mortals(subject: dict[str, JsonValue], rival: dict[str, JsonValue]) -> Trial:
    return Trial("exalted", ("normal", "normal"), 500, {"charms": False}, by_player={"sheets": (subject, rival)})


def against_a_mortal(subject: dict[str, JsonValue]) -> Trial:
    return Trial("exalted", ("hard", "hard"), 200, by_player={"sheets": (subject, {"charms": []})})


def charms_used(match: Match) -> dict[str, float]:
    words = {word for _, text in match.entries if text != "heaven 0" for word in text.split()}
    return {charm.value: charm.value in words for charm in Charm}


HIKARU: dict[str, JsonValue] = {"intelligence": 3, "go": 4}
SAI: dict[str, JsonValue] = {"intelligence": 5, "go": 8}
BY_STONES = {stones: mortals({"handicap": stones}, {}) for stones in (3, STONES, 9)}
ONE_DIE = mortals({"go": Sheet().go + 1}, {})
EXAMPLE = mortals(HIKARU, SAI), mortals({**HIKARU, "handicap": STONES}, SAI)
ALONE = {charm: against_a_mortal({"charms": [charm.value]}) for charm in Charm}
ALL_CHARMS = against_a_mortal({})
DEFAULT = Trial("exalted", ("hard", "hard"), 200, watch=charms_used)
EXPERIMENTS = [*BY_STONES.values(), ONE_DIE, *EXAMPLE, *ALONE.values(), ALL_CHARMS, DEFAULT]


def answer(results: Results) -> Iterator[Block]:
    yield from _handicap(results)
    yield from _charms(results)


def _handicap(results: Results) -> Iterator[Block]:
    trials = {
        **{f"{stones} stones": trial for stones, trial in BY_STONES.items()},
        "One more die, no stones": ONE_DIE,
        "Pool 7 against 13": EXAMPLE[0],
        f"The same, {STONES} stones": EXAMPLE[1],
    }
    shares = {label: results[trial]["share"].rate for label, trial in trials.items()}

    def gain(trial: Trial, among: int) -> Estimate:
        return Estimate(*(100 * (share - 1 / 2) / among for share in results[trial]["share"].rate))

    stone, die = gain(BY_STONES[STONES], STONES), gain(ONE_DIE, 1)
    lead = results[BY_STONES[STONES]]["lead"].mean.value / STONES
    without, given = (results[trial]["share"].rate for trial in EXAMPLE)
    even = by_side(given, 1 / 2, "more than evens the game", "does not even the game", "about evens the game")
    yield "## What is a handicap stone worth in Exalted Go?"
    yield paragraph(
        f"**Each of the first {STONES} stones adds {stone.as_number()} percentage points** to a share, and {lead:.1f}",
        f"to the lead in score. One more die adds {die.as_number()}.",
        f"In the designer's example, a pool of 7 gets {STONES} stones against 13.",
        f"That {change({'its share': (given, without)})}, and {even}.",
        f"Each bar is {ONE_DIE.games} games without Charms.",
    )
    yield Chart("handicap", "Exalted Go: share of points with a handicap", shares, par=1 / 2)


def _charms(results: Results) -> Iterator[Block]:
    ranked = sorted(Charm, key=lambda charm: -results[ALONE[charm]]["share"].total)
    shares = {charm.title: results[ALONE[charm]]["share"].rate for charm in ranked}
    uses = {charm.title: results[DEFAULT][charm.value].rate for charm in ranked}
    dominant = leaders(shares) == [ranked[0].title] and ranked[0].title in leaders(uses)
    yield "## Does any Charm dominate?"
    yield paragraph(
        f"**{ranked[0].title} does.**" if dominant else "**None does.**",
        f"As the only Charm, against a rival with none, the strongest is {best(shares)}.",
        f"All sixteen together take {percent(results[ALL_CHARMS]['share'].rate)}.",
        f"When both players know them all, {listed(leaders(uses))} are used most often.",
        f"Each bar is {DEFAULT.games} games between `hard`s, and a grey one shows no clear gain.",
    )
    yield Chart("charms", "Exalted Go: share of points with one Charm", shares, par=1 / 2)
