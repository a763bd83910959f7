"""Runs the checks on a game, and keeps the shortest record that shows each failure."""

import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, NoReturn

from bot.app import Huzzah
from bot.contract import rules_checks, screen_checks
from bot.contract.sample import Breach, Sample, Setup, require, samples, usual_setups
from bot.ui.screens import AnyScreens
from rules.core.catalog import find_game
from rules.core.record import Record
from rules.core.refusals import Refusal, Unreadable

LONGEST_SAMPLE = 120
"""Seconds of processor time, so that a busy machine fails no game."""
FAILURES_COMPARED = 5


class Failure(NamedTuple):
    """This says how a game broke the contract. `huzzah replay` plays its record, where it has one."""

    message: str
    record: Record | None = None


class Check(NamedTuple):
    """This is one clause of the contract. It is checked once, or else with several seeds at each table."""

    once: Callable[[AnyScreens], None] | None = None
    in_play: Callable[[AnyScreens, Sample], None] | None = None
    seeds: int = 1


def _of_rules(check: Callable[[Sample], None], seeds: int = 1) -> Check:
    return Check(in_play=lambda _, sample: check(sample), seeds=seeds)


CHECKS = {
    "it ends": _of_rules(rules_checks.ends, 2),
    "it can be ended early": _of_rules(rules_checks.can_be_ended, 3),
    "it replays": _of_rules(rules_checks.replays, 4),
    "it offers legal moves": _of_rules(rules_checks.offers_legal_moves),
    "it refuses cleanly": _of_rules(rules_checks.refuses_cleanly, 2),
    "it keeps its secrets": _of_rules(rules_checks.keeps_secrets, 2),
    "its screens fit Discord": Check(screen_checks.guide_fits, screen_checks.screens_fit),
    "its computer plays": _of_rules(rules_checks.computer_plays),
    "its lesson can be played": Check(screen_checks.lesson_is_true),
}


async def hosted_screens(key: str) -> AnyScreens:
    """Sets the game up in a bot, as `huzzah run` would. Raises `Unreadable` if it cannot be hosted."""
    async with Huzzah(":memory:") as bot:
        await bot.wire()
        find_game(key)
        if key not in bot.services.screens:
            raise Unreadable(f"The game {key} has rules, but no cog.")
        return bot.services.screens[key]


async def check_game(key: str, setups: Sequence[Setup] = ()) -> dict[str, Failure]:
    """Returns each failure, by the name of its check. With no `setups`, it tries the usual ones."""
    screens = await hosted_screens(key)
    return {name: failure for name in CHECKS if (failure := run_check(name, screens, setups))}


def run_check(name: str, screens: AnyScreens, setups: Sequence[Setup] = ()) -> Failure | None:
    check, failures = CHECKS[name], list[tuple[int, Failure]]()
    try:
        if check.once:
            check.once(screens)
        require(setups := setups or usual_setups(screens.rules), "No rule set can be played by the fewest players.")
    except Exception as error:
        return Failure(_describe(error))
    if not check.in_play:
        return None
    for sample in samples(screens.rules, setups, check.seeds):
        if failure := _try(partial(check.in_play, screens), sample):
            failures.append((len(sample.entries), failure))
            if len(failures) == FAILURES_COMPARED or failure.message == _Stuck.MESSAGE:
                break
    return min(failures, key=lambda each: each[0])[1] if failures else None


def _try(check: Callable[[Sample], None], sample: Sample) -> Failure | None:
    try:
        with _time_limit():
            check(sample.start())
    except Exception as error:
        return Failure(_describe(error), sample.record(error.moves_shown if isinstance(error, Breach) else None))
    except _Stuck:
        return Failure(_Stuck.MESSAGE, sample.record())
    return None


def _describe(error: Exception) -> str:
    if isinstance(error, Breach):
        return str(error)
    if isinstance(error, Refusal):
        return f"It refused what it should accept: {error}"
    return "It raised an error:\n" + "".join(traceback.format_exception(error, limit=-2)[1:]).rstrip()


class _Stuck(BaseException):
    """A game's own `except Exception` must not catch this."""

    MESSAGE = f"One game took over {LONGEST_SAMPLE} seconds. Look for an endless loop at the last move."


@contextmanager
def _time_limit() -> Iterator[None]:
    """Windows has no such timer, and only the main thread can have one."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> NoReturn:
        raise _Stuck

    earlier = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST_SAMPLE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
