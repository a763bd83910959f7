"""A game's vocabulary with the words that a translator has added, and which languages a text may be typed in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple, TypeVar

import regex

from rules.core.characters import simplified, unaccented, visible
from rules.core.i18n import Language
from rules.core.number_words import NumberWords, Pieces
from rules.core.vocabulary import Meaning, Vocabulary
from rules.core.word_order import WordOrder
from rules.core.words import MOST_DIGITS

IGNORED, NUMBERS, WORD_ORDER = "(ignored)", "(numbers)", "(word order)"
"""The entries of a catalogue that are not a meaning."""

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー]"
_PIECE = regex.compile(
    r"<@!?\d+>|<a?:\w+:\d+>|# ?\d+|\d{1,3}(?:[,.]\d{3})+(?!\d)|\d+(?:\.\d+)?"
    rf"|{_UNSPACED}\p{{M}}*|(?:(?!{_UNSPACED})[\p{{L}}\p{{M}}])+|\S"
)
"""As `PIECE`, but in a script without spaces each character is a piece."""

TokenT = TypeVar("TokenT")


class Typing(NamedTuple):
    """This says which game a text is for, and which languages besides English it may be in."""

    game: str = ""
    languages: tuple[Language, ...] = ()


_IN_ENGLISH = Typing()
_TYPING = ContextVar("typing", default=_IN_ENGLISH)


def current_typing() -> Typing:
    """A game that caches its readings must make this a part of the key."""
    return _TYPING.get()


@contextmanager
def typing_in(game: str, *languages: Language) -> Iterator[None]:
    """Only what a person has just typed is read inside this. Records and buttons are English alone."""
    others = tuple(language for language in dict.fromkeys(languages) if language.code != Language.code)
    outer = _TYPING.set(Typing(game, others) if others else _IN_ENGLISH)
    try:
        yield
    finally:
        _TYPING.reset(outer)


def context_of(game: str) -> str:
    """The context of a game's typed words in a catalogue. With no game, it is that of the words that all share."""
    return f"typed in {game or 'any game'}"


class TranslatedVocabulary(Vocabulary):
    """This has a game's English words and those of one other language. Accents make no difference in it."""

    piece = _PIECE

    def __init__(self, english: Vocabulary, language: Language, game: str) -> None:
        super().__init__(english.spellings)
        self._language, self._contexts = language, dict.fromkeys([context_of(""), context_of(game)])
        self._added: dict[Pieces, tuple[str, ...]] = {}
        for meaning in ("", *english.spellings):
            for spelling in (*self._entry(meaning or IGNORED).replace("\n", "|").split("|"), *self._shown(meaning)):
                if pieces := self.cut(spelling):
                    self._added[pieces] = tuple(meaning.split())
        self._order = WordOrder(self._entry(WORD_ORDER), {word for each in english.spellings for word in each.split()})
        self._added |= {self.cut(particle): (particle,) for particle in self._order.particles}
        self._numbers = NumberWords(self._entry(NUMBERS), self.cut)
        self._longest_added = max(map(len, self._added), default=0)
        self._own_pieces = {piece for pieces in (*self._added, *self._numbers.words) for piece in pieces}
        self.single = {pieces[0]: each for pieces, each in self._added.items() if len(pieces) == 1} | self.single
        self.words |= {piece for piece in self._own_pieces if piece.isalpha()}
        self.suggestions |= {word for word in self.words if len(word) > 3 and self.single.get(word)}

    def cut(self, text: str) -> Pieces:
        return tuple(map(self.folded, _PIECE.findall(simplified(visible(text)))))

    def folded(self, piece: str) -> str:
        return unaccented(piece)

    def is_used_in(self, text: str) -> bool:
        """Whether the text has anything of this language in it."""
        return any(piece in self._own_pieces or self._grouped(piece) for piece in self.cut(text))

    def meanings_at(self, pieces: Sequence[str], start: int) -> list[Meaning]:
        """The longest phrase wins. A word of both languages has both meanings, unless English only ignores it."""
        english = super().meanings_at(pieces, start)
        if not (own := self._own_at(pieces, start)) or (english and english[0].end > own.end):
            return english
        return [own, *(each for each in english if each.end == own.end and each.tokens and each != own)]

    def rivals_a_name(self, pieces: Sequence[str]) -> bool:
        """Or a player called “Defensa” would be attacked by everybody who defends."""
        return bool(self._added.get(tuple(pieces))) and not super().meanings_at(pieces, 0)

    def in_order(self, tokens: list[TokenT | str]) -> list[TokenT | str]:
        return self._order.apply(tokens)

    def _own_at(self, pieces: Sequence[str], start: int) -> Meaning | None:
        if grouped := self._grouped(pieces[start]):
            return Meaning((grouped,), start + 1)
        number, number_end = self._numbers.number_at(pieces, start)
        for end in range(min(start + self._longest_added, len(pieces)), max(start, number_end - 1), -1):
            if (meaning := self._added.get(tuple(pieces[start:end]))) is not None:
                return Meaning(meaning, end)
        return Meaning((number,), number_end) if number_end > start else None

    def _grouped(self, piece: str) -> int | None:
        """A number with stops between its thousands, if this language writes it so."""
        if "." in piece and (digits := piece.replace(".", "")).isdecimal() and len(digits) <= MOST_DIGITS:
            return int(digits) if self._language.number(int(digits)) == piece else None
        return None

    def _entry(self, name: str) -> str:
        """What the catalogues have for all games, and then for this one."""
        found = (self._language.translate(name, context) for context in self._contexts)
        return "\n".join(text for text in found if text != name)

    def _shown(self, meaning: str) -> list[str]:
        """A spelling that is a title, with a capital or a number in it, can be typed as the screens translate it."""
        titles = [each for each in self.spellings.get(meaning, "").split("|") if regex.search(r"[A-Z\d]", each)]
        return [shown for title in titles if (shown := self._language.translate(title)) != title]


@lru_cache(maxsize=128)
def translated(english: Vocabulary, language: Language, game: str) -> TranslatedVocabulary:
    return TranslatedVocabulary(english, language, game)


def vocabularies_for(text: str, english: Vocabulary, game: str) -> list[Vocabulary]:
    """The English one, and then one for each current language that the text has words of."""
    others = (translated(english, language, game) for language in current_typing().languages)
    return [english, *(each for each in others if each.is_used_in(text))]
