"""Words for refusals and events, and the reading of typed numbers."""

from collections.abc import Iterable

from rules.core.i18n import current_language, tr
from rules.core.refusals import Unreadable

MOST_DIGITS = 12
EXCERPT_LENGTH = 40


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    return current_language().join([str(item) for item in items], conjunction)


def separated(items: Iterable[str], mark: str = ",") -> str:
    """A list with no “and”. A language whose lists have a comma of their own uses that in place of the mark.

    >>> separated(["a", "b", "c"]), separated(["a, b", "c"], ";")
    ('a, b, c', 'a, b; c')
    """
    return current_language().comma.replace(",", mark).join(items)


def counted(number: int, one: str, many: str | None = None) -> str:
    """In English only. For a player, use `ngettext` on the whole message.

    >>> counted(1, "die", "dice"), counted(1200, "point")
    ('1 die', '1,200 points')
    """
    return f"{number:,} {one if abs(number) == 1 else many or one + 's'}"


def excerpt(text: str, longest: int = EXCERPT_LENGTH) -> str:
    """Typed text in quotation marks, cut short enough to repeat in a refusal."""
    text = squeezed(text)
    # Translators: your language's quotation marks.
    return tr("“{text}”", text=f"{text[: longest - 1]}…" if len(text) > longest else text)


def squeezed(text: str) -> str:
    return " ".join(text.split())


def tidied(text: str) -> str:
    """A typed move as the patterns expect it: lower case, single spaces, no closing stop."""
    return squeezed(text).casefold().rstrip(".! ")


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise Unreadable(tr("{text} is not a whole number.", text=excerpt(text)))
    if len(text) > MOST_DIGITS:
        raise Unreadable(tr("{text} is too large a number.", text=excerpt(text)))
    return int(text)
