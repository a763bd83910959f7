"""How strong and how quick `hard` is, against what it is meant to reach."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import JsonValue

from playtests.pages import Block, Page
from playtests.results import Results
from playtests.trials import Trial
from playtests.wording import by_side, paragraph, table
from rules.core.catalog import find_game
from rules.core.options import typed_form
from rules.core.words import listed


class Aim(NamedTuple):
    trial: Trial
    share: float

    @property
    def title(self) -> str:
        return find_game(self.trial.game).title


def aims(game: str, options: Mapping[str, JsonValue], **rivals: tuple[float, int]) -> list[Aim]:
    return [Aim(Trial(game, ("hard", rival), games, options), share) for rival, (share, games) in rivals.items()]


# Each rival has the least share that `hard` should take, and a number of games large enough to show it.
AIMS = [
    *aims("othello", {}, random=(0.95, 200), easy=(0.80, 200)),
    *aims("life", {}, random=(0.95, 200), easy=(0.80, 200)),
    *aims("kodo", {"keywords": ["1", "2", "3"], "complexity": 2}, random=(0.90, 2000), easy=(0.70, 2000)),
    *aims("elementism", {}, random=(0.80, 2000), easy=(0.60, 2000)),
    *aims("exalted", {}, random=(0.80, 2000), easy=(0.60, 2000)),
    *aims("poker", {}, random=(0.60, 2000), easy=(0.53, 2000)),
    *aims("psywar", {"carryover": True}, random=(0.80, 2000), easy=(0.55, 2000)),
]


def blocks(results: Results) -> Iterator[Block]:
    rows, verdicts = [], dict[str, list[str]]()
    for aim in AIMS:
        trial, figures = aim.trial, results[aim.trial]
        share, thought, rival = figures["share"].rate, figures["thought_ms"], f"`{trial.levels[1]}`"
        options = "".join(f", `{key}={typed_form(value).replace(' ', '')}`" for key, value in trial.options.items())
        speed = f"{thought.mean.value:.1f}, at most {thought.most:.0f}"
        rows.append([aim.title + options, rival, f"{trial.games:,}", share.as_percent(), f"{aim.share:.0%}", speed])
        if verdict := by_side(share, aim.share, "", "The aim is missed", "The interval takes in the aim"):
            verdicts.setdefault(verdict, []).append(f"{aim.title} against {rival}")
    yield table(["Game", "Against", "Games", "Share that `hard` took", "Aim", "Milliseconds a move"], rows)
    exceptions = [f"{verdict} in {listed(pairings)}." for verdict, pairings in verdicts.items()]
    yield paragraph(*exceptions, f"Every {'other ' if exceptions else ''}interval lies wholly above its aim.")


PAGE = Page("strength", "playtests.md", [aim.trial for aim in AIMS], blocks)
