"""The moves, and how they are typed."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

import regex

from rules.core.characters import simplified
from rules.core.i18n import N_, tr
from rules.core.names import folded
from rules.core.reader import Reader
from rules.core.refusals import NearMiss, Unreadable
from rules.core.tokens import Token
from rules.core.vocabulary import Vocabulary, likely_word
from rules.core.words import excerpt, squeezed

LONGEST_STATEMENT = 200
EXAMPLE = N_("Try “never ridden a bike”.")
SAY = "say:"
"""Goes before a whole sentence, in any language."""

OPENING = re.compile(r"(?:i(?:['’]?ve| have)? )?never(?:$| |(?:…|\.{3}|[:,]) ?)", re.IGNORECASE)
_HAVE_I_EVER = re.compile(r"(?:have i ever(?:$| |(?:…|\.{3}|[:,]) ?))*", re.IGNORECASE)
_NEVER_IN_OTHER_LANGUAGES = re.compile(
    r"^¡?(?:yo |eu )?(?:nunca|jam[aá]i?s)\b\W+\w"
    r"|^(?:je n['’] ?ai|j['’] ?ai|je (?:ne )?(?:me )?suis) (?:encore )?jamais \w"
    r"|^(?:(?:ich )?(?:habe?|hatte|bin|war) (?:mich |mir )?(?:noch )?|noch )nie(?:mals)? \w"
    r"|^(?:ben )?(?:hayatımda |daha önce )?h[iİ][çc] \w"
    r"|\b(?:h[iİ][çc](?:bir)?|asla) .{0,200}m[ae]d[ıi]m\W*$"
    r"|^(?:я |мне )?(?:ещ[её] )?(?:никогда|ни разу)(?: в жизни)? не \w"
    r"|^мне (?:ещ[её] )?не (?:доводилось|приходилось|случалось) \w"
    r"|^我?(?:[从從][来來]?[没沒未不]|[还還]?[没沒]有?.+[过過])."
    r"|.(?:こと|事)[がはも]?(?:一度も)?(?:ない|無い|ありません)(?:です|よ|な)?\W*$",
    re.IGNORECASE,
)
_OTHER_SCRIPT = regex.compile(r"\P{L}*[^\P{L}\p{Latin}]")
_TALLY = re.compile(r"answers ([0-9]{1,2}) have, ([0-9]{1,2}) havent, ([0-9]{1,2}) abstain")


@dataclass(frozen=True, slots=True)
class Statement:
    """This move says what the speaker has never done."""

    words: str
    """What follows “never”, unless it is whole."""
    is_whole: bool = False
    """Whether the words are the whole sentence, in any language."""

    @property
    def gist(self) -> str:
        """The same for statements that differ only in case, spacing or characters that do not show."""
        shown = self.words
        if not shown.isprintable():
            shown = "".join(letter for letter in shown if unicodedata.category(letter) not in ("Cc", "Cf"))
        return folded(unicodedata.normalize("NFC", shown))

    @property
    def sentence(self) -> str:
        return self.words if self.is_whole else f"Never {self.words}"

    def __str__(self) -> str:
        return f"{SAY} {self.words}" if self.is_whole else f"never {self.words}"


REMOVED = Statement("[removed]")
"""Stands in for words that were struck or deleted. It is never a repeat, so any number can be removed."""


@dataclass(frozen=True, slots=True)
class Skip:
    """This move passes the speaker's turn."""

    def __str__(self) -> str:
        return "skip"


class Answer(Enum):
    """This move says whether a player has done what the speaker never has."""

    HAVE = "have"
    HAVENT = "havent"
    ABSTAIN = "abstain"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class CallTime:
    """This move ends the wait for answers. Those who have not answered abstain."""

    def __str__(self) -> str:
        return "time"


Move: TypeAlias = Statement | Skip | Answer | CallTime

