from collections.abc import Iterator

from pydantic import JsonValue

from playtests.charts import Chart
from playtests.pages import Block
from playtests.results import Figures, Results
from playtests.trials import Trial
from playtests.wording import paragraph, percent, table
from rules.core.match import Match
from rules.poker.game import Poker

GAMES = 600
EARLY_TURNS = 3
FEWEST_KILLS, MOST_EARLY_KILLS = 0.5, 0.1
DEFAULT = "The default"


def ending(match: Match) -> dict[str, float]:
    game = match.game
    assert isinstance(game, Poker)
    kill = min(game.scores().values()) <= 0
    return {"kill": kill, "early_kill": kill and game.turn <= EARLY_TURNS, "turns": game.turn}


def trial(**options: JsonValue) -> Trial:
    return Trial("poker", ("normal", "normal"), GAMES, options, watch=ending)


VARIANTS = {
    DEFAULT: trial(),
    "50 life": trial(life=50),
    "200 life": trial(life=200),
    "Half-size creatures": trial(pair_divisor=8, strong_divisor=4),
    "Double-size creatures": trial(pair_divisor=2, strong_divisor=1),
    "Only the winner casts": trial(casting="winner"),
}
EXPERIMENTS = list(VARIANTS.values())


def verdict(figures: Figures) -> str:
    kills, early = figures["kill"].rate, figures["early_kill"].rate
    if kills.high < FEWEST_KILLS:
        return "too slow"
    if early.low > MOST_EARLY_KILLS:
        return "too sudden"
    return "well tuned" if kills.low > FEWEST_KILLS and early.high < MOST_EARLY_KILLS else "on the edge"


def answer(results: Results) -> Iterator[Block]:
    figures = {label: results[one] for label, one in VARIANTS.items()}
    yield "## Do Battle Poker's life and damage need tuning?"
    yield paragraph(
        f"**The default is {verdict(figures[DEFAULT])}.** We ask that over {FEWEST_KILLS:.0%} of games end in a kill,",
        f"but under {MOST_EARLY_KILLS:.0%} within {EARLY_TURNS} turns. Each row is {GAMES} games.",
    )
    yield table(
        ["Options", "Kills", "Early kills", "Mean turns", "Verdict"],
        (
            [
                label,
                *(percent(one[what].rate) for what in ("kill", "early_kill")),
                f"{one['turns'].mean.value:.1f}",
                verdict(one),
            ]
            for label, one in figures.items()
        ),
    )
    yield Chart("poker", "Battle Poker: games that end in a kill", {k: one["kill"].rate for k, one in figures.items()})
