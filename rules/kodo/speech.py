"""Reads a chat message as Discord shows it, in time linear in its length.

Speech is a row of tokens, and a keyword is said where its own tokens stand in that row. A whole word is one token, and
so is any other grapheme: an emoji, a space, or one letter, with its marks, of a script that writes no spaces. That is
all there is to "whole words only" and "matches anywhere".
"""

from typing import TypeAlias

import regex

from rules.kodo.folding import EMOJI, fold
from rules.kodo.markup import CUSTOM_EMOJI, EMOJI_ID, LETTER, SILENCE, WORD_START, MarkupReader

__all__ = ["CUSTOM_EMOJI", "DEFAULT_LANGUAGE", "SILENCE", "Speech", "count_words", "speech_in"]

Speech: TypeAlias = tuple[str, ...]

DEFAULT_LANGUAGE = "en"
_APOSTROPHE_SEPARATES = ("fr", "it", "tr")
_DOTLESS_I = ("tr",)

_MARKUP = MarkupReader(bare_addresses=True)
# Unicode counts ℹ as a letter, and ½ and ² as numbers. Plain letters come first only because that is quicker.
_WORD_START = rf"[a-z[{WORD_START}--{EMOJI}--\p{{No}}]]"
_REST_OF_GRAPHEME = r"[\p{M}\p{GCB=Extend}\p{GCB=SpacingMark}]"
_IN_WORD = rf"[{_WORD_START}{_REST_OF_GRAPHEME}]"


def _tokens(*, apostrophe_joins: bool) -> regex.Pattern[str]:
    joiners = "'׳״" if apostrophe_joins else "׳״"
    return regex.compile(
        rf"""
          \p{{GCB=Prepend}}*+ {_WORD_START}{_IN_WORD}*+
          (?:
              (?: [{joiners}](?<=[\p{{L}}\p{{M}}].)(?=[{LETTER}--{EMOJI}])
                | ׳(?<=[א-ת].)             # A geresh may also end its word.
                | [.,:⁄](?<=\d.)(?=\d)
                | \p{{No}}(?<=\p{{N}}.)    # 1½ and 10² are other numbers than 1 and 10.
              ) {_IN_WORD}*+
          )*+
        | \p{{Regional_Indicator}}{{2}}{_REST_OF_GRAPHEME}*+
        | {EMOJI_ID}[0-9]++{EMOJI_ID}
        | \X
        """,
        regex.V1 | regex.VERBOSE,
    )


_TOKENS = {joins: _tokens(apostrophe_joins=joins) for joins in (True, False)}
_SPACED_WORD = regex.compile(_WORD_START, regex.V1)
_ANY_LETTER = regex.compile(rf"[\p{{L}}--{EMOJI}]", regex.V1)


def count_words(speech: Speech) -> int:
    """Returns how many different words were said. In a script that writes no spaces, two letters make a word.

    >>> count_words(speech_in("Work, work, more work! 👍")), count_words(speech_in("今日は仕事です"))
    (2, 3)
    """
    return sum(2 if _SPACED_WORD.match(token) else bool(_ANY_LETTER.match(token)) for token in set(speech)) // 2


def speech_in(text: str, language: str = DEFAULT_LANGUAGE) -> Speech:
    """Returns the tokens of a message. A language's region, as in `fr-ca`, makes no difference.

    >>> speech_in("It’s **good**, 1.5 工作")
    ("it's", ' ', 'good', ',', ' ', '1.5', ' ', '工', '作')
    >>> speech_in("L’eau", "fr")
    ('l', "'", 'eau')
    """
    language = language.partition("-")[0]
    text = fold(_MARKUP.read(text), dotless_i=language in _DOTLESS_I)
    return tuple(_TOKENS[language not in _APOSTROPHE_SEPARATES].findall(" ".join(text.split())))
