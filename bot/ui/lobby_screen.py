"""A lobby, as the channel sees it."""

from bot.host.lobby import member_key
from bot.host.table import Table
from bot.languages import language_name
from bot.ui.labels import clock_line, level_name
from bot.ui.rulesets import lobby_rules, option_lines
from bot.ui.screen import Button, Choice, Menu, Row, Screen, control_id
from bot.ui.screens import AnyScreens, Lobby
from bot.ui.text import ShownNames, countdown, escaped, lines, small
from data.tables import SeatRow
from rules.core.catalog import find_computer
from rules.core.computer import LEVELS
from rules.core.i18n import tr
from rules.core.names import Names, shown_name


def lobby_screen(screens: AnyScreens, table: Table) -> Screen:
    rules, row, players = table.rules, table.row, table.players
    if not table.is_open:
        return Screen(
            [small(f"{screens.emoji} " + tr("This {game} lobby closed without a game.", game=tr(rules.title)))]
        )
    values = table.option_values()
    names = ShownNames(Names([seat.name for seat in players]))
    lobby = Lobby(table.id, values, names, list(map(member_key, players)), bool(row.by_invitation))
    is_full, can_start = len(table.seats) >= rules.most_seats, len(players) >= rules.fewest_seats
    start = Button(tr("Start"), control_id("start", table.id), "success" if can_start else "secondary")
    parts = [
        lines(f"## {screens.heading}" + (f" · {tr('rematch')}" if row.rematch_of else ""), tr(screens.blurb)),
        lines(
            tr("**Players** · {joined} joined, for {range}", joined=len(players), range=rules.seat_range()),
            *(_member(table, seat) for seat in table.seats),
        ),
        lines(
            option_lines(table),
            "" if rules.conversational else clock_line(table.clock),
            "" if row.language == row.server_language else f"🌐 {language_name(row.language)}",
        ),
        *lobby_rules(table),
        *screens.lobby(lobby),
        Row(
            [
                Button(tr("Join"), control_id("join", table.id), "primary", disabled=len(players) >= rules.most_seats),
                Button(tr("Leave"), control_id("leave", table.id)),
                Button(tr("Rules"), control_id("rules", row.game, "lesson")),
            ]
        ),
        None if is_full else computer_menu(row.game, tr("Add computer"), control_id("computer", table.id)),
        Row([start, Button(tr("Options"), control_id("options", table.id))]),
        small(f"{_next_step(table, can_start)} " + tr("The lobby closes {when}.", when=countdown(row.deadline or 0))),
    ]
    return Screen(parts, screens.colour)


def computer_menu(game: str, placeholder: str, menu_id: str) -> Menu | None:
    levels = [Choice(level_name(level), level, emoji="🤖") for level in LEVELS]
    return Menu(placeholder, menu_id, levels) if find_computer(game) else None


def invited(table: Table) -> list[int]:
    return [seat.user_id for seat in table.seats if seat.role == "invited" and seat.user_id]


def _member(table: Table, seat: SeatRow) -> str:
    if seat.role == "invited":
        return "✉️ " + tr("{name} is invited", name=f"<@{seat.user_id}>")
    emblem = "🤖" if seat.level else "👑" if seat.user_id == table.row.creator_id else "✅"
    return f"{emblem} {escaped(shown_name(seat.name))}"


def _next_step(table: Table, can_start: bool) -> str:
    if table.row.rematch_of and invited(table):
        return tr("It starts once everybody has joined.")
    if not can_start:
        return tr("Waiting for players to join.")
    if creator := next((seat.name for seat in table.players if seat.user_id == table.row.creator_id), None):
        return tr("Waiting for {name} to press Start.", name=escaped(creator))
    return tr("Waiting for its creator to press Start.")
