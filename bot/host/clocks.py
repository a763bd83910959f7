"""What happens when a table's deadline comes."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.host.change import Change
from bot.host.host import Host
from bot.host.progress import CLOCK_SECONDS, DEADLINE, MINUTE, REMIND_BEFORE, REMINDER, close, start_clock
from bot.host.scheduler import Scheduler
from data.timers import Timer

CATCHING_UP_SECONDS = MINUTE
PROMPT_DELIVERY = 3
"""Seconds. Players who were told any later than this get that time back."""


class Clocks:
    def __init__(self, host: Host, scheduler: Scheduler, told_at: Callable[[int], Awaitable[float]]) -> None:
        """`told_at` says when a table's awaited players could first have known of their move."""
        self._host, self._scheduler, self._told_at = host, scheduler, told_at

    async def on_deadline(self, timer: Timer) -> None:
        await self._host.change(table_id := int(timer.key), partial(self._run_out, await self._told_at(table_id)))

    def _run_out(self, told_at: float, change: Change) -> None:
        table, deadline = change.table, change.table.row.deadline
        if deadline is None or deadline > change.now:
            return
        was_down = deadline < self._scheduler.up_since
        if not table.played:
            close(change, "cancelled")
        elif table.game.lifetime_days() or table.match.paused:
            # What was said while the bot was down is read first.
            if was_down and change.now < (caught_up := self._scheduler.up_since + CATCHING_UP_SECONDS):
                change.set_timer(DEADLINE, caught_up)
            else:
                table.match.agree("end")
        elif was_down:
            start_clock(change)
        elif (due := told_at + CLOCK_SECONDS[table.clock]) > change.now + PROMPT_DELIVERY:
            table.row.deadline = due
            change.set_timer(REMINDER, due - REMIND_BEFORE[table.clock])
            change.set_timer(DEADLINE, due)
        else:
            while table.game.decision == change.decision_before and (waiting := table.game.waiting()):
                table.match.time_out(waiting[0])
