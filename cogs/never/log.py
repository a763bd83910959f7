"""A table's log of statements. It is drawn from the record each time, so words that were removed are not in it."""

from typing import NamedTuple

from bot.api import Beside, Button, Part, Row, Screen, ShownNames, Table, clipped, control_id, lines, small
from cogs.never.screens import MARKS, NeverScreens, help_button, said
from rules.core.i18n import pgettext, tr
from rules.core.names import Seat
from rules.never.events import Revealed, Stated
from rules.never.moves import Answer

PER_PAGE = 4
ROOM_FOR_NAMES = 100
"""Characters, for those who gave one answer."""


class Logged(NamedTuple):
    """This is a statement, and what came of it."""

    stated: Stated
    reveal: Revealed | None = None
    """None while it is being answered, and for good if the game went on without its answers."""
    have: frozenset[Seat] = frozenset()
    """Who has done it. It is known even at an anonymous table, so it must never be shown."""


def statements(table: Table) -> dict[int, Logged]:
    """By their numbers, oldest first."""
    logged: dict[int, Logged] = {}
    last_moves: dict[Seat | None, str] = {}
    for number, (entry, events) in enumerate(table.match.steps):
        if number in table.match.undone:
            continue
        last_moves[entry.seat] = entry.text
        for event in events:
            if isinstance(event, Stated):
                logged[event.number], last_moves = Logged(event), {}
            elif isinstance(event, Revealed):
                have = frozenset(seat for seat, move in last_moves.items() if seat and move == str(Answer.HAVE))
                logged[event.stated.number] = Logged(event.stated, event, have)
    return logged


def log_screen(table: Table, reader: Seat | None, page: int) -> Screen:
    """Newest first. Pages count from 1."""
    newest_first = list(reversed(statements(table).values()))
    last_page = max(1, (len(newest_first) - 1) // PER_PAGE + 1)
    page = min(max(1, page), last_page)
    turns = {pgettext("statements", "Newer"): page - 1, pgettext("statements", "Older"): page + 1}
    buttons = [
        Button(label, control_id("never-log", table.id, to)) for label, to in turns.items() if 0 < to <= last_page
    ]
    entries = [_entry(table, reader, each) for each in newest_first[(page - 1) * PER_PAGE :][:PER_PAGE]]
    return Screen([f"### 📜 {tr('Log of statements')}", *entries, Row(buttons)], NeverScreens.colour)


def _entry(table: Table, reader: Seat | None, logged: Logged) -> Part:
    (stated, reveal, have), names = logged, ShownNames(table.names)
    results = [
        f"{MARKS[answer]}\u00a0**{count}** {clipped(names.join(seats), ROOM_FOR_NAMES)}".rstrip()
        for answer, count, seats in (reveal.groups() if reveal else ())
    ]
    is_pledged = reveal and reveal.pledge_days
    if is_pledged:
        results.append("🤞\u00a0" + tr("Pledged"))
    text = lines(f"**{stated.number} · {names[stated.speaker]}** {said(names, stated)}", small(" · ".join(results)))
    return Beside(text, help_button(table.id, stated)) if is_pledged and reader in have else text
