"""Version 1 of the rules, which has no `language` and compares text by NFKC. Stored games rely on every detail."""

import unicodedata
from typing import Annotated

import regex
from pydantic import AfterValidator, Field

from rules.core.names import Seat
from rules.core.options import Trait
from rules.kodo.folding import EMOJI, FLAG_TAGS, PILED_ACCENTS, STRAIGHT_APOSTROPHES
from rules.kodo.game import Kodo
from rules.kodo.markup import EMOJI_ID, IN_WORD, LETTER, WORD_START, MarkupReader
from rules.kodo.options import BaseKodoOptions, WordOrNumber, checked_keyword
from rules.kodo.packs import DEFAULT_PACK
from rules.kodo.speech import Speech

_MARKUP = MarkupReader(bare_addresses=False)
_UNSEEN = regex.compile(
    rf"[[\p{{Default_Ignorable_Code_Point}}--{FLAG_TAGS}--\u200d]\p{{Emoji_Modifier}}\u20e3]|\u200d(?!{EMOJI})",
    regex.V1,
)
_TOKEN = regex.compile(
    rf"""
      {WORD_START}{IN_WORD}*+ (?:(?:(?<=[\p{{L}}\p{{M}}])'(?={LETTER}) | (?<=\d)[.,:](?=\d)) {IN_WORD}++)*+
    | \p{{Regional_Indicator}}{{2}}
    | {EMOJI}{FLAG_TAGS}*+(?:\u200d{EMOJI})*+
    | {EMOJI_ID}[0-9]++{EMOJI_ID}
    | .
    """,
    regex.V1 | regex.VERBOSE,
)


def _speech_in(text: str) -> Speech:
    return tuple(_TOKEN.findall(" ".join(_fold(_MARKUP.read(text)).split())))


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", PILED_ACCENTS.sub(r"\1", _UNSEEN.sub("", text)))
    # Folding can leave a letter and its accent apart, so normalise again.
    return unicodedata.normalize("NFKC", text.casefold()).translate(STRAIGHT_APOSTROPHES)


_Keyword = Annotated[WordOrNumber, AfterValidator(lambda typed: checked_keyword(typed, _speech_in))]


class KodoOptionsV1(BaseKodoOptions):
    """A version 1 table hears every language alike, and checks its keywords by that hearing."""

    keywords: Annotated[tuple[_Keyword, ...], Trait.FIXED] = Field(
        default=DEFAULT_PACK, description=BaseKodoOptions.model_fields["keywords"].description
    )
    personal: Annotated[dict[Seat, tuple[_Keyword, ...]], Trait.FIXED, Trait.BY_SEAT] = Field(
        default={}, description=BaseKodoOptions.model_fields["personal"].description
    )

    def speech_in(self, text: str) -> Speech:
        return _speech_in(text)


class KodoV1(Kodo):
    """This plays the tables and records that began under version 1. Only the hearing of keywords differs."""

    version = 1
    options_model = KodoOptionsV1
