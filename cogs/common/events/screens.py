"""What members see of an event: its standings message, their own view of it, its podium, and the list."""

from collections.abc import Sequence

from bot.ui.frames import CLOSED_COLOUR
from bot.ui.labels import clock_line
from bot.ui.screen import BRAND_COLOUR, Button, Choice, Divider, Link, Menu, Parts, Row, Screen, control_id
from bot.ui.text import countdown, escaped, length, lines, link, small
from cogs.common.events.actions import may_enter
from cogs.common.events.pairing import Standing
from cogs.common.events.progress import check_in_seconds, has_early_thread
from cogs.common.events.spreadsheet import results_file
from cogs.common.events.standings import byes_in, expected_rounds, standings
from cogs.common.events.wording import (
    FORMATS,
    duration,
    format_name,
    game_title,
    game_with_rules,
    name_of,
    plain_players,
    plain_title,
    stage,
    standings_link,
    title,
)
from cogs.common.game_choices import all_games_button
from cogs.common.results.seasons import MEDALS
from data.events import Entrant, Event, Pairing
from rules.core.i18n import current_language, ngettext, pgettext, tr

ROWS_IN_A_PAGE = 16
ROOM_FOR_A_LIST = 1500


def standings_screen(event: Event) -> Screen:
    """The one public message, which is edited from sign-up to the end."""
    buttons = [
        *_join_button(event, None),
        *_withdraw_button(event),
        Button(tr("Details"), control_id("event", event.id)),
    ]
    parts: Parts = [_heading(event), *_body(event, 0), _live_tables(event), Row(buttons)]
    return Screen(parts, CLOSED_COLOUR if event.is_closed else BRAND_COLOUR)


def own_screen(event: Event, user_id: int, page: int, *, is_organiser: bool, is_in_dm: bool) -> Screen:
    entrant = event.entrant_of(user_id)
    table = next(
        (each for each in event.this_round if entrant and entrant.number in each.entrants and each.is_open), None
    )
    is_waiting = event.round and not event.is_closed
    pages = [
        Button(label, control_id("event-page", event.id, other))
        for label, other in (("◀", page - 1), ("▶", page + 1))
        if 0 <= other * ROWS_IN_A_PAGE < sum(bool(each.seed) for each in event.entrants.values())
    ]
    own: list[Button | Link] = [
        *([Link(tr("Go to the table"), _table_link(event, table))] if table else []),
        *(_join_button(event, entrant) if _has_reason_to_join(event, entrant) else []),
        *([Button(tr("Play meanwhile"), control_id("games" if is_in_dm else "play"))] if is_waiting else []),
        *(_withdraw_button(event) if entrant and entrant.is_in else []),
    ]
    others = [
        Button(tr("Refresh"), control_id("event-page", event.id, page)),
        *([Button("CSV", control_id("event-csv", event.id))] if event.round else []),
        *([Button(tr("Organise"), control_id("event-organise", event.id))] if is_organiser else []),
        *([] if is_in_dm else [Button(tr("Events"), control_id("events"))]),
    ]
    parts: Parts = [
        _heading(event),
        own_state(event, entrant),
        Row(own),
        Divider(),
        *_body(event, page),
        Row(pages),
        Row(others),
    ]
    return Screen(parts, BRAND_COLOUR)


def podium_screen(event: Event) -> Screen:
    places = [
        f"### {medal} {name_of(event.entrants[each.entrant])}"
        + (f" · {_points(each.points)}" if _has_points(event) else "")
        for each in standings(event)[:ROWS_IN_A_PAGE]
        if (medal := _medal(event, each))
    ] or [tr("Nobody wins.")]
    buttons = [Button(tr("Details"), control_id("event", event.id)), all_games_button()]
    return Screen([lines(f"## 🏆 {title(event)}", *places), results_file(event), Row(buttons)], BRAND_COLOUR)


def list_screen(shown: Sequence[Event], *, is_organiser: bool) -> Screen:
    listing = [lines(f"**{title(each)}** · {standings_link(each)}", small(stage(each))) for each in shown]
    choices = [Choice(plain_title(each.plan), str(each.id), format_name(each.plan.format)) for each in shown]
    new = Button(tr("New event"), control_id("event-new"), "primary")
    return Screen(
        [
            "## 🏆 " + tr("Events"),
            _as_many_as_fit(listing, "\n", 2 * ROOM_FOR_A_LIST) or tr("There are no events yet."),
            Menu(pgettext("an event", "Open one"), control_id("event-pick"), choices),
            Row([*([new] if is_organiser else []), all_games_button()]),
        ],
        BRAND_COLOUR,
    )


def plan_lines(event: Event) -> str:
    plan = event.plan
    notes = [
        tr("A round lasts {time} at most.", time=duration(plan.round_seconds)),
        tr("It repeats every week.") if plan.is_weekly else "",
        tr("Computers fill empty seats.") if plan.has_computers else "",
    ]
    return lines(
        f"**{format_name(plan.format)}** · {tr(FORMATS[plan.format])}",
        *map(game_with_rules, plan.games),
        clock_line(plan.clock),
        small(" ".join(filter(None, notes))),
    )


