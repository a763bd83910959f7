"""Reads numbers that are written in the words of a language other than English."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

Pieces: TypeAlias = tuple[str, ...]

SMALLEST_SCALE_AFTER_DIGITS = 1000
"""People write “2 mil” and “3万”, but “2 十” is two numbers."""


class _Word(NamedTuple):
    value: int
    is_scale: bool
    leads: bool
    is_shortened: bool


class NumberWords:
    """This reads a translator's lines such as `30 = treinta|treinta y +` and `1000 = * mil`, and then numbers by them.

    A word with `+` may have a smaller number after it. One with `*` may also have one before it, which multiplies it.
    After one with `~`, a last single digit counts tenths of it, as Chinese 一百五 is 150.
    A line that cannot be read is left out.
    """

    def __init__(self, lines: str, cut: Callable[[str], Pieces]) -> None:
        self.words: dict[Pieces, _Word] = {}
        for value, _, spellings in (line.partition(" = ") for line in lines.splitlines()):
            for spelling in spellings.split("|") if value.isdecimal() else ():
                if pieces := cut(spelling.strip("*+~ ")):
                    self.words[pieces] = _Word(int(value), "*" in spelling, "+" in spelling, "~" in spelling)
        self._longest = max(map(len, self.words), default=0)
        self._scales = sorted({word.value for word in self.words.values() if word.is_scale}, reverse=True)

    def number_at(self, pieces: Sequence[str], start: int) -> tuple[int, int]:
        """The number at `start`, and where it ends: at `start` if there is none. Digits by themselves are none."""
        number, end = self._scaled(pieces, start, self._scales)
        return (0, start) if end == start + 1 and pieces[start].isdecimal() else (number, end)

    def _scaled(self, pieces: Sequence[str], start: int, scales: Sequence[int]) -> tuple[int, int]:
        if not scales:
            return self._plain(pieces, start)
        scale, *smaller = scales
        number, end = self._scaled(pieces, start, smaller)
        digits = "".join(pieces[start : start + 1])
        if end == start and scale >= SMALLEST_SCALE_AFTER_DIGITS and digits.isdecimal() and len(digits) <= 4:
            number, end = int(digits), start + 1
        for word, word_end in self._words_at(pieces, end):
            if word.is_scale and word.value == scale:
                rest, rest_end = self._scaled(pieces, word_end, smaller)
                if word.is_shortened and rest < 10 and rest_end == word_end + 1:
                    rest *= scale // 10
                return (number if end > start else 1) * scale + rest, rest_end
        return number, end

    def _plain(self, pieces: Sequence[str], start: int) -> tuple[int, int]:
        found = (0, start)
        for word, end in self._words_at(pieces, start):
            rest, rest_end = self._plain(pieces, end) if word.leads else (0, end)
            if 0 < rest < 10 ** (len(str(word.value)) - 1):
                return word.value + rest, rest_end
            # “Quatre-vingts” is not “quatre”, but a “treinta y” that nothing follows is only “treinta”.
            if not word.is_scale and found[0] in (0, word.value):
                found = (word.value, end)
        return found

    def _words_at(self, pieces: Sequence[str], start: int) -> list[tuple[_Word, int]]:
        """The longest comes first."""
        ends = range(min(start + self._longest, len(pieces)), start, -1)
        return [(word, end) for end in ends if (word := self.words.get(tuple(pieces[start:end])))]
