"""The moves, and how they are typed."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from rules.core.names import folded
from rules.core.refusals import Unreadable
from rules.core.words import excerpt, squeezed, tidied

LONGEST_STATEMENT = 200
EXAMPLE = "Try “never ridden a bike”."

OPENING = re.compile(r"(?:i(?:['’]?ve| have)? )?never(?:$| |(?:…|\.{3}|[:,]) ?)", re.IGNORECASE)
_HAVE_I_EVER = re.compile(r"(?:have i ever(?:$| |(?:…|\.{3}|[:,]) ?))*", re.IGNORECASE)
_TALLY = re.compile(r"answers ([0-9]{1,2}) have, ([0-9]{1,2}) havent, ([0-9]{1,2}) abstain")


@dataclass(frozen=True, slots=True)
class Statement:
    words: str
    """What follows “never”."""

    @property
    def gist(self) -> str:
        """The same for statements that differ only in case, spacing or characters that do not show."""
        shown = self.words
        if not shown.isprintable():
            shown = "".join(letter for letter in shown if unicodedata.category(letter) not in ("Cc", "Cf"))
        return folded(unicodedata.normalize("NFC", shown))

    @property
    def sentence(self) -> str:
        return f"Never {self.words}"

    def __str__(self) -> str:
        return f"never {self.words}"


REMOVED = Statement("[removed]")
"""Stands in for words that were struck or deleted. It is never a repeat, so any number can be removed."""


@dataclass(frozen=True, slots=True)
class Skip:
    def __str__(self) -> str:
        return "skip"


class Answer(Enum):
    HAVE = "have"
    HAVENT = "havent"
    ABSTAIN = "abstain"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class CallTime:
    def __str__(self) -> str:
        return "time"


Move: TypeAlias = Statement | Skip | Answer | CallTime

_PHRASES: dict[str, Move] = {
    **dict.fromkeys(["have", "i have", "yes"], Answer.HAVE),
    **dict.fromkeys(["havent", "i havent", "have not", "i have not", "no"], Answer.HAVENT),
    "abstain": Answer.ABSTAIN,
    "skip": Skip(),
    "time": CallTime(),
}


class Tally(NamedTuple):
    """A statement's answers, counted. An anonymous table's exported record holds this in place of them."""

    have: int
    havent: int
    abstain: int

    @staticmethod
    def read(text: str) -> "Tally | None":
        found = _TALLY.fullmatch(folded(text))
        return Tally(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return f"answers {self.have} have, {self.havent} havent, {self.abstain} abstain"


def read_move(text: str) -> Move:
    text = squeezed(text)
    if opening := OPENING.match(text):
        return _read_statement(_HAVE_I_EVER.sub("", text[opening.end() :], count=1))
    if phrase := _PHRASES.get(tidied(re.sub("['’]", "", text))):
        return phrase
    raise Unreadable(
        f"I cannot read {excerpt(text)} as a move. A statement starts with “never”, and the answers are "
        "“have”, “haven’t” and “abstain”."
    )


def _read_statement(words: str) -> Statement:
    if not Statement(words).gist:
        raise Unreadable(f"Say what you have never done. {EXAMPLE}")
    if len(words) > LONGEST_STATEMENT:
        raise Unreadable(f"That is {len(words):,} characters after “never”, and the most is {LONGEST_STATEMENT}.")
    return Statement(words)
