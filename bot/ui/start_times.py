"""Reads start times as people say them, in English or the reader's language. Moments are Unix times."""

from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import regex

from bot.ui.start_words import StartWords, plain, start_words
from rules.core.i18n import ENGLISH, current_language, tr
from rules.core.refusals import Illegal

LONGEST_TEXT = 100
FURTHEST = timedelta(days=366)
EARLIEST_EVENING = 4
_DOTTED_DATE = regex.compile(r"(?<![\d:.])(\d\d?)\.(0?[1-9]|1[0-2])(?:\.(20\d\d)(?!\d)|\.|(?= .*\d:\d\d))")
"""It needs a second dot, or a time with a colon, since “20.10” alone is a time."""


def read_start(text: str, zone: ZoneInfo, now: float) -> float:
    """Return the next moment that fits “fri 20:00”, “in 30m”, “tomorrow 8pm”, “31 dec 20:00” or “now”.

    Raise `Illegal` if it cannot be read, has passed, is over a year away, or is skipped when the clocks change.
    """
    here = datetime.fromtimestamp(now, zone)
    for language in (current_language(), ENGLISH) if len(text) <= LONGEST_TEXT else ():
        words = start_words(language)
        # A number word may be something else: French “sept” is also a month.
        for typed in (plain(text), words.with_digits(plain(text))):
            with suppress(ValueError, OverflowError):
                start = _read(_Text(typed, words), words, here)
                if start > now + FURTHEST.total_seconds():
                    raise Illegal(tr("That is more than a year away."))
                return start
    raise Illegal(tr("I cannot read that time. Try “fri 20:00”, “tomorrow 8pm” or “in 30m”."))


def next_weekly(start: float, zone: ZoneInfo, now: float) -> float:
    """Return the first moment after both `start` and `now` that has the same weekday and time on the zone's clocks."""
    moment = datetime.fromtimestamp(start, zone) + timedelta(weeks=1)
    while moment.timestamp() <= now:
        moment += timedelta(weeks=1)
    return moment.timestamp()


class _Text:
    """What is still to be read, with each of the catalogue's phrases replaced by its meaning."""

    def __init__(self, typed: str, words: StartWords) -> None:
        if words.is_day_first:
            typed = _DOTTED_DATE.sub(lambda found: "/".join(filter(None, found.groups())) + ",", typed)
        self.left = regex.sub(words.phrases.pattern, lambda found: f" {words.phrases[found[0]]} ", typed)

    def take(self, pattern: str) -> regex.Match[str] | None:
        if found := regex.search(pattern, self.left):
            self.left = f"{self.left[: found.start()]},{self.left[found.end() :]}"
        return found

    def check_all_read(self) -> None:
        if self.left.strip(" ,.()!"):
            raise ValueError("words are left over")


def _read(text: _Text, words: StartWords, now: datetime) -> float:
    if text.take("<now>"):
        text.check_all_read()
        return now.timestamp()
    is_wait = regex.fullmatch(rf"(?: *\d+ *{words.units.pattern})+ *", text.left)
    if text.take("<in>") or (is_wait and not regex.search(words.oclock.pattern, text.left)):
        return _after_wait(text, words, now)
    # The word for “hour” may introduce the time of day, as in Turkish “saat 20:00”.
    before_time = rf"(?<!\d *)({words.units.pattern})(?= \d)"
    if (unit := regex.search(before_time, text.left)) and words.units[unit[1]] == "hours":
        text.take(before_time)
    is_evening, shift = text.take("<evening>"), text.take(r"<([+-]\d\d)>")
    is_pm, is_am = text.take("<pm>") or is_evening, text.take("<am>")
    # The number after “20h” is the minutes, unless it is part of a date, as in “20h 26 mars” or “8点 3月26日”.
    months = words.months.pattern
    minutes = rf"(?!{months})(?<minute>\d\d?)(?: *{words.units.pattern}|(?<! \d+)|(?![ .]*{months}))(?!/)"
    clock = text.take(
        rf"(?<!\d)(?<hour>\d\d?)(?: *(?::|\.(?=\d\d(?!\d)))(?<minute>\d\d)(?: *{words.oclock.pattern})?"
        rf"| *{words.oclock.pattern}(?: *:?{minutes})?)(?!\d)"
    )
    days = _take_days(text, words, now.date())
    if not (clock := clock or text.take(r"(?<!\d)(?<hour>\d\d?)(?<minute>\d\d)?(?!\d)")):
        raise ValueError("there is no time of day")
    text.check_all_read()
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if hour > 24 or minute > 59 or (is_am and (is_pm or hour > 12)) or (shift and minute):
        raise ValueError("there is no such time")
    if shift:
        hour, minute = divmod(60 * hour + int(shift[1]), 60)
    if is_evening and hour < EARLIEST_EVENING:
        raise ValueError("it is not clear which night is meant")
    if is_evening and hour == 12:
        hour = 24
    elif (is_am or is_pm) and hour <= 12:
        hour = hour % 12 + (12 if is_pm else 0)
    return _first_to_come(days, timedelta(hours=hour, minutes=minute), now)


