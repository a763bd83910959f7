"""Taking a move back: at will against computers, and by vote in a game that allows it."""

from bot.host.change import Change
from bot.host.play import Stale, check_running
from bot.host.table import Table
from rules.core.i18n import tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.undo import undo_entry


def undo(change: Change, user_id: int, number: int) -> None:
    """Takes back the move with this number, if it is still their last. So a second press takes back no more."""
    table = change.table
    check_running(table)
    seat = table.seat_of(user_id)
    if not table.is_solo:
        raise Illegal(tr("You can undo a move only when you play alone against the computer."))
    if table.match.last_move_of(seat) != number:
        raise Stale(tr("That is no longer your last move, so nothing was undone."))
    table.match.agree(_entry_for(table, seat))
    change.pressed_by = seat


def may_be_proposed(table: Table, user_id: int) -> bool:
    seat = table.seats_by_user.get(user_id)
    return bool(table.rules.takebacks and seat and table.match.last_move_of(seat))


def motion(table: Table, user_id: int) -> list[str]:
    """Returns the motion that takes back this person's last move, and every move since."""
    if not table.rules.takebacks:
        raise Illegal(tr("{game} has no takebacks.", game=tr(table.rules.title)))
    return [_entry_for(table, table.seat_of(user_id))]


def _entry_for(table: Table, seat: Seat) -> str:
    moves, out_then = table.match.before_last_move(seat)
    if any(not table.seats[fallen - 1].level for fallen in table.game.out - out_then):
        raise Illegal(tr("Somebody has left the game since that move, so it cannot be taken back."))
    return undo_entry(moves)
