"""The options, and the scoring and words that each theme brings."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from rules.core.options import Options, Trait

Theme: TypeAlias = Literal["stars", "undead", "sheep"]

COP = 3
COP_COST = 4
WOLVES_IN_PACK = 3
FAMILY_BONUS = 3

TILE_NAMES: dict[Theme, tuple[str, ...]] = {
    "stars": ("a blank (0)", "1 star", "2 stars", "3 stars", "4 stars", "5 stars"),
    "undead": ("a grave (0)", "1 zombie", "2 zombies", "3 cop-zombies", "4 zombies", "5 zombies"),
    "sheep": ("a guard dog (0)", "a lamb (1)", "ewes (2)", "three wolves (3)", "rams (4)", "rams (5)"),
}
CONVERTING: dict[Theme, str] = {"stars": "converted", "undead": "turned", "sheep": "lured"}


class OthelloOptions(Options):
    size: Annotated[int, Trait.FIXED] = Field(default=10, ge=8, le=19, description="Cells along each side")
    theme: Annotated[Theme, Trait.COSMETIC] = Field(
        default="stars", description="The pictures and words; undead is Turn Undead"
    )
    extras: bool = Field(default=False, description="The theme's own scoring, for undead and sheep")

    @model_validator(mode="after")
    def _extras_need_a_theme(self) -> Self:
        if self.extras and self.theme == "stars":
            raise ValueError("the stars theme has no extras; choose undead or sheep, or turn extras off")
        return self

    def score(self, holding: Sequence[int]) -> int:
        """`holding` is how many of a player's tiles show each number."""
        total = sum(number * count for number, count in enumerate(holding))
        if not self.extras:
            return total
        if self.theme == "undead":
            return total - COP_COST * holding[COP]
        dogs, lambs, ewes, packs, *rams = holding
        wolves = WOLVES_IN_PACK * packs
        return total - wolves + FAMILY_BONUS * min(lambs, ewes, sum(rams)) - max(0, wolves - dogs)
