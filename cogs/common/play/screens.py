"""What the queue shows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.interactions.policy import rulesets_to_offer
from bot.ui.labels import CLOCK_WORDS
from bot.ui.screen import Beside, Button, Choice, Menu, Part, Parts, Row, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import countdown, lines, small
from cogs.common.game_choices import computer_menu
from cogs.common.play.matching import ANY_GAME, PACES, QUICK, SLOW
from cogs.common.play.terms import answer_by, clock_of, ends_at, is_there
from data.searches import Search
from data.servers import ServerSettings
from rules.core.catalog import find_computer
from rules.core.i18n import ngettext, pgettext, tr


def game_name(games: Mapping[str, AnyScreens], key: str) -> str:
    return games[key].heading if key in games else "🎲 " + tr("Any game")


def pace_name(pace: str) -> str:
    return {QUICK: pgettext("pace", "Quick game"), SLOW: pgettext("pace", "Slow game")}[pace]


def own_search(games: Mapping[str, AnyScreens], search: Search) -> Parts:
    if search.match_id and not is_there(search):
        return [f"🔔 **{presence_question(games, search)}**", Row(presence_buttons(search))]
    if search.match_id:
        state = tr(
            "I found players, and am checking that they are there. It starts {when} at the latest.",
            when=countdown(answer_by(search)),
        )
    else:
        state = tr("I will tell you when I find players. I stop looking {when}.", when=countdown(ends_at(search)))
    title = f"⏳ {pace_name(search.pace)}\n**{game_name(games, search.match_game or search.game)}**"
    return [Beside(lines(title, small(state)), _leave_button(search))]


def presence_question(games: Mapping[str, AnyScreens], search: Search) -> str:
    game, when = game_name(games, search.match_game), countdown(answer_by(search))
    return tr("{game}: I found players for you. Are you there? Your answer is due {when}.", game=game, when=when)


def presence_buttons(search: Search) -> list[Button]:
    return [
        Button(tr("I am here"), control_id("play-here", search.guild_id, search.pace), "success"),
        _leave_button(search),
    ]


def find_button(label: str, guild_id: int, channel_id: int, pace: str, game: str) -> Button:
    """It names its server, so that it works in a DM too."""
    return Button(label, control_id("play-find", guild_id, channel_id, pace, game), "primary")


def pace_menus(
    games: Mapping[str, AnyScreens], settings: ServerSettings, own: Sequence[Search], others: Sequence[Search]
) -> Iterator[Part]:
    """One for each pace at which they are not yet waiting."""
    for pace in (pace for pace in PACES if all(search.pace != pace for search in own)):
        waiting = Counter(search.game for search in others if search.pace == pace and not search.match_id)
        about = [f"**{pace_name(pace)}**", tr(CLOCK_WORDS[clock_of(pace, settings)])]
        yield lines(" · ".join(about), small(_waiting(waiting.total())))
        choices = [
            Choice(tr("Any game"), ANY_GAME, _waiting(waiting.total()), "🎲"),
            *(
                Choice(tr(game.rules.title), key, _waiting(waiting[key] + waiting[ANY_GAME]), game.emoji)
                for key, game in games.items()
            ),
        ]
        yield Menu(tr("Pick a game"), control_id("play-pick", pace), choices)


def computer_meanwhile(games: Mapping[str, AnyScreens], settings: ServerSettings, search: Search) -> Menu | None:
    wanted = [game for key, game in games.items() if search.game in (key, ANY_GAME) and find_computer(key)]
    return computer_menu(wanted[0], rulesets_to_offer(settings, wanted[0])[0]) if wanted else None


def _waiting(count: int) -> str:
    return ngettext("{n} person is waiting", "{n} people are waiting", count) if count else ""


def _leave_button(search: Search) -> Button:
    return Button(tr("Leave"), control_id("play-leave", search.guild_id, search.pace))
