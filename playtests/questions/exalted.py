from collections.abc import Iterator

from pydantic import JsonValue

from bot.simulation.estimates import Estimate
from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import best, by_side, change, difference, leaders, paragraph, table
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
    against_die = by_side(difference(stone, die), 0, "more than", "less than", "about as much as")
    without, given = (results[trial]["share"].rate for trial in EXAMPLE)
    even = by_side(given, 1 / 2, "more than evens the game", "does not even the game", "about evens the game")
    yield "## What is a handicap stone worth in Exalted Go?"
    yield paragraph(
        f"**Between equals, a stone adds {stone.as_number()} percentage points** to a player's share, averaged over",
        f"the first {STONES}. That is {against_die} one more die in the pool, which adds {die.as_number()}.",
        f"The designer's example gives a pool of 7 a handicap of {STONES} stones against a pool of 13.",
        f"That {change({'the share of the weaker player': (given, without)})}, and {even}.",
    )
    yield Chart("handicap", "Exalted Go: share of points with a handicap", shares, par=1 / 2)
    yield table(
        ["Advantage", "Share of points", "Lead in score"],
        ([label, shares[label].as_percent(), results[one]["lead"].mean.as_number()] for label, one in trials.items()),
    )
    yield f"Each row is {ONE_DIE.games} games between two `normal`s, without Charms."


def _charms(results: Results) -> Iterator[Block]:
    ranked = sorted(Charm, key=lambda charm: -results[ALONE[charm]]["share"].total)
    shares = {charm.title: results[ALONE[charm]]["share"].rate for charm in ranked}
    uses = {charm.title: results[DEFAULT][charm.value].rate for charm in ranked}
    dominant = leaders(shares) == [ranked[0].title] and ranked[0].title in leaders(uses)
    idle = [title for title, share in shares.items() if share.low <= 1 / 2]
    yield "## Does any Charm dominate?"
    yield paragraph(
        f"**{ranked[0].title} does.**" if dominant else "**None does.**",
        "A Charm dominates if it is clearly the strongest by itself, and no other is used in clearly more games.",
        f"As a player's only Charm, against a rival with none, the strongest is {best(shares)}.",
        f"When both players know all sixteen, {listed(leaders(uses))} will be seen most often.",
        f"All sixteen together take {results[ALL_CHARMS]['share'].rate.as_percent()} from a rival with none.",
        f"No clear gain shows from {listed(idle, 'or')} alone." if idle else "",
    )
    yield Chart("charms", "Exalted Go: share of points with one Charm", shares, par=1 / 2)
    yield table(
        ["Charm", "Share as the only Charm", "Lead in score", "Used, when both know all"],
        (
            [
                title,
                shares[title].as_percent(),
                results[ALONE[charm]]["lead"].mean.as_number(),
                uses[title].as_percent(),
            ]
            for charm, title in zip(ranked, shares, strict=True)
        ),
    )
    yield f"Each figure is from {DEFAULT.games} games between two `hard`s with otherwise default sheets."
