"""The screens from which an organiser runs an event."""

from bot.ui.screen import BRAND_COLOUR, MOST_IN_A_MENU, Button, Choice, Menu, Parts, PeopleMenu, Row, Screen, control_id
from bot.ui.text import escaped, lines, small
from cogs.common.events.actions import DRAW, NOBODY, correctable, extension_seconds
from cogs.common.events.wording import duration, name_of, plain_players, round_name, stage, title
from data.events import Entrant, Event, Pairing
from rules.core.i18n import tr
from rules.core.names import shown_name
from rules.core.words import listed


def panel(event: Event) -> Screen:
    def button(label: str, name: str) -> Button:
        return Button(label, control_id("event-do", event.id, name))

    timing = [
        *([button(tr("Start now"), "start")] if event.status != "playing" else []),
        *([button(tr("Resume"), "resume") if event.paused_at else button(tr("Pause"), "pause")] if event.round else []),
        button(tr("Add {time}", time=duration(extension_seconds(event.plan))), "extend"),
    ]
    others = [
        *([Button(tr("Correct a result"), control_id("event-results", event.id, 0))] if correctable(event) else []),
        *([] if event.is_closed else [Button(tr("Cancel event"), control_id("event-cancel-ask", event.id), "danger")]),
        Button(tr("Back"), control_id("event-page", event.id, 0)),
    ]
    removing = PeopleMenu(tr("Remove an entrant"), control_id("event-remove-ask", event.id))
    parts: Parts = [] if event.is_closed else [Row(timing), removing]
    return Screen([lines(f"### {title(event)}", stage(event)), *parts, Row(others)], BRAND_COLOUR)


def removal_question(event: Event, entrant: Entrant) -> Screen:
    question = tr("Remove {name}? They forfeit any game in play, and cannot join again.", name=name_of(entrant))
    button = Button(tr("Confirm"), control_id("event-remove", event.id, entrant.number), "danger")
    return Screen([question, Row([button, _back(event)])], BRAND_COLOUR)


def cancel_question(event: Event) -> Screen:
    question = tr("Cancel {event}? Its games in play are cancelled too.", event=title(event))
    labels = [tr("Cancel every week"), tr("Cancel this week")] if event.plan.is_weekly else [tr("Cancel event")]
    buttons = [
        Button(label, control_id("event-cancel", event.id, keeps), "danger") for keeps, label in enumerate(labels)
    ]
    return Screen([question, Row([*buttons, _back(event)])], BRAND_COLOUR)


def results_screen(event: Event, page: int) -> Screen:
    tables, first = correctable(event), page * MOST_IN_A_MENU
    choices = [
        Choice(plain_players(event, each), str(each.table_id), f"{round_name(each.round)} · {_result(event, each)}")
        for each in tables[first : first + MOST_IN_A_MENU]
    ]
    pages = [
        Button(label, control_id("event-results", event.id, other))
        for label, other in (("◀", page - 1), ("▶", page + 1))
        if 0 <= other * MOST_IN_A_MENU < len(tables)
    ]
    menu = Menu(tr("Which game?"), control_id("event-result", event.id), choices)
    return Screen(["### " + tr("Correct a result"), menu, Row([*pages, _back(event)])], BRAND_COLOUR)


def result_screen(event: Event, pairing: Pairing) -> Screen:
    winners = [Choice(_wins(event, [number]), str(number)) for number in pairing.entrants[: MOST_IN_A_MENU - 2]]
    choices = [*winners, Choice(tr("It is a draw."), DRAW), Choice(tr("Nobody wins."), NOBODY)]
    text = lines(
        f"**{escaped(plain_players(event, pairing))}** · {round_name(pairing.round)}",
        escaped(_result(event, pairing)),
        small(tr("This changes the event's standings, and no rating. A game in play is cancelled.")),
    )
    menu = Menu(tr("Correct a result"), control_id("event-correct", event.id, pairing.table_id), choices)
    return Screen([text, menu, Row([_back(event)])], BRAND_COLOUR)


def _result(event: Event, pairing: Pairing) -> str:
    if not pairing.results:
        return tr("Playing now")
    if winners := pairing.those_who("won"):
        return _wins(event, winners)
    return tr("It is a draw.") if pairing.those_who("drew") else tr("Nobody wins.")


def _wins(event: Event, numbers: list[int]) -> str:
    names = [shown_name(event.entrants[number].name) for number in numbers]
    return tr("{name} wins!", name=names[0]) if len(names) == 1 else tr("{names} win!", names=listed(names))


def _back(event: Event) -> Button:
    return Button(tr("Back"), control_id("event-organise", event.id))
