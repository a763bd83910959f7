"""The ways in which a player's name may be typed."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import regex

from rules.core.characters import simplified, visible

_SPACE_BY_SYMBOL = regex.compile(r"(?<![\p{L}\p{M}\d]) | (?![\p{L}\d])")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*|#?\d+")
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\d])\p{M}+")
_TAG = regex.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|【[^【】]*】|(?<=\w) ?[|•·].*")
_NOT_LATIN = regex.compile(r"[^\p{Latin}\d]")
_UNADORNED = regex.compile(r"[\p{L}\d#](?:[\p{L}\p{M}\d#'._ (-]*[\p{L}\p{M}\d)])?")
_RUSSIAN_NAME = regex.compile(r"(\p{Cyrillic}{2,}?)([аяйь]?)")
_CASE_ENDINGS = {"": "а у е ом ем", "а": "ы и е у ой ей", "я": "и е ю ей ёй", "й": "я ю е ем", "ь": "я ю е и ем ём ью"}
"""By the ending that they replace."""


class Found(NamedTuple):
    """This holds the seats that some text names. It is `exact` if the text leaves out nothing of the name."""

    seats: list[int]
    exact: bool


class NameIndex:
    """This looks up typed text among the names at a table. A name in full outranks one without its ornaments."""

    def __init__(self, names: Iterable[tuple[int, str]]) -> None:
        self._as_shown: dict[str, set[int]] = defaultdict(set)
        self._simplified: dict[str, set[int]] = defaultdict(set)
        self._unadorned: dict[str, set[int]] = defaultdict(set)
        self.suggestions: set[str] = set()
        """Each name as it is most easily typed."""
        for seat, name in names:
            self._add(seat, visible(name))
        self._longest = max(map(len, [*self._simplified, *self._unadorned]), default=0)

    def _add(self, seat: int, name: str) -> None:
        self._as_shown[name].add(seat)
        for label in _labels(name, seat):
            self._simplified[_tightened(label)].add(seat)
        plain = simplified(name)
        untagged = _TAG.sub(" ", plain)
        self.suggestions.add(_words(untagged))
        for words in {_words(plain), _words(untagged), _words(_NOT_LATIN.sub(" ", _words(untagged)))} - {""}:
            for label in *_labels(words, seat), words.replace(" ", ""), *_declined(words):
                self._unadorned[_words(label)].add(seat)
        for word in "seat", "player":
            self._unadorned[f"{word} {seat}"].add(seat)
            self._unadorned[f"{word} #{seat}"].add(seat)

    def find(self, text: str) -> Found:
        """`text` has been through `visible`."""
        if seats := self._as_shown.get(text) or self._simplified.get(_tightened(text)):
            return Found(sorted(seats), exact=True)
        if _UNADORNED.fullmatch(plain := simplified(text)):
            return Found(sorted(self._unadorned.get(_words(plain), ())), exact=False)
        return Found([], exact=False)

    def could_begin_with(self, text: str) -> bool:
        """False if no name starts with this text, so that a search need not try any longer one."""
        tight, words = _tightened(text), _words(simplified(text))
        if any(name.startswith(tight) for name in self._simplified):
            return True
        return bool(words) and len(tight) <= self._longest and any(name.startswith(words) for name in self._unadorned)


def _labels(name: str, seat: int) -> tuple[str, ...]:
    """The name by itself, and as screens show it with its seat."""
    return name, f"{name} #{seat}", f"{name} (#{seat})", f"#{seat} {name}", f"`#{seat}` {name}"


def _declined(name: str) -> list[str]:
    """The forms that a name of one word takes in a Russian sentence, such as “Ивана” and “Маше”."""
    found = _RUSSIAN_NAME.fullmatch(unicodedata.normalize("NFC", name))
    return [found[1] + ending for ending in _CASE_ENDINGS[found[2]].split()] if found else []


def _tightened(text: str) -> str:
    return _SPACE_BY_SYMBOL.sub("", simplified(text))


def _words(text: str) -> str:
    """The letters and digits, without accents on Latin letters. In other scripts the marks tell words apart."""
    bare = text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return " ".join(_WORD.findall(bare))
