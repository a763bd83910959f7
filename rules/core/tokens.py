"""Turns typed text into the words, numbers and names that a game's grammar reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.core.characters import simplified, visible
from rules.core.i18n import tr
from rules.core.name_index import NameIndex
from rules.core.refusals import Unreadable
from rules.core.vocabulary import Vocabulary
from rules.core.words import MOST_DIGITS

MOST_CHARACTERS = 6000
MOST_PIECES = 300

_STORED_PIECE = re.compile(r"#?[0-9]+|[a-z]+|\S")
_SEAT_OR_MENTION = re.compile(r"# ?\d+|<@!?\d+>")
_LETTER_THEN_DIGIT = re.compile(r"[a-z]\d")
_MINUS = re.compile(r"(?<!\w)-\d")


@dataclass(frozen=True, slots=True)
class Name:
    """This is a player's name, seat or mention, as it was typed. `Names.find` gives its seat."""

    text: str


@dataclass(frozen=True, slots=True)
class Unknown:
    """This is text that is neither a word of the game nor a name at the table."""

    text: str


Token: TypeAlias = str | int | Name | Unknown
"""A string is a meaning from the game's vocabulary."""


def text_of(token: Token) -> str:
    """A token as a refusal may quote it."""
    return token.text if isinstance(token, Name | Unknown) else str(token)


class Span(NamedTuple):
    """This covers the pieces of a text from `start` up to `end`, and gives one thing that they may mean."""

    start: int
    end: int
    tokens: Sequence[Token]
    exact_name: bool = False
    loose_name: bool = False


def stored_tokens(text: str, vocabulary: Vocabulary) -> list[Token] | None:
    """A quick reading that is enough for a move's stored form. None if the text cannot be one."""
    if len(text) > MOST_CHARACTERS or not text.isascii():
        return None
    tokens: list[Token] = []
    for piece in _STORED_PIECE.findall(text.lower()):
        if (meaning := vocabulary.single.get(piece)) is not None:
            tokens += meaning
        elif piece[-1].isdecimal() and len(piece) <= MOST_DIGITS:
            tokens.append(Name(piece) if piece[0] == "#" else int(piece))
        else:
            return None
    return tokens


class TypedText:
    """This cuts a text into pieces. It has several readings where a player's name is also a word or a number."""

    def __init__(self, text: str, vocabulary: Vocabulary, index: NameIndex | None = None) -> None:
        self.text = visible(text[:MOST_CHARACTERS].strip().replace("\n", " , "))
        self._plain = simplified(self.text)
        self._found = list(vocabulary.piece.finditer(self._plain))
        if len(text) > MOST_CHARACTERS or len(self._found) > MOST_PIECES:
            raise Unreadable(tr("That is too long for a move."))
        self._pieces = [vocabulary.folded(found[0]) for found in self._found]
        self._vocabulary = vocabulary
        self._options: list[list[Span]] = [[] for _ in self._pieces]
        for name in self._names(index) if index else ():
            self._options[name.start].append(name)
        for start, options in enumerate(self._options):
            if known := self._known(start):
                options += known
            elif not options:
                options.append(self._unknown(start))

    def readings(self) -> Iterator[list[Span]]:
        unfinished: list[list[Span]] = [[]]
        while unfinished:
            spans = unfinished.pop()
            if (start := spans[-1].end if spans else 0) == len(self._pieces):
                yield spans
            else:
                unfinished += [[*spans, span] for span in self._options[start]]

    def tokens(self, reading: Sequence[Span]) -> list[Token]:
        """Unknown pieces that follow each other become one token."""
        tokens: list[Token] = []
        unknown_from: int | None = None
        for span in reading:
            if not is_unknown(span):
                tokens += span.tokens
                unknown_from = None
            elif unknown_from is None:
                tokens += span.tokens
                unknown_from = span.start
            else:
                tokens[-1] = Unknown(self._between(unknown_from, span.end))
        return self._vocabulary.in_order(tokens)

    def unknown_length(self, reading: Sequence[Span]) -> int:
        return sum(len(self._between(span.start, span.end)) for span in reading if is_unknown(span))

    def plain(self, span: Span) -> str:
        return self._vocabulary.folded(simplified(self._between(span.start, span.end)))

    def replaced(self, replacements: Sequence[tuple[Span, str]]) -> str:
        """The text with other words in place of some spans, which are given in order."""
        text = self.text
        for span, words in reversed(replacements):
            text = text[: self._found[span.start].start()] + words + text[self._found[span.end - 1].end() :]
        return text.replace(" ,", ",")

    def _between(self, start: int, end: int) -> str:
        return self.text[self._found[start].start() : self._found[end - 1].end()]

    def _runs_into_digits(self, end: int) -> bool:
        """Whether the piece before `end` is only the start of a word such as “bob2”."""
        return bool(_LETTER_THEN_DIGIT.match(self._plain, self._found[end - 1].end() - 1))

    def _names(self, index: NameIndex) -> list[Span]:
        names = []
        for start, piece in enumerate(self._pieces):
            for end in range(start + 1, len(self._pieces) + 1):
                text = self._between(start, end)
                if not index.could_begin_with(text):
                    break
                found, is_seat = index.find(text), end == start + 1 and _SEAT_OR_MENTION.fullmatch(piece)
                if found.seats and not is_seat and not self._runs_into_digits(end):
                    is_exact = found.exact and not self._vocabulary.rivals_a_name(self._pieces[start:end])
                    names.append(Span(start, end, [Name(text)], is_exact, not is_exact))
        exact = [name for name in names if name.exact_name]
        return [
            name
            for name in names
            if name.exact_name or not any(whole.start <= name.start and name.end <= whole.end for whole in exact)
        ]

    def _known(self, start: int) -> list[Span]:
        piece = self._pieces[start]
        if _SEAT_OR_MENTION.fullmatch(piece):
            return [Span(start, start + 1, [Name(piece)])]
        if meanings := self._vocabulary.meanings_at(self._pieces, start):
            is_minus = _MINUS.match(self._plain, self._found[start].start())
            return [Span(start, end, tokens) for tokens, end in meanings if tokens or not is_minus]
        if (digits := piece.replace(",", "")).isdecimal() and len(digits) <= MOST_DIGITS:
            return [Span(start, start + 1, [int(digits)])]
        return []

    def _unknown(self, start: int) -> Span:
        end = start + 1 + self._runs_into_digits(start + 1)
        return Span(start, end, [Unknown(self._between(start, end))])


def is_unknown(span: Span) -> bool:
    return bool(span.tokens) and isinstance(span.tokens[0], Unknown)
