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
from rules.core.i18n import ENGLISH, Language, pgettext, using_language
from rules.core.translated_vocabulary import translated
from rules.core.vocabulary import Meaning, Vocabulary

_LETTER = r"[\p{Latin}\p{Cyrillic}]"
"""Of the scripts that put spaces between words."""
_CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_LENGTHS: tuple[Literal["long", "short", "narrow"], ...] = ("long", "short", "narrow")
_OTHER_UNITS = {
    "de": {"Tagen": "days"},
    "fr": {"mn": "minutes"},
    "ru": {"неделю": "weeks", "минуту": "minutes"},
    "zh": {"日": "days", "分": "minutes"},
}
"""Those of dates, clocks and other cases, where Babel's words for a length of time differ."""
_OTHER_DAYS = {"zh": ("礼拜一", "礼拜二", "礼拜三", "礼拜四", "礼拜五", "礼拜六", "礼拜天|礼拜日|星期天|周天")}
_NO_GAME = Vocabulary({})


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
    """This holds the words with which a start time is typed in one language."""

    def __init__(self, language: Language) -> None:
        locale = Locale.parse(language.code)
        with using_language(language):
            phrases = _phrases()
            # Translators: what may follow the hour, as in “20 Uhr”, “20h30” or “20時30分”. Spellings are apart by |.
            oclock = pgettext("typed time", "o'clock|oclock")
        self.oclock = Words((each, "") for each in (*oclock.split("|"), "<oclock>"))
        self._vocabulary = _NO_GAME if language is ENGLISH else translated(_NO_GAME, language, "")
        self.is_day_first = locale.date_formats["short"].pattern.startswith("d")
        in_digits = r"(?<day>\d\d?)/(?<month>\d\d?)" if self.is_day_first else r"(?<month>\d\d?)/(?<day>\d\d?)"
        self.date_in_digits = None if language is ENGLISH else in_digits
        """English has none, because its speakers read “3/4” in two ways."""
        self.phrases = Words(
            (spelling, meaning) for meaning, spellings in phrases.items() for spelling in spellings.split("|")
        )
        days = [
            (name, str(number))
            for width, context in product(_WIDTHS, _CONTEXTS)
            for number, name in get_day_names(width, context, locale).items()
        ]
        others = enumerate(_OTHER_DAYS.get(locale.language, ()))
        days += [(name, str(number)) for number, names in others for name in names.split("|")]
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

    def with_digits(self, text: str) -> str:
        """Return plain text with digits for its number words. Those in a day's name, such as “周五”, stay."""
        parts = regex.split(f"({self.weekdays.pattern})", text)
        parts[::2] = map(self._with_digits, parts[::2])
        return "".join(parts)

    def _with_digits(self, text: str) -> str:
        found = list(self._vocabulary.piece.finditer(text))
        pieces = [each[0] for each in found]
        for start, first in enumerate(found):
            match self._vocabulary.meanings_at(pieces, start):
                case [Meaning((int(number),), end), *_] if not first[0][0].isdecimal():
                    return f"{text[: first.start()]} {number}{self._with_digits(text[found[end - 1].end() :])}"
        return text


start_words = cache(StartWords)


def _shortened(name: str) -> list[str]:
    """Return a day's name and its beginnings, such as “thurs” and “金曜”, and the Russian form in “в среду”."""
    shortest = 3 if regex.match(_LETTER, name) else 2
    return [name, regex.sub("а$", "у", name), *(name[:length] for length in range(shortest, len(name)))]


def _phrases() -> dict[str, str]:
    return {
        # Translators: words that add nothing to a time that somebody types. Spellings are apart by |.
        "": pgettext("typed time", "at|on|the|of|and|this|st|nd|rd|th"),
        # Translators: words that show a wait, before or after it, as in “in 30 minutes”.
        "<in>": pgettext("typed time", "in|after|from now"),
        "<next>": pgettext("typed time", "next"),
        "<now>": pgettext("typed time", "now|right now"),
        "<today>": pgettext("typed time", "today"),
        "<tomorrow>": pgettext("typed time", "tomorrow|tmrw"),
        "<in two days>": pgettext("typed time", "day after tomorrow|the day after tomorrow"),
        "<am>": pgettext("typed time", "a.m.|morning|in the morning"),
        "<pm>": pgettext("typed time", "p.m.|afternoon|in the afternoon"),
        "<evening>": pgettext("typed time", "evening|night|tonight|in the evening"),
        "12 <oclock>": pgettext("typed time", "noon|midday"),
        "24 <oclock>": pgettext("typed time", "midnight"),
        # Translators: half past, where it follows the hour.
        ":30": pgettext("typed time", "thirty"),
        # Translators: where it follows the hour. In this and the next two, write a number word as a digit.
        ":15": pgettext("typed time", "and a quarter"),
        "15 <minutes>": pgettext("typed time", "a quarter of an hour"),
        # Translators: this and the next three may stand before or after the hour. If there is no such phrase, copy it.
        "<+15>": pgettext("typed time", "quarter past|a quarter past"),
        "<+30>": pgettext("typed time", "half past"),
        "<-15>": pgettext("typed time", "quarter to|a quarter to"),
        # Translators: 30 minutes before the hour that is named, as in German “halb acht”.
        "<-30>": pgettext("typed time", "half an hour before"),
        "<hours> :30": pgettext("typed time", "and a half hours"),
        "60 <minutes>": pgettext("typed time", "an hour"),
        "30 <minutes>": pgettext("typed time", "half an hour"),
    }
