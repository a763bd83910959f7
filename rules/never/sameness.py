"""Says when two statements are the same."""

import unicodedata

import regex

from rules.never.moves import REMOVED, Statement

_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# Unicode counts the last few as letters or symbols, but people type them as quotes.
_MAKES_NO_DIFFERENCE = regex.compile(r"[\s\p{P}\p{Default_Ignorable_Code_Point}`´ʹʺʻʼ❛-❞]+")


def bare_words(statement: Statement) -> str:
    """Returns the same text for statements that differ only in case, spacing, punctuation or quotes.

    A statement with nothing but punctuation keeps it, since that is all that it says.

    >>> bare_words(Statement("made “Ice-cream”!"))
    'madeicecream'
    """
    if statement == REMOVED:
        # It keeps its brackets, so that striking one statement cannot make a repeat of a later “never removed”.
        return statement.words
    words = _MAKES_NO_DIFFERENCE.sub("", statement.gist.translate(_FROM_FULL_WIDTH))
    # Case folding leaves the dot of İ behind.
    return unicodedata.normalize("NFC", words.replace("i\u0307", "i")) or statement.gist
