"""One group of games in words, for `/playtest report`."""

from collections.abc import Mapping
from functools import partial

from pydantic import JsonValue

from bot.reports.groups import DRAWS, ENOUGH, FAIR, FUN, MOVES, QUIT, Figure, Group
from bot.simulation.estimates import Estimate
from bot.ui.labels import ruleset_title
from bot.ui.rulesets import rules_label
from bot.ui.screen import Parts, Picture
from bot.ui.text import clipped, escaped, lines, small, without_markup
from cogs.common.playtest.chart import shares_chart
from rules.core.game import AnyGame
from rules.core.i18n import N_, ngettext, tr
from rules.core.rulesets import ORIGINAL

FEWEST_ANSWERS_SHOWN = 3
"""To anybody but a moderator. With fewer, a player could tell what their opponent said."""
MOST_SEATS_SHOWN = 12
LONGEST_RULES = 150
EMOJI = {FUN: "🙂", FAIR: "⚖️", DRAWS: "🟰", QUIT: "🏳️", MOVES: "⏱️"}
LABELS = {
    FUN: N_("Found it fun"),
    FAIR: N_("Found it fair"),
    DRAWS: N_("Drawn games"),
    QUIT: N_("Somebody quit"),
    MOVES: N_("Moves each"),
}


def rules_name(rules: type[AnyGame], values: Mapping[str, JsonValue], variant: str) -> str:
    label = clipped(rules_label(rules, values) or ruleset_title(ORIGINAL), LONGEST_RULES)
    return f"{escaped(variant)} · {label}" if variant else label


def title(group: Group) -> str:
    return rules_name(group.setup.rules, group.setup.options, "".join(group.variants))


def subtitle(group: Group) -> str:
    setup = group.setup
    notes = [
        ngettext("{n} game", "{n} games", group.games),
        ngettext("{n} player", "{n} players", setup.players) if setup.players else tr("a whole channel"),
        tr("unequal players") if setup.is_unequal else "",
        tr("changed during play") if setup.was_voted_on else "",
        "" if setup.is_current else tr("an earlier version"),
    ]
    return " · ".join(filter(None, notes))


def summary(group: Group, *, is_moderator: bool) -> str:
    """Two lines, for comparing it with the other groups."""
    opinions = [
        f"{EMOJI[figure.name]} {_written(figure, figure.people)}"
        for figure in _visible(group, is_moderator)
        if figure.name in (FUN, FAIR) and figure.people
    ]
    return lines(f"**{title(group)}**", small(" · ".join([subtitle(group), *opinions])))


def details(group: Group, *, is_moderator: bool) -> Parts:
    figures, is_too_few = _visible(group, is_moderator), group.games < ENOUGH
    warning = tr("**Too few games to tell.** Under {enough}, these figures are mostly chance.", enough=ENOUGH)
    listing = lines(*(_line(figure, may_warn=not is_too_few) for figure in figures))
    shares = [figure for figure in figures if figure.name != MOVES]
    key = small(tr("Brackets and bars are 95% intervals. 🔵 is this server, and 🔶 is computers playing each other."))
    return [
        lines(f"### {title(group)}", subtitle(group), f"⚠️ {warning}" if is_too_few else ""),
        listing,
        Picture(partial(shares_chart, shares), without_markup(listing).replace("-# ", ""), "📊", "playtest.png"),
        lines(key, small(_about_computers(group))),
    ]


def _visible(group: Group, is_moderator: bool) -> list[Figure]:
    return [
        figure._replace(people=None)
        if figure.name in (FUN, FAIR) and figure.sample < FEWEST_ANSWERS_SHOWN and not is_moderator
        else figure
        for figure in group.figures
        if not figure.seat or group.setup.players <= MOST_SEATS_SHOWN
    ]


def _line(figure: Figure, *, may_warn: bool) -> str:
    emoji = EMOJI.get(figure.name) or "".join(f"{digit}\ufe0f\u20e3" for digit in str(figure.seat))
    # Translators: the share of the wins that went to this seat.
    label = tr("Seat {seat}'s share", seat=figure.seat) if figure.seat else tr(LABELS[figure.name])
    notes = [
        ngettext("{n} answer", "{n} answers", figure.sample) if figure.name in (FUN, FAIR) else "",
        tr("too few to tell") if figure.is_too_few and (may_warn or not figure.people) else "",
        "🔶 " + tr("computers: {figure}", figure=_written(figure, figure.computers)) if figure.computers else "",
    ]
    value = f"**{_written(figure, figure.people)}**" if figure.people else "–"
    return lines(f"{emoji} {label} · {value}", small(" · ".join(filter(None, notes))))


def _written(figure: Figure, estimate: Estimate) -> str:
    scale, unit = (1, "") if figure.name == MOVES else (100, "%")
    value, low, high = (round(part * scale) for part in estimate)
    return f"{value}{unit} ({low}–{high})"


def _about_computers(group: Group) -> str:
    if not group.computers:
        return tr("There are no computers' figures for these rules and this many players.")
    games = ngettext("{n} game", "{n} games", group.computers.games)
    changes = "" if group.setup.is_plain else tr("without these changes")
    return "🔶 " + " · ".join(filter(None, [ruleset_title(group.setup.ruleset), changes, games]))