_MOVES: dict[Token, Move] = {str(move): move for move in (*Answer, Skip(), CallTime())}
_SPELLINGS = {
    "": "that|this|done that|done it|turn|this one",
    "have": "i've|yes|yeah|yep|yup|y|did|guilty|🙋|🙋♀|🙋♂",
    "havent": "haven't|have not|i've not|no|nope|nah|n|not yet|not me|didn't|did not|🙅|🙅♀|🙅♂"
    "|never|have never|i've never|never have|never did|never have i|never have i ever|never ever",
    "abstain": "rather not say|i'd rather not say|prefer not to say|no comment|🤐",
    "time": "call time|time's up|time is up",
    "to": "a|an|the",  # “I have to” is not an answer.
}
_SPEAKER_WORDS = Vocabulary(_SPELLINGS | {"skip": "pass"})
_ANSWER_WORDS = Vocabulary(_SPELLINGS | {"skip": "", "abstain": f"{_SPELLINGS['abstain']}|pass"})
_TYPED_OPENING = re.compile(rf"(?:(?:please|ok|okay)[,.!]? )?(?:{OPENING.pattern})", re.IGNORECASE)
_SLIP = re.compile(r"(?:i(?:['’]?ve| have)? )?([a-z]+) ", re.IGNORECASE)
_LONGEST_OPENING = 30


class Tally(NamedTuple):
    """This counts a statement's answers. An anonymous table's exported record holds this in place of them."""

    have: int
    havent: int
    abstain: int

    @staticmethod
    def read(text: str) -> "Tally | None":
        found = _TALLY.fullmatch(folded(text))
        return Tally(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return f"answers {self.have} have, {self.havent} havent, {self.abstain} abstain"


def read_move(text: str, *, answering: bool = False) -> Move:
    """From a player who is `answering`, “I have never” is an answer and not the start of a statement."""
    text = squeezed(text)
    if text in _MOVES:
        return _MOVES[text]
    if simplified(text[: len(SAY)]).casefold() == SAY:
        return _read_sentence(text[len(SAY) :].strip())
    reader = Reader(_ANSWER_WORDS if answering else _SPEAKER_WORDS, _short_move, _refusal)
    if opening := OPENING.match(text) or _TYPED_OPENING.match(simplified(text[:_LONGEST_OPENING])):
        if answering:
            with suppress(Unreadable):
                return reader.read(text)
        return _read_statement(text[opening.end() :])
    if _NEVER_IN_OTHER_LANGUAGES.search(text):
        with suppress(Unreadable):
            return reader.read(text)
        return _read_sentence(text)
    if (slip := _SLIP.match(text)) and _is_slip_for_never(slip[1].lower()):
        raise NearMiss(tr("I cannot read {text}. Did you mean “never”?", text=excerpt(slip[1])))
    return reader.read(text)


def is_whole_sentence(text: str) -> bool:
    """Whether the text has its own “never”, or is plainly not English, so that “never” must not be put before it."""
    return bool(OPENING.match(text) or _NEVER_IN_OTHER_LANGUAGES.search(text) or _OTHER_SCRIPT.match(text))


def _is_slip_for_never(word: str) -> bool:
    return word != "never" and bool(likely_word(word, ["never"], alone=True))


def _short_move(tokens: list[Token]) -> Move | None:
    """“Yes, I have” says the same thing twice."""
    return _MOVES.get(tokens[0]) if len(set(tokens)) == 1 else None


def _refusal(text: str) -> str:
    return tr(
        "I cannot read {text} as a move. A statement starts with “never”, or with “say:” in any language. "
        "The answers are “have”, “haven’t” and “abstain”.",
        text=excerpt(text),
    )


def _read_sentence(text: str) -> Statement:
    if opening := OPENING.match(text):
        return _read_statement(text[opening.end() :])
    return _checked(Statement(text, is_whole=True))


def _read_statement(after_never: str) -> Statement:
    return _checked(Statement(_HAVE_I_EVER.sub("", after_never, count=1)))


def _checked(statement: Statement) -> Statement:
    if not statement.gist:
        raise NearMiss(f"{tr('Say what you have never done.')} {tr(EXAMPLE)}")
    if (length := len(statement.words)) > LONGEST_STATEMENT:
        raise NearMiss(
            tr("That is {length} characters, and the most is {most}.", length=length, most=LONGEST_STATEMENT)
            if statement.is_whole
            else tr(
                "That is {length} characters after “never”, and the most is {most}.",
                length=length,
                most=LONGEST_STATEMENT,
            )
        )
    return statement
