"""Character sheets, and the options."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, field_validator

from rules.core.i18n import N_
from rules.core.names import Seat
from rules.core.options import Options, Trait
from rules.exalted.charms import EVERY_CHARM, AnyCharm, Charm, ExtraCharm

MOST_STONES = 9


class Sheet(BaseModel):
    """This is a player's character: their dice, their means and their Charms."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    intelligence: int = Field(default=4, ge=1, le=10, description=N_("Half of your pool"))
    go: int = Field(default=4, ge=1, le=10, description=N_("The other half of your pool"))
    manipulation: int = Field(default=3, ge=1, le=10, description=N_("Dice for taunts"))
    socialize: int = Field(default=2, ge=1, le=10, description=N_("More dice for taunts"))
    willpower: int = Field(
        default=6, ge=1, le=10, description=N_("Pays for the greatest Charms, and withstands a Slam")
    )
    essence: int = Field(default=2, ge=1, le=10, description=N_("Gives three motes each, and limits Solid Foundation"))
    opening: int = Field(default=0, ge=0, le=3, description=N_("Specialty dice for the Opening"))
    midgame: int = Field(default=0, ge=0, le=3, description=N_("Specialty dice for the Midgame's fights"))
    endgame: int = Field(default=0, ge=0, le=3, description=N_("Specialty dice for the Endgame"))
    handicap: int = Field(default=0, ge=0, le=MOST_STONES, description=N_("Stones, each a die for the Opening"))
    motes: int | None = Field(
        default=None, ge=0, le=100, description=N_("Pay for Charms; 3 × Essence + Willpower if left out")
    )
    charms: tuple[Charm | ExtraCharm, ...] = Field(
        default=tuple(Charm), description=N_("The Charms that you know; none for a mortal")
    )

    @field_validator("charms")
    @classmethod
    def _each_once_and_in_order(cls, charms: tuple[AnyCharm, ...]) -> tuple[AnyCharm, ...]:
        return tuple(charm for charm in EVERY_CHARM if charm in charms)

    @property
    def extra_charms(self) -> tuple[ExtraCharm, ...]:
        """Those that it lists. If it lists none, it has all four, unless it is a mortal's."""
        listed = tuple(charm for charm in self.charms if isinstance(charm, ExtraCharm))
        return listed or (tuple(ExtraCharm) if self.charms else ())

    @property
    def pool(self) -> int:
        return self.intelligence + self.go

    @property
    def opening_dice(self) -> int:
        return self.pool + self.opening + self.handicap

    @property
    def taunt_dice(self) -> int:
        return self.manipulation + self.socialize

    @property
    def starting_motes(self) -> int:
        return 3 * self.essence + self.willpower if self.motes is None else self.motes


class ExaltedOptions(Options):
    """These are the options of Exalted Go, with each player's sheet."""

    charms: bool = Field(default=True, description="Charms may be used; off is a game between mortals")
    sheets: Annotated[dict[Seat, Sheet], Trait.FIXED, Trait.BY_SEAT] = Field(
        default={}, description="Each player's character sheet"
    )
    single_use: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="Each player can use each Charm only once a game"
    )
    tiebreak: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="If the points end level, the winner of the Endgame wins"
    )
    extra_charms: Annotated[bool, Trait.FIXED] = Field(
        default=False, description="Add four Charms of our invention, each for one use"
    )

    def sheet(self, seat: Seat) -> Sheet:
        return self.sheets.get(seat) or Sheet()

    def charms_of(self, seat: Seat) -> frozenset[AnyCharm]:
        sheet = self.sheet(seat)
        known = [charm for charm in sheet.charms if isinstance(charm, Charm)]
        return frozenset([*known, *(sheet.extra_charms if self.extra_charms else ())] if self.charms else ())
