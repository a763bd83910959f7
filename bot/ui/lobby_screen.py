"""A lobby, as the channel sees it."""

from bot.host.lobby import member_key
from bot.host.table import Table
from bot.ui.options import changed_options
from bot.ui.screen import Button, Row, Screen, control_id
from bot.ui.screens import AnyScreens, Lobby
from bot.ui.text import ShownNames, countdown, escaped, lines, small
from data.tables import SeatRow
from rules.core.catalog import find_computer
from rules.core.names import Names

CLOCK_WORDS = {"quick": "2 minutes a decision", "relaxed": "15 minutes a decision", "daily": "24 hours a decision"}


def lobby_screen(screens: AnyScreens, table: Table) -> Screen:
    rules, row, players = table.rules, table.row, table.players
    if not table.is_open:
        return Screen([small(f"{screens.emoji} This {rules.title} lobby closed without a game.")])
    values = table.option_values()
    lobby = Lobby(table.id, values, ShownNames(Names([seat.name for seat in players])), list(map(member_key, players)))
    is_full, can_start = len(table.seats) >= rules.most_seats, len(players) >= rules.fewest_seats
    setup = [Button("Options", control_id("options", table.id))]
    if find_computer(row.game):
        setup.append(Button("Add computer", control_id("computers", table.id), disabled=is_full))
    parts = [
        lines(f"## {screens.emoji} {rules.title}{' · rematch' if row.rematch_of else ''}", screens.blurb),
        lines(
            f"**Players** · {len(players)} joined, for {rules.seat_range()}",
            *(_member(table, seat) for seat in table.seats),
        ),
        lines(
            f"**Options** · {changed_options(rules.options_model, values) or 'standard'}",
            "" if rules.conversational else f"**Clock** · {table.clock}, {CLOCK_WORDS[table.clock]}",
        ),
        *screens.lobby(lobby),
        Row(
            [
                Button("Join", control_id("join", table.id), "primary", disabled=len(players) >= rules.most_seats),
                Button("Leave", control_id("leave", table.id)),
                Button("Rules", control_id("rules", row.game, "lesson")),
            ]
        ),
        Row([*setup, Button("Start", control_id("start", table.id), "success" if can_start else "secondary")]),
        small(f"{_next_step(table, can_start)} The lobby closes {countdown(row.deadline or 0)}."),
    ]
    return Screen(parts, screens.colour)


def invited(table: Table) -> list[int]:
    return [seat.user_id for seat in table.seats if seat.role == "invited" and seat.user_id]


def _member(table: Table, seat: SeatRow) -> str:
    if seat.role == "invited":
        return f"✉️ <@{seat.user_id}> is invited"
    return f"{'🤖' if seat.level else '👑' if seat.user_id == table.row.creator_id else '✅'} {escaped(seat.name)}"


def _next_step(table: Table, can_start: bool) -> str:
    if table.row.rematch_of and invited(table):
        return "It starts once everybody has joined."
    return "👑 starts the game." if can_start else "Press Join to play."
