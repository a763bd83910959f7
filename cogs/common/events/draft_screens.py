"""The form that makes an event, and the screen on which its organiser checks it before it is published."""

from collections.abc import Mapping, Sequence
from zoneinfo import ZoneInfo

from bot.ui.labels import CLOCK_WORDS, clock_label, ruleset_title
from bot.ui.rulesets import variant_choices
from bot.ui.screen import (
    BRAND_COLOUR,
    Button,
    Choice,
    ChoiceField,
    Form,
    Menu,
    Row,
    Screen,
    TextField,
    Ticks,
    control_id,
)
from bot.ui.screens import AnyScreens
from bot.ui.text import escaped, lines, small, without_markup
from bot.ui.time_zones import zone_label
from cogs.common.events.plans import MOST_GAMES, round_lengths
from cogs.common.events.screens import plan_lines
from cogs.common.events.wording import FORMATS, duration, format_name, game_title, stage, title
from data.events import Event, Plan, PlannedGame
from rules.core.catalog import find_game
from rules.core.i18n import ngettext, pgettext, tr
from rules.core.variants import Variants

MOST_ROUNDS = 12
LONGEST_NAME = 60


def event_form(event_id: int, plan: Plan, games: Sequence[AnyScreens], zone: str) -> Form:
    chosen = {game.key for game in plan.games}
    formats = [Choice(format_name(key), key, tr(what), chosen=key == plan.format) for key, what in FORMATS.items()]
    titles = [
        Choice(tr(each.rules.title), each.rules.key, None, each.emoji, each.rules.key in chosen) for each in games
    ]
    extras = [
        Choice(tr("Repeat every week"), "weekly", chosen=plan.is_weekly),
        Choice(tr("Fill empty seats with computers"), "computers", chosen=plan.has_computers),
    ]
    when = tr("Such as “fri 20:00” or “in 30m”. Time zone: {zone}", zone=without_markup(zone))
    return Form(
        tr("New event"),
        control_id("event-form", event_id),
        [
            ChoiceField("format", pgettext("of an event", "Format"), formats),
            ChoiceField("games", tr("Games"), titles, tr("Pick one or more, or leave it to me."), 0, MOST_GAMES),
            TextField("start", pgettext("of an event", "Start time"), when, plan.typed_start, required=False),
            TextField("name", pgettext("of an event", "Name"), value=plan.name, longest=LONGEST_NAME, required=False),
            Ticks("extras", tr("Options"), extras),
        ],
    )


def draft_screen(event: Event, rulesets: Sequence[str], variants: Mapping[str, Variants], now: float) -> Screen:
    plan, zone = event.plan, ZoneInfo(event.plan.zone)

    def menu(placeholder: str, setting: str, choices: list[Choice]) -> Menu:
        return Menu(placeholder, control_id("event-set", event.id, setting), choices)

    def variant_menu(game: PlannedGame) -> Menu:
        choices = variant_choices(find_game(game.key), variants.get(game.key, {}), game.variant)
        return menu(f"{game_title(game)} · {tr('Variants')}", f"variant:{game.key}", choices)

    ruleset = None if plan.variants else plan.ruleset  # So that picking it again drops the variants.
    clocks = [Choice(clock_label(key), key, tr(words), chosen=key == plan.clock) for key, words in CLOCK_WORDS.items()]
    rounds = [
        Choice(ngettext("{n} round", "{n} rounds", n), str(n), chosen=n == plan.rounds)
        for n in range(1, MOST_ROUNDS + 1)
    ]
    zone_note = tr(
        "The server's time zone is {zone}. A manager can change it in /settings.", zone=zone_label(zone, now)
    )
    return Screen(
        [
            lines(f"## {title(event)}", stage(event), small(zone_note)),
            plan_lines(event),
            menu(tr("Change the clock"), "clock", clocks),
            menu(
                tr("Rules"),
                "ruleset",
                [Choice(ruleset_title(name), name, chosen=name == ruleset) for name in rulesets],
            ),
            *map(variant_menu, plan.games),
            menu(tr("Number of rounds: automatic"), "rounds", rounds) if plan.format in ("swiss", "night") else None,
            menu(
                tr("Time limit of a round"),
                "length",
                [Choice(duration(each), str(each)) for each in round_lengths(plan)],
            ),
            Row([Button(tr("Publish"), control_id("event-publish", event.id), "success"), _edit_button(event)]),
        ],
        BRAND_COLOUR,
    )


def problem_screen(event: Event, problem: str) -> Screen:
    """The draft is kept, so the form opens again with what was typed."""
    return Screen([f"⚠️ {escaped(problem)}", Row([_edit_button(event)])])


def _edit_button(event: Event) -> Button:
    return Button(tr("Edit"), control_id("event-edit", event.id))
