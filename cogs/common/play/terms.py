"""What the queue offers in a server: its games, their sizes, and the clock of each pace."""

from bot.interactions.services import Services
from bot.ui.screens import AnyScreens
from cogs.common.game_choices import best_sizes, easiest_first
from cogs.common.play.matching import PACES, PRESENT_SECONDS, QUICK, SLOW, Sizes
from data.searches import Search
from data.servers import ServerSettings
from rules.core.match import SLOW_CLOCKS


def queue_games(services: Services, settings: ServerSettings) -> dict[str, AnyScreens]:
    """The easiest come first. A game that is played in a channel's chat has no pace, and so no queue."""
    return {
        game.rules.key: game
        for game in easiest_first(services.screens.values())
        if not game.rules.conversational and game.rules.key not in settings.games_off
    }


def sizes_of(game: AnyScreens) -> Sizes:
    return Sizes(game.rules.fewest_seats, *best_sizes(game))


def clock_of(pace: str, settings: ServerSettings) -> str:
    """The server's own, if that is of this pace."""
    if settings.clock and pace_of(settings.clock) == pace:
        return settings.clock
    return "daily" if pace == SLOW else "quick"


def pace_of(clock: str) -> str:
    return SLOW if clock in SLOW_CLOCKS else QUICK


def ends_at(search: Search) -> float:
    return search.since + PACES[search.pace].longest_wait


def answer_by(search: Search) -> float:
    return search.matched_at + PACES[search.pace].time_to_answer


def is_there(search: Search) -> bool:
    """Of a search for which a match has been found."""
    return search.seen_at >= search.matched_at - PRESENT_SECONDS
