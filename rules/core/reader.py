"""Reads a typed move for any game: as its writer meant it, or not at all."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from rules.core.i18n import tr
from rules.core.names import Names
from rules.core.refusals import Ambiguous, NearMiss, Unreadable
from rules.core.tokens import MOST_CHARACTERS, Name, Span, Token, TypedText, Unknown, is_unknown, stored_tokens
from rules.core.translated_vocabulary import current_typing, vocabularies_for
from rules.core.vocabulary import Vocabulary, likely_word
from rules.core.words import MOST_DIGITS, excerpt, listed, whole_number

RESIGN = "resign"
MOST_READINGS = 128
MOST_SLIPS = 3
LONGEST_SUGGESTION = 200

_RESIGNING = Vocabulary({RESIGN: "resign game|resign the game|resign this game|resign from the game", "": "gg|🏳"})

MoveT = TypeVar("MoveT")


def is_resignation(text: str) -> bool:
    """Whether the text says “resign” and nothing else that matters.

    >>> is_resignation("I resign."), is_resignation("resign?"), is_resignation("never resign")
    (True, False, False)
    """
    if text.isascii() and RESIGN not in text.lower() and not current_typing().languages:
        return False
    with suppress(Unreadable):
        texts = (TypedText(text, each) for each in vocabularies_for(text[:MOST_CHARACTERS], _RESIGNING, ""))
        return any(typed.tokens(next(typed.readings())) == [RESIGN] for typed in texts)
    return False


class _Attempt(NamedTuple, Generic[MoveT]):
    spans: list[Span]
    move: MoveT | None
    fault: Unreadable | None

    @property
    def named(self) -> int:
        """How much of the text it takes as names in full."""
        return sum(span.end - span.start for span in self.spans if span.exact_name)

    @property
    def unknown(self) -> list[Span]:
        return list(filter(is_unknown, self.spans))

    def is_rivalled_by(self, other: "_Attempt[MoveT]") -> bool:
        """A name in full outranks a word, but not a longer name, nor a “please” beside another player's name."""
        if other.named == self.named or any(span.loose_name and span not in self.spans for span in other.spans):
            return True
        ignored = {(span.start, span.end) for span in other.spans if not span.tokens}
        names_somebody = any(isinstance(token, Name) for span in other.spans for token in span.tokens)
        return names_somebody and any(span.exact_name and (span.start, span.end) in ignored for span in self.spans)


