"""Marks text for translation, and gives it in the current language.

English is in the source. The host supplies any other language, so nothing here reads a file.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar


class Language:
    """This is English. A subclass gives another language's words, plurals, numbers and lists."""

    code = "en"
    comma = ", "
    """What stands between the items of a list."""

    def translate(self, message: str, context: str | None = None) -> str:
        return message

    def translate_plural(self, one: str, many: str, n: int) -> str:
        return one if abs(n) == 1 else many

    def number(self, value: int) -> str:
        return f"{value:,}"

    def join(self, items: Sequence[str], conjunction: str) -> str:
        *first, last = items or [""]
        return f"{', '.join(first)} {conjunction} {last}" if first else last


ENGLISH = Language()
_CURRENT = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _CURRENT.get()


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    outer = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(outer)


def tr(message: str, /, **values: object) -> str:
    """Translates a whole message, and fills each `{name}` in it. An `int` is written as the language writes numbers.

    >>> tr("{name} has {points} points left.", name="Ann", points=1200)
    'Ann has 1,200 points left.'
    """
    language = _CURRENT.get()
    return _filled(language.translate(message), language, values) if values else language.translate(message)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """As `tr`, for a message that depends on the number `{n}`."""
    language = _CURRENT.get()
    return _filled(language.translate_plural(one, many, n), language, values | {"n": n})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """As `tr`, for a short message that means different things in different places, such as “Draw”."""
    language = _CURRENT.get()
    text = language.translate(message, context)
    return _filled(text, language, values) if values else text


def N_(message: str) -> str:  # noqa: N802  The name is gettext's.
    """Marks a constant for translators and leaves it in English. Pass it to `tr` when it is shown."""
    return message


def _filled(text: str, language: Language, values: dict[str, object]) -> str:
    return text.format_map({key: language.number(each) if type(each) is int else each for key, each in values.items()})
