"""Gives a table back the time that it has lost to outages."""

from collections.abc import Sequence

from bot.host import votes
from bot.host.change import Change
from bot.host.lobby import lobby_seconds
from bot.host.progress import CLOCK_TIMERS, THINK, clock_seconds
from data import timers
from data.outages import Outage


def give_back(change: Change, outages: Sequence[Outage]) -> bool:
    """Moves the table's deadline and its vote's, with their timers. Returns whether either has moved."""
    table, row = change.table, change.table.row
    if not outages or row.deadline is None:
        return False
    if not (table.played and table.game.lifetime_days()):
        allowed = clock_seconds(table) if table.played else lobby_seconds(table)
        if seconds := _owed(row.deadline, allowed, outages):
            row.deadline += seconds
            row.asked_at += seconds if table.played else 0
            timers.move(change.batch, CLOCK_TIMERS, str(table.id), seconds, row.guild_id)
            if table.computers_to_move():
                change.set_timer(THINK, change.now)
    if (vote := votes.pending(table)) and (seconds := _owed(vote.lapses_at, votes.vote_seconds(table), outages)):
        vote.lapses_at += seconds
        row.vote = vote.model_dump_json()
        change.set_timer(votes.LAPSE, vote.lapses_at)
    return not change.is_empty


def _owed(deadline: float, allowed: float, outages: Sequence[Outage]) -> float:
    """A clock that was started during an outage has lost only the rest of it, so none ends up with more than it had."""
    moved = deadline
    for outage in outages:
        moved = min(moved + outage.seconds, max(moved, outage.ended_at + allowed))
    return moved - deadline
