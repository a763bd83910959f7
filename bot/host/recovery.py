"""Starts a table again, once a release can read what an earlier one had set aside."""

from bot.host import lobby
from bot.host.change import Change
from bot.host.host import Host
from bot.host.progress import start_clock
from data import timers
from data.timers import Timer


async def resume(host: Host, timer: Timer) -> None:
    """A table that is still damaged is set aside again as it loads, and this timer is held with its others."""
    await host.change(int(timer.key), _resume)


def _resume(change: Change) -> None:
    """Nobody could move meanwhile, so the clock starts afresh."""
    timers.release(change.batch, change.table.id)
    if change.table.is_running:
        start_clock(change)
    elif change.table.is_open:
        lobby.keep_open(change)
