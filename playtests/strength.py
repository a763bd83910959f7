"""How strong and how quick `hard` is, against what it is meant to reach."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import JsonValue

from playtests.pages import Block, Part
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import by_side, paragraph, table
from rules.core.catalog import find_game
from rules.core.options import typed_form
from rules.core.words import listed


class Aim(NamedTuple):
    """The least share that `hard` should take from one rival."""

    trial: Trial
    share: float


def aims(game: str, games: int, options: Mapping[str, JsonValue], *, random: float, easy: float) -> list[Aim]:
    shares = {"random": random, "easy": easy}
    return [Aim(Trial(game, ("hard", rival), games, options), share) for rival, share in shares.items()]


# Each has a number of games large enough to show that its aims are reached.
BY_GAME = [
    aims("othello", 200, {}, random=0.95, easy=0.80),
    aims("life", 200, {}, random=0.95, easy=0.80),
    aims("kodo", 2000, {"keywords": ["1", "2", "3"], "complexity": 2}, random=0.90, easy=0.70),
    aims("elementism", 2000, {}, random=0.80, easy=0.60),
    aims("exalted", 2000, {}, random=0.80, easy=0.60),
    aims("poker", 2000, {}, random=0.60, easy=0.53),
    aims("psywar", 2000, {"carryover": True}, random=0.80, easy=0.55),
]
AIMS = [aim for pair in BY_GAME for aim in pair]


def blocks(results: Results) -> Iterator[Block]:
    headings = ["Game", "Games", "Against `random`", "Aim", "Against `easy`", "Aim", "Slowest move, ms"]
    yield table(headings, (_row(pair, results) for pair in BY_GAME))
    verdicts = dict[str, list[str]]()
    for trial, least in AIMS:
        share = results[trial]["share"].rate
        if verdict := by_side(share, least, "", "The aim is missed", "The interval includes the aim"):
            verdicts.setdefault(verdict, []).append(f"{find_game(trial.game).title} against `{trial.levels[1]}`")
    exceptions = [f"{verdict} in {listed(pairings)}." for verdict, pairings in verdicts.items()]
    yield paragraph(*exceptions, f"Every {'other ' if exceptions else ''}interval is above its aim.")


def _row(pair: list[Aim], results: Results) -> list[str]:
    first = pair[0].trial
    options = "".join(f", `{key}={typed_form(value).replace(' ', '')}`" for key, value in first.options.items())
    shares = (cell for trial, least in pair for cell in (results[trial]["share"].rate.as_percent(), f"{least:.0%}"))
    slowest = max(results[trial]["thought_ms"].most for trial, _ in pair)
    return [find_game(first.game).title + options, f"{first.games:,}", *shares, f"{slowest:.0f}"]


PART = Part("strength", [aim.trial for aim in AIMS], blocks)