def _after_wait(text: _Text, words: StartWords, now: datetime) -> float:
    wait = defaultdict[str, float](float)
    while found := text.take(rf"(?<!\d)(\d{{1,4}}(?:[.,]\d+)?) *({words.units.pattern})"):
        wait[words.units[found[2]]] += float(found[1].replace(",", "."))
    if wait.keys() == {"hours"} and (minutes := text.take(r"(?<!\d):?(\d\d)")):
        wait["minutes"] = int(minutes[1])
    if not wait:
        raise ValueError("there is no wait")
    text.check_all_read()
    # Days keep the time on the clocks, while hours and minutes really pass.
    days = timedelta(weeks=wait["weeks"], days=wait["days"])
    return (now + days if days else now).timestamp() + 3600 * wait["hours"] + 60 * wait["minutes"]


def _take_days(text: _Text, words: StartWords, today: date) -> list[date]:
    """Return the days that may be meant, soonest first."""
    month, day = rf"(?<!\d)(?<name>{words.months.pattern})", r"(?<!\d)(?<day>\d\d?)(?!\d)"
    year = r"(?:[ ,.]*(?<year>20\d\d))?"
    dated = (
        text.take(rf"(?<year>\d{{4}})[-/](?<month>\d\d?)[-/]{day}")
        or (words.date_in_digits and text.take(rf"(?<!\d){words.date_in_digits}(?:/(?<year>20\d\d))?(?!\d)"))
        or text.take(rf"{day}[ .]*{month}{year}")
        or text.take(rf"{month}[ .]*{day}(?:{words.units.pattern})?{year}")
    )
    days = [today + timedelta(days=ahead) for ahead in range(8)]
    if dated:
        parts = dated.groupdict()
        number = int(parts.get("month") or words.months[parts["name"]])
        has_passed = (number, int(parts["day"])) < (today.month, today.day)
        days = [date(int(parts["year"] or today.year + has_passed), number, int(parts["day"]))]
    elif text.take("<today>"):
        days = days[:1]
    elif text.take("<tomorrow>"):
        days = days[1:2]
    elif text.take("<in two days>"):
        days = days[2:3]
    if text.take("<next>"):
        days = [each for each in days if each != today]
    if weekday := text.take(words.weekdays.pattern):
        days = [each for each in days if each.weekday() == int(words.weekdays[weekday[0]])]
    if not days:
        raise ValueError("the date is not on that weekday")
    return days


def _first_to_come(days: list[date], since_midnight: timedelta, now: datetime) -> float:
    for day in days:
        wanted = datetime.combine(day, time(), now.tzinfo) + since_midnight
        # The two differ only when the clocks change: an hour that comes twice is in order, and a skipped one is not.
        first, second = wanted.timestamp(), wanted.replace(fold=1).timestamp()
        if max(first, second) < now.timestamp():
            continue
        if first > second:
            raise Illegal(tr("The clocks go forward on that day, and skip that time."))
        return first if first >= now.timestamp() else second
    raise Illegal(tr("That time has passed."))
