"""What follows from moves, in the same transaction: the next clock, a computer's turn, or the result."""

from bot.host import votes
from bot.host.change import Change
from bot.host.event_tables import final_results, report_result
from bot.host.table import Table
from data import tables, timers
from data.database import Batch
from data.tables import NO_SERVER, Finish, Status, TableRow
from rules.core.names import Seat

MINUTE, HOUR, DAY = 60, 3600, 86_400
CLOCK_SECONDS = {"quick": 2 * MINUTE, "relaxed": 15 * MINUTE, "daily": DAY, "three-day": 3 * DAY}
PING_AFTER = 30
REMIND_BEFORE = {"quick": 30, "relaxed": 2 * MINUTE, "daily": 2 * HOUR, "three-day": 12 * HOUR}
LONGEST_PAUSE = 30 * DAY
DAYS_KEPT_IN_DM = 30

# The kinds of timer that a table has.
DEADLINE, PING, REMINDER, THINK = "deadline", "ping", "reminder", "think"
CLOCK_TIMERS = (DEADLINE, PING, REMINDER)
"""These move with the table's deadline when time is given back."""
EXPIRY = "table-expiry"


def follow_up(change: Change) -> None:
    table, game = change.table, change.table.game
    votes.settle(change)
    if table.match.undone:
        table.row.house_rules = 1
    is_for_computers = table.row.event_id and all(seat.level for seat in table.players)
    if table.row.named and not (game.outcome or table.people_in() or is_for_computers):
        table.match.agree("end")
    if game.outcome:
        close(change, "over")
        return
    table_agreed = any(step.entry.seat is None for step in change.steps)
    if game.decision != change.decision_before:
        table.row.asked_at, table.row.prompted = change.now, change.pressed_by
    if game.decision != change.decision_before or table_agreed:
        start_clock(change)
    if table.computers_to_move():
        change.set_timer(THINK, change.now)


def clock_seconds(table: Table) -> int:
    return LONGEST_PAUSE if table.match.paused else CLOCK_SECONDS[table.clock]


def start_clock(change: Change) -> None:
    table, row, now = change.table, change.table.row, change.now
    if days := table.game.lifetime_days():
        row.deadline = row.asked_at + days * DAY
    elif table.match.paused:
        row.deadline = now + LONGEST_PAUSE
    else:
        row.deadline = now + CLOCK_SECONDS[table.clock]
        change.set_timer(PING, now + PING_AFTER)
        change.set_timer(REMINDER, row.deadline - REMIND_BEFORE[table.clock])
    change.set_timer(DEADLINE, row.deadline)


def close(change: Change, status: Status) -> None:
    table, row = change.table, change.table.row
    row.status, row.ended_at, row.deadline = status, change.now, None
    row.waiting_checksum = None
    votes.drop(change)
    for kind in (*CLOCK_TIMERS, THINK):
        change.set_timer(kind, None)
    set_expiry(change.batch, row, change.now)
    results: dict[Seat, tuple[int, Finish]] = {}
    if status == "over" and (outcome := table.game.outcome):
        for seat, score in table.game.scores().items():
            results[seat] = score, "abandoned" if outcome.is_abandoned else table.result_of(seat, outcome)
    tables.close_seats(change.batch, row, results)
    if row.event_id:
        report_result(change.batch, row, change.now, final_results(table))


def set_expiry(batch: Batch, row: TableRow, ended_at: float) -> None:
    """A table in a DM is in no history, so it is kept only long enough to be replayed."""
    if row.guild_id == NO_SERVER:
        timers.put(batch, EXPIRY, str(row.id), ended_at + DAYS_KEPT_IN_DM * DAY, user_id=row.creator_id)
