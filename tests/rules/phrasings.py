"""Checks tables of phrasings. A line is the expected result, then ` <- `, then ways to type it, parted by ` ¦ `."""

import pytest

from rules.core.refusals import Unreadable


def _cases(table):
    for line in table.strip().splitlines():
        expected, phrasings = line.strip().split(" <- ")
        for typed in phrasings.split(" ¦ "):
            yield typed.replace("⏎", "\n"), expected


def _result(read, typed):
    try:
        return str(read(typed))
    except Unreadable as refusal:
        return f"Refused: {refusal}"


def misread(read, table):
    """The phrasings that do not give their stored move, with what they give."""
    return {typed: result for typed, stored in _cases(table) if (result := _result(read, typed)) != stored}


def misexplained(read, table):
    """The phrasings that are not refused with their words, with what they give."""
    results = ((typed, told, _result(read, typed)) for typed, told in _cases(table))
    return {typed: result for typed, told, result in results if not (result.startswith("Refused") and told in result)}


def refusal_of(read, typed):
    with pytest.raises(Unreadable) as refused:
        read(typed)
    return refused.value
