"""What people do at a running table. Every way of moving comes through `move_from`."""

from functools import partial
from math import ceil, inf

from bot.host.change import Change
from bot.host.progress import close
from bot.host.table import Person, Table, time_of
from data import tables
from data.tables import SeatRow
from rules.core.game import Entry
from rules.core.i18n import ngettext, tr
from rules.core.match import RESIGN, TIMEOUT
from rules.core.names import Seat
from rules.core.refusals import Illegal


class Stale(Illegal):
    """The control was drawn for an earlier decision."""


def check_running(table: Table, decision: int | None = None) -> None:
    if not table.is_open:
        raise Stale(tr("This game is over.") if table.row.status == "over" else tr("This table was cancelled."))
    if decision not in (None, table.game.decision):
        raise Stale(tr("The game has moved on since then, so that did not count. Here is the game now."))


def seat_for(table: Table, user_id: int) -> Seat:
    """Where anyone may speak, a newcomer has the next free seat."""
    if table.rules.conversational:
        return table.seats_by_user.get(user_id, len(table.seats) + 1)
    return table.seat_of(user_id)


def seat_to_move(table: Table, user_id: int, decision: int | None = None) -> Seat:
    """Raises a `Refusal` unless the table is running, at that decision if one is given, and they may move at it."""
    check_running(table, decision)
    return seat_for(table, user_id)


def move(change: Change, person: Person, text: str) -> str:
    """Returns the move as it was read."""
    return move_from(change, seat_to_move(change.table, person.id), person, text)


def move_from(change: Change, seat: Seat, person: Person, text: str) -> str:
    """As `move`, for a seat that `seat_to_move` has given."""
    table = change.table
    sent_at = time_of(change.cause) if change.cause else change.now
    check = partial(_check_fresh_and_timely, table, seat, person.id, text, sent_at, change.now)
    step = table.match.play(seat, text, table.names, check)
    if step.entry.text != RESIGN:
        table.row.waiting_checksum = None
    if seat > len(table.seats):
        table.add_seat(SeatRow(person.id, person.name, "bystander"))
        tables.add_seat(change.batch, table.id, seat, table.seats[-1])
    elif table.seats[seat - 1].draft:
        save_draft(change, seat, "")
    return step.entry.text


def check_move(table: Table, user_id: int, text: str, now: float) -> None:
    """Raises whatever `move_from` would raise, and changes nothing."""
    seat = seat_for(table, user_id)
    table.match.try_out(seat, text, table.names, partial(_check_fresh_and_timely, table, seat, user_id, text, now, now))


def save_draft(change: Change, seat: Seat, draft: str) -> None:
    row = change.table.seats[seat - 1]
    row.draft, row.draft_decision = draft, change.table.game.decision
    tables.save_draft(change.batch, change.table.id, seat, row)


def resign(change: Change, user_id: int) -> None:
    table = change.table
    check_running(table)
    if not table.game.may_resign(seat := table.seat_of(user_id)):
        raise Illegal(tr("Only a game's named players can resign."))
    table.match.play(seat, RESIGN, table.names)


def remove(change: Change, remover: Person, seat: Seat) -> None:
    table = change.table
    check_running(table)
    if not table.is_run_by(remover):
        raise Illegal(tr("Only the table's creator or a moderator can remove a player."))
    if not table.match.missed[seat]:
        raise Illegal(tr("Only a player who missed their last clock can be removed."))
    table.match.apply(Entry(seat, TIMEOUT + RESIGN), table.names)


def end(change: Change, person: Person) -> str:
    """Ends a game that has no turns as it stands, with a result but no rating. Returns what to tell the person."""
    check_running(change.table)
    if not (change.table.rules.conversational and change.table.is_run_by(person)):
        raise Illegal(tr("Only the game's starter or a moderator can end it."))
    change.table.match.agree("end")
    change.unrated = True
    if change.table.is_rated:
        return tr("The game is over. It is unrated, because the players did not vote to end it.")
    return tr("The game is over.")


def cancel(change: Change, person: Person) -> None:
    """Close the table with no result."""
    check_may_cancel(change.table, person)
    close(change, "cancelled")


def check_may_cancel(table: Table, person: Person) -> None:
    if not table.is_open:
        raise Illegal(tr("This table has already closed."))
    if table.played and not table.is_moderated_by(person):
        raise Illegal(
            tr("Once play has started only a moderator can cancel. You can resign, or propose to end the game.")
        )
    if not table.is_run_by(person):
        raise Illegal(tr("Only the table's creator or a moderator can cancel it."))


def _check_fresh_and_timely(
    table: Table, seat: Seat, user_id: int, text: str, sent_at: float, now: float, parsed: object
) -> None:
    game = table.game
    game.check_live_move(text, sent_at - table.moved_at.get(seat, -inf))
    if seat > len(table.seats) and table.row.waiting_checksum == table.checksum(user_id):
        raise Illegal(tr("Somebody else must score before you can."))
    if seat in game.sealed and game.sealed[seat] == parsed:
        raise Illegal(tr("That is already your move, so nothing has changed."))
    if (wait := table.row.asked_at + game.seconds_before(parsed) - now) > 0 and game.seconds_before(parsed):
        raise Illegal(
            ngettext(
                "It is too soon for that. Give the others {n} more second.",
                "It is too soon for that. Give the others {n} more seconds.",
                ceil(wait),
            )
        )
