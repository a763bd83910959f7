"""What is different at an event's table: a no-show forfeits, and the result goes to the event."""

from bot.host.change import Change
from bot.host.table import Table
from data import events
from data.database import Batch
from data.events import CHANGED, Result
from data.tables import TableRow
from rules.core.game import Entry
from rules.core.match import ABANDON, RESIGN, TIMEOUT
from rules.core.names import Seat

FORFEIT = TIMEOUT + RESIGN


def forfeit(change: Change, seat: Seat) -> None:
    """Takes a player out of the game, which is then unrated."""
    table = change.table
    if not table.game.outcome and seat not in table.game.out:
        table.match.apply(Entry(seat, FORFEIT), table.names)
        table.row.house_rules = 1


def forfeit_no_shows(change: Change) -> None:
    """At a deadline, for those who have not made one move. The event pairs them again once they check in."""
    table = change.table
    if not table.row.event_id:
        return
    missing = [
        seat for seat in table.game.waiting() if seat in table.people_in() and not table.match.last_move_of(seat)
    ]
    for seat in missing:
        events.mark_absent(change.batch, table.row.event_id, table.people_in()[seat])
    if len(missing) == len(table.game.still_in()):
        table.match.agree(ABANDON)
    for seat in missing:
        forfeit(change, seat)


def report_result(batch: Batch, row: TableRow, now: float, results: list[Result] | None = None) -> None:
    """In the transaction that closes a table, so that no result is lost. With no `results`, it counts as a draw."""
    if row.event_id:
        events.save_result(batch, row.id, results or ["drew"] * row.named)
        wake_event(batch, row, now)


def wake_event(batch: Batch, row: TableRow, now: float) -> None:
    if row.event_id:
        events.set_timer(batch, CHANGED, row.event_id, row.guild_id, now)


def final_results(table: Table) -> list[Result] | None:
    if not (table.row.status == "over" and (outcome := table.game.outcome)):
        return None
    first_moves = {entry.seat: entry.text for entry in reversed(table.match.entries)}

    def result(seat: Seat) -> Result:
        if outcome.is_abandoned:
            return "won" if table.seats[seat - 1].level and seat not in table.game.out else "forfeited"
        if first_moves.get(seat) == FORFEIT:
            return "forfeited"
        return table.result_of(seat, outcome)

    return [result(seat) for seat in range(1, table.row.named + 1)]
