"""The words that moves are typed in. Every English word that all games share is in this module."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, TypeVar

import regex

from rules.core.characters import simplified, visible

PIECE = regex.compile(r"<@!?\d+>|<a?:\w+:\d+>|# ?\d+|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|[\p{L}\p{M}]+|\S")
"""Cuts simplified text into mentions, custom emoji, seats, numbers, words and single symbols."""

SEPARATORS = ",|;|/|&|+|.|!|·|•|and|then|plus"
"""A vocabulary ignores these, unless it gives them a meaning."""

_LINKING = "to|at|it|on|onto|in|into|of|for|with|the|a|an|my|is"
_COURTESY = (
    "please|pls|plz|thanks|thank you|thx|ty|ok|okay|now|just|i|i'll|i will|i'd like to|i want to|let's|this turn"
    "|this round"
)
_FACES = map(chr, range(ord("😀"), ord("🙄") + 1))
# Any other symbol might be meant as a part of the move, so it is refused.
_SYMBOLS = [*"'\"*_|:=()[]@>→-🙏👍🤞🤔🥺✅", *_FACES]

_UNITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBERS = dict(zip(_UNITS + _TEENS + _TENS, [*range(20), *range(20, 100, 10)], strict=True))
_SCALES = (("million", 1_000_000), ("thousand", 1000), ("hundred", 100))


TokenT = TypeVar("TokenT")


class Meaning(NamedTuple):
    """This gives what a phrase means, and the piece at which it ends."""

    tokens: tuple[str | int, ...]
    end: int


class Vocabulary:
    """This holds one game's words, each with its other spellings, as in `{"draw": "take|pick up"}`.

    A meaning may be several words, and the meaning "" is for spellings to ignore. Linking words, courtesies and
    punctuation are ignored too, unless the game gives them a meaning.
    """

    piece = PIECE

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self.spellings = spellings
        self._meanings: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._add("", [*f"{SEPARATORS}|{_LINKING}|{_COURTESY}".split("|"), *_SYMBOLS])
        for meaning in spellings:
            if " " not in meaning:
                self._add(meaning, [meaning])
        for meaning, others in spellings.items():
            self._add(meaning, others.split("|"))
        self._longest = max(map(len, self._meanings))
        self.single = {pieces[0]: meaning for pieces, meaning in self._meanings.items() if len(pieces) == 1}
        """What each word or symbol means by itself."""
        self.words = {piece for pieces in self._meanings for piece in pieces if piece.isalpha()} | set(_NUMBERS)
        """Every word that is spelled correctly, even if it means something only in a phrase."""
        self.suggestions = {word for word in self.words if len(word) > 4 or self.single.get(word) or word in _NUMBERS}
        """The words to offer for a slip. Short ones that mean nothing are left out: “not” is no slip for “now”."""

    def _add(self, meaning: str, spellings: Iterable[str]) -> None:
        for spelling in filter(None, spellings):
            plain = simplified(visible(spelling))
            self._meanings[tuple(PIECE.findall(plain))] = tuple(meaning.split())
            if "'" in plain[1:]:
                self._meanings[tuple(PIECE.findall(plain.replace("'", "")))] = tuple(meaning.split())

    def folded(self, piece: str) -> str:
        """A piece as it is looked up."""
        return piece

    def rivals_a_name(self, pieces: Sequence[str]) -> bool:
        """Whether these words keep their meaning where they are also a player's name, which is then in doubt."""
        return False

    def in_order(self, tokens: list[TokenT | str]) -> list[TokenT | str]:
        """The tokens in the order that the game's grammar expects."""
        return tokens

    def meanings_at(self, pieces: Sequence[str], start: int) -> list[Meaning]:
        """What the longest phrase or number word at `start` may mean."""
        number, number_end = _spelled_number(pieces, start, _SCALES)
        for end in range(min(start + self._longest, len(pieces)), max(start, number_end - 1), -1):
            if (meaning := self._meanings.get(tuple(pieces[start:end]))) is not None:
                return [Meaning(meaning, end)]
        return [Meaning((number,), number_end)] if number_end > start else []


def _spelled_number(pieces: Sequence[str], start: int, scales: Sequence[tuple[str, int]]) -> tuple[int, int]:
    """The number that is written in words at `start`, and where it ends."""

    def piece(at: int) -> str:
        return pieces[at] if at < len(pieces) else ""

    if not scales:
        unit_at = start + 1 + (piece(start + 1) == "-")
        if piece(start) in _TENS and piece(unit_at) in _UNITS[1:]:
            return _NUMBERS[piece(start)] + _NUMBERS[piece(unit_at)], unit_at + 1
        return (_NUMBERS[piece(start)], start + 1) if piece(start) in _NUMBERS else (0, start)
    (word, scale), *smaller = scales
    number, end = _spelled_number(pieces, start, smaller)
    if piece(end) != word:
        return number, end
    rest, rest_end = _spelled_number(pieces, end + 1 + (piece(end + 1) == "and"), smaller)
    return (number if end > start else 1) * scale + rest, rest_end if rest else end + 1


def likely_word(typed: str, words: Iterable[str], *, alone: bool = False) -> str | None:
    """The word that `typed` is probably a slip for. A word `alone` must be closer, because it is more often chat.

    >>> likely_word("defnce", ["defence", "truce"]), likely_word("fine", ["fire"], alone=True)
    ('defence', None)
    """

    least = 0.8 if alone else 0.66

    def likeness(word: str) -> float:
        if min(len(word), len(typed)) < 3 or abs(len(word) - len(typed)) > 2:
            return 0
        if 2 * sum(map(typed.__contains__, word)) < least * (len(word) + len(typed)):
            return 0  # Too few letters are shared, and the full comparison is slow.
        ratio = 0.9 if sorted(word) == sorted(typed) else SequenceMatcher(None, word, typed).ratio()
        return ratio if word[0] == typed[0] or (ratio > 0.82 and len(word) > 4) else 0

    best = max(sorted(words), key=likeness, default="")
    return best if likeness(best) >= least else None
