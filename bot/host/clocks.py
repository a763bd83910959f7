"""What happens when a table's deadline comes, and to the deadlines after an outage."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile

from bot.host.change import Change
from bot.host.event_tables import forfeit_no_shows
from bot.host.host import Host
from bot.host.progress import CLOCK_SECONDS, DEADLINE, MINUTE, REMIND_BEFORE, REMINDER, close
from bot.host.table import Table
from bot.host.tasks import Idle
from data import outages
from data.outages import Owed
from data.timers import Timer
from rules.core.match import ABANDON, TIMEOUT, Match
from rules.core.names import Seat
from rules.core.refusals import Refusal

PROMPT_DELIVERY = 3
"""Seconds. Players who were told any later than this get that time back."""
REDRAWN_EACH_SECOND = 10
"""Tables. Each costs a few requests, and play must keep its share of Discord's 50 a second."""
SMALLEST_SHARE_SHOWN = 0.01
"""Of the time that is left. A loss below both this and a minute does not show in a countdown."""


class Clocks:
    """This handles the timers of deadlines and of outages."""

    def __init__(
        self,
        host: Host,
        idle: Idle,
        told_at: Callable[[int], Awaitable[float]],
        catch_up: Callable[[Table], Awaitable[None]],
    ) -> None:
        """`told_at` says when a table's awaited players could first have known of their move.

        `catch_up` returns once a game that listens to chat has read what was said while the bot was away.
        """
        self._host, self._uptime, self._idle = host, host.uptime, idle
        self._told_at, self._catch_up = told_at, catch_up

    async def on_deadline(self, timer: Timer) -> None:
        async with self._host.reading(int(timer.key)) as table:
            listens = table.is_running and table.rules.conversational
        if listens:
            await self._catch_up(table)
        await self._host.change(table.id, partial(self._run_out, await self._told_at(table.id)))

    async def after_outage(self, timer: Timer) -> None:
        """Corrects the deadlines that players see, the soonest first. The others wait for their table's next change."""
        host, newest_id, up_since = self._host, self._uptime.newest_id, self._uptime.up_since
        wrong = filter(self._looks_wrong, await outages.owed(host.database, host.shards, newest_id))
        for count, table in enumerate(wrong, 1):
            with suppress(Refusal):
                await host.change(table.id, self._note_outages)
            if count % REDRAWN_EACH_SECOND == 0:
                await self._idle(asyncio.sleep(1))
            if self._uptime.up_since != up_since:  # A newer outage has set this timer again.
                return
        await outages.prune(host.database, newest_id)

    def _looks_wrong(self, table: Owed) -> bool:
        lost = sum(outage.seconds for outage in self._uptime.outages_after(table.last_outage, table.guild_id))
        return abs(lost) > min(MINUTE, SMALLEST_SHARE_SHOWN * (table.deadline - self._host.now()))

    def _note_outages(self, change: Change) -> None:
        """Every change gives time back. This makes sure that a table which is owed none is not looked at again."""
        change.table.row.last_outage, change.quiet = self._uptime.newest_id, True

    def _run_out(self, told_at: float, change: Change) -> None:
        table, deadline = change.table, change.table.row.deadline
        if deadline is None or deadline > change.now:
            return
        if not table.played:
            close(change, "cancelled")
        elif table.game.lifetime_days() or table.match.paused:
            table.match.agree("end")
        # A later `told_at` is from before the wall clock was put back.
        elif told_at <= change.now < (due := told_at + CLOCK_SECONDS[table.clock]) - PROMPT_DELIVERY:
            table.row.deadline = due
            change.set_timer(REMINDER, due - REMIND_BEFORE[table.clock])
            change.set_timer(DEADLINE, due)
        elif _is_abandoned(table):
            table.match.agree(ABANDON)
        else:
            forfeit_no_shows(change)
            while table.game.decision == change.decision_before and (waiting := table.game.waiting()):
                table.match.time_out(waiting[0])


def _is_abandoned(table: Table) -> bool:
    """Whether this deadline would leave the game to computers, or to one player who has stopped playing too."""
    match, people = table.match, table.people_in()
    removed = {seat for seat in table.game.waiting() if match.misses_left(seat) == 1}
    staying = [seat for seat in table.game.still_in() if seat not in removed]
    if not people.keys() & staying:
        return True
    return bool(removed) and len(staying) == 1 and _has_stopped_too(match, staying[0], removed)


def _has_stopped_too(match: Match, seat: Seat, removed: set[Seat]) -> bool:
    """A game may ask one player less often, so it is enough to have missed every clock since the others stopped."""
    unanswered = takewhile(lambda entry: entry.seat != seat or entry.text.startswith(TIMEOUT), reversed(match.entries))
    misses_since = Counter(entry.seat for entry in unanswered if entry.text.startswith(TIMEOUT))
    stopped_with_them = match.missed[seat] > 0 and all(misses_since[other] >= match.missed[other] for other in removed)
    return stopped_with_them or match.misses_left(seat) == 1
