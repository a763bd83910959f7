"""The screen of `/games`, which is the way in to everything else."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.ui.screen import BRAND_COLOUR, Beside, Button, Choice, Menu, Screen, control_id, rows
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, small
from cogs.common.game_choices import bold_title
from cogs.common.language import language_button
from rules.core.i18n import pgettext, tr


def catalogue_screen(games: Sequence[AnyScreens], *, in_server: bool = False) -> Screen:
    """A newcomer reads all of this before a first move, so a test counts its words."""
    choices = [Choice(tr(game.rules.title), game.rules.key, tr(game.blurb), game.emoji) for game in games]
    first = next((game for game in games if game.lesson), None)
    buttons = [
        *([Button(tr("Lessons"), control_id("learn", ""), emoji="🎓")] if first else []),
        Button(tr("Puzzle"), control_id("puzzle"), emoji="🧩"),
    ]
    if in_server:
        buttons += [
            Button(tr("Opponents"), control_id("play"), emoji="🔎"),
            Button(tr("Events"), control_id("events"), emoji="🏆"),
        ]
    return Screen(
        [
            Beside(f"## {tr('Games')}", language_button()),
            lines(*_listing(games), small(tr("👥 ideal players"))),
            _where_to_start(first) if first else None,
            Menu(tr("Pick a game"), control_id("games"), choices),
            *rows(buttons, across=2),
        ],
        BRAND_COLOUR,
    )


def _where_to_start(game: AnyScreens) -> Beside:
    advice = tr("Try **{game}**.", game=tr(game.rules.title))
    return Beside(advice, Button(tr("Start here"), control_id("learn", game.rules.key), "success"))


def _listing(games: Sequence[AnyScreens]) -> Iterator[str]:
    """Difficulty is a heading, so that each game's line fits a phone."""
    headings = {
        1: pgettext("games to learn", "Easy"),
        2: pgettext("games to learn", "Medium"),
        3: pgettext("games to learn", "Hard"),
    }
    for difficulty, alike in groupby(games, lambda game: game.difficulty):
        yield small(headings[difficulty] if difficulty else pgettext("games to learn", "Others"))
        yield from map(_summary, alike)


def _summary(game: AnyScreens) -> str:
    facts = [
        bold_title(game),
        # Translators: how long a game takes, in minutes. Keep it very short.
        tr("{minutes} min", minutes=game.minutes) if game.minutes else "",
        f"👥\u00a0{game.best_for}" if game.best_for else "",
    ]
    return " · ".join(filter(None, facts))
