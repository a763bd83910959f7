"""The words in which people give a time. Babel knows the days, months and units, and the catalogue has the rest."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Literal

import regex
from babel import Locale
from babel.dates import get_day_names, get_month_names
from babel.units import format_unit

from rules.core.characters import simplified, unaccented, visible
from rules.core.i18n import Language, pgettext, using_language

_LETTER = r"[\p{Latin}\p{Cyrillic}]"
"""Of the scripts that put spaces between words."""
_CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_LENGTHS: tuple[Literal["long", "short", "narrow"], ...] = ("long", "short", "narrow")
_OTHER_UNITS = {"de": {"Tagen": "days"}, "zh": {"日": "days", "分": "minutes"}}
"""Those of dates, clocks and other cases, where Babel's words for a length of time differ."""


def plain(text: str) -> str:
    return unaccented(visible(simplified(text)))


class Words:
    """Spellings, and what each means. Dots and spaces in a spelling are optional."""

    def __init__(self, spellings: Iterable[tuple[str, str]]) -> None:
        spaced = {plain(spelling).replace(".", " ").strip(): meaning for spelling, meaning in spellings}
        self._meanings = {spelling.replace(" ", ""): meaning for spelling, meaning in spaced.items()}
        longest_first = sorted(filter(None, spaced), key=len, reverse=True)
        choices = "|".join("[. ]*".join(map(regex.escape, spelling.split())) for spelling in longest_first)
        self.pattern = rf"(?<!{_LETTER})(?:{choices})(?!{_LETTER})"

    def __getitem__(self, typed: str) -> str:
        return self._meanings[regex.sub("[. ]", "", typed)]


class StartWords:
    def __init__(self, language: Language) -> None:
        locale = Locale.parse(language.code)
        with using_language(language):
            phrases = _phrases()
            # Translators: what may follow the hour, as in “20 Uhr”, “20h30” or “20時30分”. Spellings are apart by |.
            self.oclock = Words((each, "") for each in pgettext("typed time", "o'clock|oclock").split("|"))
        self.phrases = Words(
            (spelling, meaning) for meaning, spellings in phrases.items() for spelling in spellings.split("|")
        )
        days = [
            (name, str(number))
            for width, context in product(_WIDTHS, _CONTEXTS)
            for number, name in get_day_names(width, context, locale).items()
        ]
        # Whole names come last, so that they win: Turkish “cuma” is Friday, though it also begins “cumartesi”.
        self.weekdays = Words([*((start, day) for name, day in days for start in _shortened(name)), *days])
        self.months = Words(
            (name, str(number))
            for width, context in product(_WIDTHS, _CONTEXTS)
            for number, name in get_month_names(width, context, locale).items()
        )
        units = (
            (spelling, f"{unit}s")
            for unit, length, count in product(("week", "day", "hour", "minute"), _LENGTHS, (1, 2, 5))
            for name in [regex.sub(r"\d", "", format_unit(count, f"duration-{unit}", length, locale=locale)).strip()]
            for spelling in (name, f"{name}s" if len(name) > 1 else name, f"<{unit}s>")
        )
        self.units = Words([*units, *_OTHER_UNITS.get(locale.language, {}).items()])


start_words = cache(StartWords)


def _shortened(name: str) -> list[str]:
    """Return a day's name and its beginnings, such as “thurs” and “金曜”, and the Russian form in “в среду”."""
    shortest = 3 if regex.match(_LETTER, name) else 2
    return [name, regex.sub("а$", "у", name), *(name[:length] for length in range(shortest, len(name)))]


def _phrases() -> dict[str, str]:
    return {
        # Translators: words that add nothing to a time that somebody types. Spellings are apart by |.
        "": pgettext("typed time", "at|on|the|of|and|this|next|st|nd|rd|th"),
        # Translators: words that show a wait, before or after it, as in “in 30 minutes”.
        "<in>": pgettext("typed time", "in|after|from now"),
        "<now>": pgettext("typed time", "now|right now"),
        "<today>": pgettext("typed time", "today"),
        "<tomorrow>": pgettext("typed time", "tomorrow|tmrw"),
        "<am>": pgettext("typed time", "a.m.|morning|in the morning"),
        "<pm>": pgettext("typed time", "p.m.|afternoon|evening|night|tonight|in the afternoon|in the evening"),
        "12:00": pgettext("typed time", "noon|midday"),
        "24:00": pgettext("typed time", "midnight"),
        # Translators: half past, where it follows the hour.
        ":30": pgettext("typed time", "thirty"),
        "60 <minutes>": pgettext("typed time", "an hour"),
        "30 <minutes>": pgettext("typed time", "half an hour"),
    }
