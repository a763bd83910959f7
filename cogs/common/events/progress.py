"""How an event moves on by itself: from sign-up to check-in, through its rounds, to its end. It has no I/O."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from random import randrange
from zoneinfo import ZoneInfo

from discord.utils import time_snowflake

from bot.host.progress import DAY, HOUR, MINUTE
from bot.host.ratings import FIRST_RATING
from bot.ui.start_times import next_weekly
from cogs.common.events.standings import expected_rounds, next_round
from data.events import Entrant, Event, Pairing, Plan
from rules.core.computer import LEVELS
from rules.core.match import SLOW_CLOCKS

BREAK_SECONDS = 30
"""Between rounds: time to read the standings, to join, or to correct a result."""
SHORTEST_CHECK_IN = 5 * MINUTE
FEWEST_WITH_COMPUTERS = 4
MOST_THREADS_AT_THE_START = 15


def is_slow(plan: Plan) -> bool:
    return plan.clock in SLOW_CLOCKS


def check_in_seconds(plan: Plan) -> int:
    return DAY if is_slow(plan) else 10 * MINUTE


def has_early_thread(plan: Plan, pairing: Pairing) -> bool:
    """Whether its thread is made before its round, and so is named by number and not after its players."""
    return pairing.number > MOST_THREADS_AT_THE_START and not is_slow(plan)


def may_need_early_threads(event: Event) -> bool:
    is_large = sum(each.state == "present" for each in event.entrants.values()) > 2 * MOST_THREADS_AT_THE_START
    return is_large and event.status in ("check-in", "break") and not is_slow(event.plan)


def next_due(event: Event) -> float | None:
    """Returns when the event must next be looked at, if nothing happens before then."""
    if event.due is None or event.paused_at:
        return None
    return event.due - check_in_seconds(event.plan) if event.status == "sign-up" else event.due


def is_due(event: Event, now: float) -> bool:
    return (due := next_due(event)) is not None and due <= now


def open_sign_up(event: Event, now: float) -> None:
    event.status, event.due = "sign-up", event.plan.starts_at
    if is_due(event, now):
        event.status = "check-in"


def advance(event: Event, now: float) -> None:
    """Does whatever is due. It may be called at any time."""
    if event.round:
        _seed_newcomers(event)
    if event.status == "playing" and all(each.is_bye or each.results for each in event.this_round):
        break_seconds = HOUR if is_slow(event.plan) else BREAK_SECONDS
        event.status, event.due = "break", (event.paused_at or now) + break_seconds
        if event.round >= expected_rounds(event) and not (event.paused_at or next_round(event)):
            _end(event)
    elif event.status == "sign-up" and is_due(event, now):
        # If the bot was down at the time, people still get their chance to check in.
        event.status, event.due = "check-in", max(event.due or 0, now + SHORTEST_CHECK_IN)
    elif event.status in ("check-in", "break") and is_due(event, now):
        start_round(event, now)


def start_round(event: Event, now: float) -> None:
    has_people = any(each.user_id and each.state == "present" for each in event.entrants.values())
    if has_people and not event.round and event.plan.has_computers:
        _add_computers(event)
    _seed_newcomers(event)
    if not (has_people and (paired := next_round(event))):
        _end(event)
        return
    event.status, event.round, event.due = "playing", event.round + 1, now + event.plan.round_seconds
    groups = [*(list(table.seats) for table in paired.tables), *([entrant] for entrant in paired.byes)]
    for number, (table_id, entrants) in enumerate(zip(_new_ids(now), groups, strict=False), 1):
        event.pairings.append(Pairing(table_id, event.round, number, entrants))


def next_week(event: Event, now: float) -> Event:
    starts_at = next_weekly(event.plan.starts_at, ZoneInfo(event.plan.zone), now)
    plan = event.plan.model_copy(update={"starts_at": starts_at})
    open_sign_up(repeat := Event(next(_new_ids(now)), event.guild_id, event.channel_id, plan), now)
    return repeat


def _end(event: Event) -> None:
    event.status, event.due = "over" if event.round else "too-few", None


def _seed_newcomers(event: Event) -> None:
    newcomers = [each for each in event.entrants.values() if each.state == "present" and not each.seed]
    first = 1 + sum(bool(each.seed) for each in event.entrants.values())
    for seed, entrant in enumerate(sorted(newcomers, key=lambda each: -each.rating), first):
        entrant.seed = seed


def _add_computers(event: Event) -> None:
    """Enough for a small field, and for nobody to need a bye."""
    present = sum(each.state == "present" for each in event.entrants.values())
    for level in LEVELS[: max(FEWEST_WITH_COMPUTERS - present, present % 2)]:
        number = len(event.entrants) + 1
        event.entrants[number] = Entrant(number, None, f"{level.title()} bot", "present", FIRST_RATING, level)


def _new_ids(now: float) -> Iterator[int]:
    """They hold the time, as the ids of other tables do. If one is taken already, the change is made again."""
    return count(time_snowflake(datetime.fromtimestamp(now, UTC)) + randrange(2**22))