def own_state(event: Event, entrant: Entrant | None) -> str:
    if not entrant or event.is_closed:
        return ""
    if not entrant.is_in:
        return tr("You are not in this event.")
    if event.status == "sign-up":
        opens = countdown((event.due or 0) - check_in_seconds(event.plan))
        return "✅ " + tr("You have signed up. Check-in opens {when}, and I will remind you then.", when=opens)
    if entrant.state == "absent":
        return "⚠️ " + tr("You will not be paired until you check in.")
    if not (own := next((each for each in standings(event) if each.entrant == entrant.number), None)):
        return "✅ " + tr("You have checked in. I will call you when your game begins.")
    if not _has_points(event):
        return tr("Your place: **{place}**", place=own.place)
    return tr("Your place: **{place}** · your points: **{points}**", place=own.place, points=_points(own.points))


def _heading(event: Event) -> str:
    progress = ""
    if event.round and not event.is_closed:
        progress = tr("**Round {number} of {rounds}**", number=event.round, rounds=expected_rounds(event))
        progress += f" · {game_title(event.game_of(event.round))}"
    return lines(f"## 🏆 {title(event)}", progress, stage(event))


def _body(event: Event, page: int) -> list[str]:
    if event.round:
        return [_standings(event, page)]
    return [] if event.is_closed else [plan_lines(event), _entrants(event)]


def _entrants(event: Event) -> str:
    entrants = [each for each in event.entrants.values() if each.is_in]
    names = [("✅ " if each.state == "present" else "") + name_of(each) for each in entrants]
    return lines(
        ngettext("**{n} entrant**", "**{n} entrants**", len(entrants)),
        _as_many_as_fit(names, current_language().comma),
        small(tr("Check-in is open. Only those with ✅ will be paired.")) if event.status == "check-in" else "",
    )


def _standings(event: Event, page: int) -> str:
    ranked, first = standings(event), page * ROWS_IN_A_PAGE
    more = len(ranked) - first - ROWS_IN_A_PAGE
    return lines(
        *(_standing(event, each) for each in ranked[first : first + ROWS_IN_A_PAGE]),
        _and_more(more) if more > 0 else "",
        small(tr("In brackets: the opponents' points (Buchholz), which break ties."))
        if event.plan.format == "swiss"
        else "",
    )


def _standing(event: Event, standing: Standing) -> str:
    entrant = event.entrants[standing.entrant]
    place = _medal(event, standing)
    name = name_of(entrant) if entrant.is_in else f"~~{name_of(entrant)}~~"
    tie_break = f" ({_points(standing.buchholz)})" if event.plan.format == "swiss" else ""
    away = " 💤" if entrant.state == "absent" and not event.is_closed else ""
    points = f" · **{_points(standing.points)}**" if _has_points(event) else ""
    return f"{place or f'`{standing.place}`'} {name}{away}{points}{tie_break}"


def _has_points(event: Event) -> bool:
    """In a knockout a place is earned by going on."""
    return event.plan.format != "knockout"


def _medal(event: Event, standing: Standing) -> str | None:
    is_earned = standing.points or not _has_points(event)
    is_removed = event.entrants[standing.entrant].state == "removed"
    return MEDALS.get(standing.place) if event.status == "over" and is_earned and not is_removed else None


def _live_tables(event: Event) -> str:
    if event.status != "playing":
        return ""
    live = [_live_table(event, each) for each in event.this_round if each.is_open]
    names = [name_of(event.entrants[number]) for number in byes_in(event.this_round)]
    byes = _as_many_as_fit(names, current_language().comma, 300)
    return lines(
        f"**{tr('Playing now')}**" if live else "",
        _as_many_as_fit(live, "\n"),
        small(tr("No game in this round: {names}", names=byes)) if byes else "",
    )


def _live_table(event: Event, pairing: Pairing) -> str:
    if pairing.channel_id != event.channel_id and not has_early_thread(event.plan, pairing):
        return f"<#{pairing.channel_id}>"  # It shows as the thread's name, which names the players.
    return f"{escaped(plain_players(event, pairing))} · [{tr('Board')}]({_table_link(event, pairing)})"


def _table_link(event: Event, pairing: Pairing) -> str:
    return link(event.guild_id, pairing.channel_id or event.channel_id, pairing.board_id)


def _has_reason_to_join(event: Event, entrant: Entrant | None) -> bool:
    return not entrant or entrant.state == "withdrawn" or (entrant.state == "absent" and event.status != "sign-up")


def _join_button(event: Event, entrant: Entrant | None) -> list[Button]:
    is_check_in = event.status == "check-in" or (entrant and entrant.state == "absent")
    label = tr("Check in") if is_check_in else tr("Sign up") if event.status == "sign-up" else tr("Join")
    return [Button(label, control_id("event-join", event.id), "success")] if may_enter(event, entrant) else []


def _withdraw_button(event: Event) -> list[Button]:
    label = pgettext("from an event", "Withdraw")
    return [] if event.is_closed else [Button(label, control_id("event-withdraw", event.id))]


def _points(points: float) -> str:
    """As chess players write them, which needs no decimal mark."""
    whole = current_language().number(int(points))
    return f"{whole if points >= 1 else ''}½" if points % 1 else whole


def _as_many_as_fit(items: Sequence[str], between: str, room: int = ROOM_FOR_A_LIST) -> str:
    for count, item in enumerate(items):
        if (room := room - length(item) - len(between)) < 0:
            return lines(between.join(items[:count]), _and_more(len(items) - count))
    return between.join(items)


def _and_more(count: int) -> str:
    return ngettext("…and {n} more", "…and {n} more", count)
