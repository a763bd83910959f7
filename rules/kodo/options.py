"""The options, and what makes a keyword."""

import re
from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from rules.core.i18n import N_, ngettext, tr
from rules.core.match import RESIGN
from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.core.words import excerpt, squeezed
from rules.kodo.keyword_list import read_keywords
from rules.kodo.packs import DEFAULT_PACK
from rules.kodo.speech import CUSTOM_EMOJI, DEFAULT_LANGUAGE, SILENCE, Speech, speech_in

FEWEST_KEYWORDS = 2
MOST_KEYWORDS = 25
LONGEST_KEYWORD = 40
COMMA_HINT = N_("Spaces do not separate keywords. Put commas between them, as in “tea, rain, good morning”")


def checked_keyword(typed: str, hear: Callable[[str], Speech] = speech_in) -> str:
    """Returns the keyword with single spaces. Raises `ValueError` if it is too long, or nobody could score with it."""
    keyword = squeezed(typed)
    if len(CUSTOM_EMOJI.sub("?", keyword)) > LONGEST_KEYWORD:
        fault = ngettext(
            "{keyword} is longer than {n} character",
            "{keyword} is longer than {n} characters",
            LONGEST_KEYWORD,
            keyword=excerpt(keyword),
        )
        raise ValueError(f"{fault}. {tr(COMMA_HINT)}" if " " in keyword else fault)
    speech = hear(keyword)
    if not speech:
        raise ValueError(tr("a keyword cannot be blank"))
    if SILENCE in speech:
        raise ValueError(
            tr(
                "{keyword} would never be heard: code, quotes, links and mentions are not speech",
                keyword=excerpt(keyword),
            )
        )
    if speech == (RESIGN,):
        raise ValueError(tr("{keyword} cannot be a keyword, as it is how a player leaves", keyword=excerpt(keyword)))
    return keyword


def language_code(typed: str) -> str:
    """Returns the code in its stored form, such as `pt-br`. Raises `ValueError` if it is none."""
    code = typed.strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code):
        raise ValueError(tr("{text} is not a language code. Use one such as en, fr or tr", text=excerpt(typed)))
    return code


WordOrNumber = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
Keyword = Annotated[WordOrNumber, AfterValidator(checked_keyword)]


class BaseKodoOptions(Options):
    """These options are in every version of the rules. Each version supplies its own way of hearing."""

    keywords: Annotated[tuple[Keyword, ...], Trait.FIXED, Trait.COSMETIC] = Field(
        default=DEFAULT_PACK, description="Words, phrases, emoji or numbers that everybody may say"
    )
    personal: Annotated[dict[Seat, tuple[Keyword, ...]], Trait.FIXED, Trait.BY_SEAT, Trait.COSMETIC] = Field(
        default={}, description="Further keywords of a named player's own"
    )
    complexity: int = Field(default=3, ge=1, le=8, description="No run of this many keywords may come twice")
    bystanders: bool = Field(default=True, description="With named players, other people's keywords count too")
    hidden: Annotated[bool, Trait.FIXED, Trait.HIDES] = Field(
        default=False, description="Played by DM: nothing shows in the channel before the result"
    )
    fouls: Annotated[Literal["tell", "react", "silent"], Trait.COSMETIC] = Field(
        default="tell", description="Explain a speaker's first foul and react to the rest, only react, or keep silent"
    )
    days: int = Field(default=7, ge=1, le=365, description="Days after which the game is ended")

    @abstractmethod
    def speech_in(self, text: str) -> Speech:
        """Returns the tokens that this table hears in a message or a keyword."""

    @classmethod
    def read_typed(cls, key: str, text: str) -> JsonValue:
        return [*read_keywords(text)] if key == "keywords" else super().read_typed(key, text)

    @property
    def every_keyword(self) -> tuple[str, ...]:
        """As typed, so perhaps with repeats."""
        return (*self.keywords, *(keyword for _, own in sorted(self.personal.items()) for keyword in own))

    @model_validator(mode="after")
    def _count_keywords(self) -> Self:
        count = len({self.speech_in(keyword) for keyword in self.every_keyword})
        if not FEWEST_KEYWORDS <= count <= MOST_KEYWORDS:
            fault = tr(
                "Kodo needs {least} to {most} different keywords, not {count}",
                least=FEWEST_KEYWORDS,
                most=MOST_KEYWORDS,
                count=count,
            )
            raise ValueError(f"{fault}. {tr(COMMA_HINT)}" if count == 1 and " " in self.every_keyword[0] else fault)
        return self


class KodoOptions(BaseKodoOptions):
    """A new table has these options, and hears chat by the rules of its language."""

    language: Annotated[str, AfterValidator(language_code), Trait.FIXED, Trait.COSMETIC] = Field(
        default=DEFAULT_LANGUAGE,
        description="The chat's language as a code, such as es or fr. It is the table's unless you choose",
    )
    threads: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="Chat in the channel's public threads counts too"
    )
    sentence: int = Field(
        default=0, ge=0, le=20, description="A keyword counts only in a message of at least this many different words"
    )
    cooldown: int = Field(
        default=0, ge=0, le=1440, description="Minutes that you must wait after a point before you can score again"
    )
    tiebreak: bool = Field(default=False, description="Of players who share the top score, the last to score wins")

    def speech_in(self, text: str) -> Speech:
        return speech_in(text, self.language)
