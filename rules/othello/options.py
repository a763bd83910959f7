"""The options, and the scoring and words that each theme brings."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from rules.core.i18n import N_, tr
from rules.core.options import Options, Trait

Theme: TypeAlias = Literal["stars", "undead", "sheep"]

USUAL_SIZE = 10
COP = 3
COP_COST = 4
WOLVES_IN_PACK = 3
FAMILY_BONUS = 3

TILE_NAMES: dict[Theme, tuple[str, ...]] = {
    # Translators: tiles' names go into sentences such as “You drew {tile}”. Each must show its number.
    "stars": (N_("a blank (0)"), N_("1 star"), N_("2 stars"), N_("3 stars"), N_("4 stars"), N_("5 stars")),
    "undead": (
        N_("a grave (0)"),
        N_("1 zombie"),
        N_("2 zombies"),
        N_("3 police zombies"),
        N_("4 zombies"),
        N_("5 zombies"),
    ),
    "sheep": (
        N_("a guard dog (0)"),
        N_("a lamb (1)"),
        N_("ewes (2)"),
        N_("three wolves (3)"),
        N_("rams (4)"),
        N_("rams (5)"),
    ),
}
CONVERTING: dict[Theme, str] = {"stars": "converted", "undead": "turned", "sheep": "lured"}
"""In English only. It was released, and stays for programs that import it."""


class OthelloOptions(Options):
    """These are the options of Number-Othello."""

    size: Annotated[int, Trait.FIXED] = Field(default=USUAL_SIZE, ge=8, le=19, description="Cells along each side")
    theme: Annotated[Theme, Trait.COSMETIC] = Field(
        default="stars", description="The pictures and words: stars, undead (zombies) or sheep"
    )
    extras: bool = Field(default=False, description="Special scoring for the undead and sheep themes")
    touching: bool = Field(default=False, description="Each new tile must touch another, at a side or a corner")
    head_start: Annotated[int, Trait.FIXED] = Field(
        default=0, ge=0, le=35, description="Points that seat 1 starts with, because seat 2 has the last move"
    )
    sets: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="For sheep: adds colours, terrains, goats and foxes, and points for sets of them"
    )
    counting: Annotated[bool, Trait.COSMETIC] = Field(
        default=False, description="Tiles show no numbers, so you count the animals, stars or zombies"
    )
    no_edge: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="The board starts small, and grows whenever a tile reaches its side"
    )

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.extras and self.theme == "stars":
            raise ValueError(tr("The stars theme has no extras; choose undead or sheep, or turn extras off."))
        if self.sets and self.theme != "sheep":
            raise ValueError(tr("Only the sheep theme has sets. Choose sheep, or turn sets off."))
        if self.no_edge and self.size != USUAL_SIZE:
            raise ValueError(tr("A board with no edge has no size. Leave the size at {size}.", size=USUAL_SIZE))
        return self

    def score(self, holding: Sequence[int]) -> int:
        """`holding` is how many of a player's tiles show each number. Sets are scored in `flocks`."""
        total = sum(number * count for number, count in enumerate(holding))
        if not self.extras:
            return total
        if self.theme == "undead":
            return total - COP_COST * holding[COP]
        dogs, lambs, ewes, packs, *rams = holding
        wolves = WOLVES_IN_PACK * packs
        return total - wolves + FAMILY_BONUS * min(lambs, ewes, sum(rams)) - max(0, wolves - dogs)
