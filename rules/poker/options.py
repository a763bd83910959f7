from typing import Annotated, Literal

from pydantic import Field

from rules.core.options import Options, Trait


class PokerOptions(Options):
    """These are a table's options. The defaults are the designer's game."""

    life: Annotated[int, Trait.FIXED] = Field(default=100, ge=1, le=1000, description="Each player's life at the start")
    shared_mana: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="Both players use the same three mana, and there is no mulligan"
    )
    casting: Literal["both", "winner"] = Field(
        default="both", description="Whether both hands cast their spells, or only the stronger"
    )
    ties: Literal["exact", "category"] = Field(
        default="exact", description="Whether hands tie only when exactly equal, or whenever they are of one kind"
    )
    pair_divisor: int = Field(default=4, ge=1, le=20, description="Divides the figures of a creature from a pair")
    strong_divisor: int = Field(
        default=2, ge=1, le=20, description="Divides the figures of a creature from two pair or three of a kind"
    )
    drain_divisor: int = Field(default=5, ge=1, le=20, description="Divides what a full house deals and gains")
