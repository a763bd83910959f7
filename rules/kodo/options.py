"""The options, and what makes a keyword."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules.core.match import RESIGN
from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.core.words import excerpt, squeezed
from rules.kodo.packs import DEFAULT_PACK
from rules.kodo.speech import CUSTOM_EMOJI, SILENCE, speech_in

FEWEST_KEYWORDS = 2
MOST_KEYWORDS = 25
LONGEST_KEYWORD = 40


def _sayable(typed: str) -> str:
    keyword = squeezed(typed)
    if len(CUSTOM_EMOJI.sub("?", keyword)) > LONGEST_KEYWORD:
        raise ValueError(f"{excerpt(keyword)} is longer than {LONGEST_KEYWORD} characters")
    speech = speech_in(keyword)
    if not speech:
        raise ValueError("a keyword cannot be blank")
    if SILENCE in speech:
        raise ValueError(f"{excerpt(keyword)} would never be heard: code, quotes, links and mentions are not speech")
    if speech == (RESIGN,):
        raise ValueError(f"{excerpt(keyword)} cannot be a keyword, as it is how a player leaves")
    return keyword


Keyword = Annotated[
    str, BeforeValidator(lambda value: str(value) if type(value) is int else value), AfterValidator(_sayable)
]


class KodoOptions(Options):
    keywords: Annotated[tuple[Keyword, ...], Trait.FIXED] = Field(
        default=DEFAULT_PACK, description="Words, phrases, emoji or numbers that everybody may say"
    )
    personal: Annotated[dict[Seat, tuple[Keyword, ...]], Trait.FIXED, Trait.BY_SEAT] = Field(
        default={}, description="Further keywords of a named player's own"
    )
    complexity: int = Field(default=3, ge=1, le=8, description="No run of this many keywords may come twice")
    bystanders: bool = Field(default=True, description="With named players, other people's keywords count too")
    hidden: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="Played by DM: nothing shows in the channel before the result"
    )
    fouls: Literal["tell", "react", "silent"] = Field(
        default="tell", description="Explain a speaker's first foul and react to the rest, only react, or keep silent"
    )
    days: int = Field(default=7, ge=1, le=365, description="Days after which the game is ended")

    @property
    def every_keyword(self) -> tuple[str, ...]:
        """As typed, so perhaps with repeats."""
        return (*self.keywords, *(keyword for _, own in sorted(self.personal.items()) for keyword in own))

    @model_validator(mode="after")
    def _count_keywords(self) -> Self:
        count = len({speech_in(keyword) for keyword in self.every_keyword})
        if not FEWEST_KEYWORDS <= count <= MOST_KEYWORDS:
            raise ValueError(f"Kodo needs {FEWEST_KEYWORDS} to {MOST_KEYWORDS} different keywords, not {count:,}")
        return self
