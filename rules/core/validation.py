"""Says in our own words, which can be translated, why pydantic refused a value."""

import re

from pydantic_core import ErrorDetails

from rules.core.i18n import N_, ngettext, tr
from rules.core.words import listed

_WHOLE_NUMBER = N_("{place}: it should be a whole number.")
_LIST = N_("{place}: it should be a list.")
_PAIRS = N_("{place}: it should be an object, in curly brackets.")
_MESSAGES = {
    "greater_than_equal": N_("{place}: it should be at least {ge}."),
    "less_than_equal": N_("{place}: it should be at most {le}."),
    "greater_than": N_("{place}: it should be more than {gt}."),
    "less_than": N_("{place}: it should be less than {lt}."),
    "multiple_of": N_("{place}: it should be a multiple of {multiple_of}."),
    "int_type": _WHOLE_NUMBER,
    "int_parsing": _WHOLE_NUMBER,
    "bool_type": N_("{place}: it should be true or false."),
    "string_type": N_("{place}: it should be text."),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _PAIRS,
    "model_type": _PAIRS,
    "missing": N_("{place}: it is missing."),
    "extra_forbidden": N_("{place}: there is no such thing."),
}


def path_of(fault: ErrorDetails) -> list[str]:
    """The keys that lead to the faulty value. A list's items are counted from 1."""
    return [str(part + 1) if isinstance(part, int) else part[:40] for part in fault["loc"]]


def describe_fault(fault: ErrorDetails, place: str) -> str:
    """Returns a sentence that begins with `place`, unless the fault is in how the values suit one another."""
    kind, facts = fault["type"], fault.get("ctx", {})
    if fault["loc"] and kind in _MESSAGES:
        return tr(_MESSAGES[kind], place=place, **facts)
    if kind in ("literal_error", "enum"):
        choices = listed((each.strip("'") for each in re.split(", | or ", facts["expected"])), "or")
        return tr("{place}: it should be {choices}.", place=place, choices=choices)
    if kind == "too_long":
        most = facts["max_length"]
        return ngettext(
            "{place}: it should have at most {n} item.", "{place}: it should have at most {n} items.", most, place=place
        )
    # What is left is a validator's own message, or a kind of fault that no game here can have.
    reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should").rstrip(".。")
    # Translators: this adds your language's full stop.
    sentence = tr("{reason}.", reason=reason)
    return f"{place}: {sentence}" if fault["loc"] else sentence[:1].upper() + sentence[1:]