@dataclass(slots=True)
class Reader(Generic[MoveT]):
    """This reads text with a game's vocabulary and grammar, and decides for all games what typing is tolerated."""

    vocabulary: Vocabulary
    grammar: Callable[[list[Token]], MoveT | None]
    """Gives the move for some tokens. It gives None for no known form, and raises `Unreadable` to name a fault."""
    refusal: Callable[[str], str]
    """What to say of a text that has no known form."""
    names: Names | None = None

    def read(self, text: str) -> MoveT:
        """Raises `Unreadable`, which is a `NearMiss` if the text seems to be meant as a move."""
        if (move := self._stored(text)) is not None:
            return move
        vocabularies = vocabularies_for(text[:MOST_CHARACTERS], self.vocabulary, current_typing().game)
        readers = [replace(self, vocabulary=each) for each in vocabularies]
        tried = [(reader, *reader._best_attempt(text)) for reader in readers]
        if moves := [attempt.move for *_, attempt in tried if attempt.move is not None]:
            _check_agreed(moves)
            return moves[0]
        reader, typed, attempt = min(reversed(tried), key=lambda each: each[1].unknown_length(each[2].spans))
        raise reader._refused(text, typed, attempt)

    def _refused(self, text: str, typed: TypedText, attempt: _Attempt[MoveT]) -> Unreadable:
        for span in attempt.unknown:
            if (digits := typed.plain(span)).isdecimal() and len(digits) > MOST_DIGITS:
                whole_number(digits)
        reason = str(attempt.fault or self.refusal(text))
        hint = self._hint(text, typed, attempt, reason)
        refusal = NearMiss(hint or reason) if hint or _is_like_a_move(attempt) else Unreadable(reason)
        refusal.may_hold_a_name = bool(self.names and attempt.unknown and (attempt.fault or type(refusal) is NearMiss))
        return refusal

    def _stored(self, text: str) -> MoveT | None:
        """A move's stored form is read quickly, and the same whatever the players are called."""
        try:
            move = self.grammar(tokens) if (tokens := stored_tokens(text, self.vocabulary)) else None
        except Unreadable:
            return None
        return move if str(move) == text else None

    def _best_attempt(self, text: str) -> tuple[TypedText, _Attempt[MoveT]]:
        """The reading with the most names in it. Raises `Ambiguous` if a rival reading gives another move."""
        typed = TypedText(text, self.vocabulary, self.names.index() if self.names else None)
        readings = list(islice(typed.readings(), MOST_READINGS + 1))
        if len(readings) > MOST_READINGS:
            raise Ambiguous(
                tr(
                    "I cannot tell which words of {text} are names. Name players by seat, as in “#2”.",
                    text=excerpt(text),
                )
            )
        attempts = sorted((self._attempt(typed, spans) for spans in readings), key=lambda attempt: -attempt.named)
        fitting = [each for each in attempts if each.move is not None or isinstance(each.fault, Ambiguous)]
        if not fitting:
            return typed, min(attempts, key=lambda attempt: len(attempt.unknown))
        best = fitting[0]
        rivals = list(filter(best.is_rivalled_by, fitting))
        if fault := next((rival.fault for rival in rivals if rival.fault), None):
            raise fault
        _check_agreed(rival.move for rival in rivals)
        return typed, best

    def _attempt(self, typed: TypedText, spans: list[Span]) -> _Attempt[MoveT]:
        try:
            return _Attempt(spans, self.grammar(typed.tokens(spans)), None)
        except Unreadable as fault:
            return _Attempt(spans, None, fault)

    def _hint(self, text: str, typed: TypedText, attempt: _Attempt[MoveT], reason: str) -> str | None:
        """A refusal that names the likely words, if the text seems to be a move with slips in it."""
        slips = self._slips(typed, attempt)
        if not slips:
            return None
        corrected = typed.replaced(slips)
        question = tr("Did you mean {text}?", text=excerpt(corrected, LONGEST_SUGGESTION))
        if is_resignation(corrected):
            return _did_you_mean(text, corrected)
        with suppress(Ambiguous):
            _, second = self._best_attempt(corrected)
            is_name = any(
                span.exact_name or span.loose_name for span in second.spans if span.start == slips[0][0].start
            )
            if second.move is not None:
                return f"{reason} {question}" if is_name else _did_you_mean(text, corrected)
            # Another fault remains, but the first reason may blame a slip for being a stranger's name.
            for span, word in slips if second.fault and _is_like_a_move(second) else ():
                if self.vocabulary.single.get(word) and likely_word(typed.plain(span), [word], alone=True):
                    return _did_you_mean(typed.plain(span), word)
        return None

    def _slips(self, typed: TypedText, attempt: _Attempt[MoveT]) -> list[tuple[Span, str]]:
        if len(attempt.unknown) > MOST_SLIPS:
            return []
        words = self.vocabulary.suggestions | {RESIGN} | (self.names.index().suggestions if self.names else set())
        alone = not any(span.tokens for span in attempt.spans if not is_unknown(span))
        return [
            (span, likely)
            for span in attempt.unknown
            if (word := typed.plain(span)) not in words
            and word not in self.vocabulary.words
            and (likely := likely_word(word, words, alone=alone))
        ]


def _check_agreed(readings: Iterable[object]) -> None:
    if len(moves := dict.fromkeys(tr("“{text}”", text=str(move)) for move in readings)) > 1:
        raise Ambiguous(
            tr("That could mean {moves}. Type the one that you mean.", moves=listed(islice(moves, 2), "or"))
        )


def _did_you_mean(text: str, likely: str) -> str:
    return tr(
        "I cannot read {text}. Did you mean {likely}?", text=excerpt(text), likely=excerpt(likely, LONGEST_SUGGESTION)
    )


def _is_like_a_move(attempt: _Attempt[MoveT]) -> bool:
    """Chat has words of the game in it too, but seldom starts with one and has so few others."""
    tokens: Sequence[Token] = [token for span in attempt.spans for token in span.tokens if token != ","]
    match tokens:
        case [str(word)]:
            return len(word) > 2
        case [] | [_] | [Unknown(), *_]:
            return False
    unknown = len(attempt.unknown)
    has_form = attempt.fault is not None or any(isinstance(token, int | Name) for token in tokens)
    return has_form and unknown <= (len(tokens) - unknown) // 2
