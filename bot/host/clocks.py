"""What happens when a table's deadline comes."""

from bot.host.change import Change
from bot.host.host import Host
from bot.host.progress import DEADLINE, MINUTE, close, start_clock
from bot.host.scheduler import Scheduler
from data.timers import Timer

CATCHING_UP_SECONDS = MINUTE


class Clocks:
    def __init__(self, host: Host, scheduler: Scheduler) -> None:
        self._host, self._scheduler = host, scheduler

    async def on_deadline(self, timer: Timer) -> None:
        await self._host.change(int(timer.key), self._run_out)

    def _run_out(self, change: Change) -> None:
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
        else:
            while table.game.decision == change.decision_before and (waiting := table.game.waiting()):
                table.match.time_out(waiting[0])
