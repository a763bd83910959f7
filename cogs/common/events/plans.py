"""Turns an organiser's few choices into a whole plan, with good defaults for the rest."""

from collections.abc import Sequence

from pydantic import JsonValue

from bot.host.progress import CLOCK_SECONDS, DAY, HOUR, MINUTE
from bot.interactions.policy import defaults_in, rulesets_to_offer
from bot.ui.screens import AnyScreens
from bot.ui.start_times import read_start
from cogs.common.events.progress import SHORTEST_CHECK_IN, is_slow
from cogs.common.game_choices import best_sizes
from data.events import Format, Plan, PlannedGame
from data.servers import ServerSettings
from rules.core.catalog import find_computer
from rules.core.i18n import tr
from rules.core.refusals import Illegal, Refusal
from rules.core.rulesets import ORIGINAL

MOST_GAMES = 6
GAMES_IN_A_NIGHT = 3
LIVE_ROUNDS = [minutes * MINUTE for minutes in (10, 15, 20, 30, 45, 60, 90, 120, 180)]
SLOW_ROUNDS = [days * DAY for days in (3, 7, 14, 28, 56)]


def suits_events(game: AnyScreens) -> bool:
    """A game that is made of chat has no turns, and may last for days."""
    return not game.rules.conversational


def default_games(plan: Plan, games: Sequence[AnyScreens]) -> list[AnyScreens]:
    """`games` has the easiest first."""
    playable = [game for game in games if not plan.has_computers or find_computer(game.rules.key)] or list(games)
    if plan.format == "night":
        return playable[:GAMES_IN_A_NIGHT]
    return [min(playable, key=lambda game: _best_size(game) != 2)]


def set_format(plan: Plan, chosen: Format) -> None:
    if chosen != plan.format or not plan.round_seconds:
        plan.format, plan.rounds, plan.round_seconds = chosen, None, 0
        plan.clock = "daily" if chosen == "league" else "quick"


def set_games(plan: Plan, games: Sequence[AnyScreens], settings: ServerSettings) -> None:
    plan.games = [_planned(game, *_options(game, plan, settings)) for game in games]
    plan.round_seconds = plan.round_seconds or _default_round(plan, games)


def set_clock(plan: Plan, clock: str, games: Sequence[AnyScreens]) -> None:
    plan.clock = clock
    plan.round_seconds = _default_round(plan, games)


def round_lengths(plan: Plan) -> list[int]:
    return SLOW_ROUNDS if is_slow(plan) else LIVE_ROUNDS


def start_of(plan: Plan, settings: ServerSettings, now: float) -> float:
    """An event that is wanted “now” still leaves time to join it. Its organiser can start it sooner."""
    if not plan.typed_start:
        return now + (2 * DAY if plan.format == "league" else 30 * MINUTE)
    start = read_start(plan.typed_start, settings.zone, now)
    return start if start > now else now + SHORTEST_CHECK_IN


def check(plan: Plan, games: Sequence[AnyScreens]) -> None:
    for game, planned in zip(games, plan.games, strict=True):
        rules = game.rules
        if plan.has_computers and not find_computer(rules.key):
            raise Illegal(tr("{game} needs people, so it has no computer player.", game=tr(rules.title)))
        rules.check_table(rules.options_model.read(planned.options), planned.sizes[0] if plan.format == "night" else 2)


def rulesets_for(games: Sequence[AnyScreens], settings: ServerSettings) -> list[str]:
    return list(dict.fromkeys(name for game in games for name in rulesets_to_offer(settings, game) if name))


def _options(game: AnyScreens, plan: Plan, settings: ServerSettings) -> tuple[dict[str, JsonValue], str]:
    """Returns them with the name of their variant, if they are one."""
    name = plan.variants.get(game.rules.key, "")
    if variant := settings.variants.get(game.rules.key, {}).get(name):
        held = defaults_in(settings, game, saved=False)
        return defaults_in(settings, game, ruleset=ORIGINAL) | variant | held, name
    offered = rulesets_to_offer(settings, game)
    return defaults_in(
        settings, game, ruleset=plan.ruleset if plan.ruleset and plan.ruleset in offered else offered[0]
    ), ""


def _planned(game: AnyScreens, options: dict[str, JsonValue], variant: str) -> PlannedGame:
    rules = game.rules

    def suits(seats: int) -> bool:
        try:
            rules.check_table(rules.options_model.read(options), seats)
        except Refusal:
            return False
        return True

    sizes = [seats for seats in range(max(2, rules.fewest_seats), rules.most_seats + 1) if suits(seats)] or [2]
    return PlannedGame(key=rules.key, options=options, sizes=(sizes[0], sizes[-1], _best_size(game)), variant=variant)


def _best_size(game: AnyScreens) -> int:
    return sum(best_sizes(game)) // 2


def _default_round(plan: Plan, games: Sequence[AnyScreens]) -> int:
    """It is a limit, and most rounds end well before it."""
    if is_slow(plan):
        wanted = 14 * CLOCK_SECONDS[plan.clock]
    else:
        wanted = 2 * MINUTE * max(15, *(game.minutes or 0 for game in games)) if plan.clock == "quick" else 2 * HOUR
    lengths = round_lengths(plan)
    return next((seconds for seconds in lengths if seconds >= wanted), lengths[-1])
