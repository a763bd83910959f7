"""The tiles and the scoring of the option `sets`. The idea is the designer's, and every figure is ours."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from rules.core.i18n import N_

Animal: TypeAlias = Literal["dog", "lamb", "ewe", "ram", "goat", "fox", "wolf"]
Wool: TypeAlias = Literal["white", "brown", "black"]
Terrain: TypeAlias = Literal["meadow", "river", "hill"]

FAMILY: tuple[Animal, ...] = ("lamb", "ewe", "ram")
HUNTERS: tuple[Animal, ...] = ("fox", "wolf")
SET_BONUS = 3
TILES_ON_ONE_TERRAIN = 4
GOAT_TILES = 2


class Flock(NamedTuple):
    """This is what one tile shows."""

    name: str
    number: int
    animal: Animal
    wool: Wool | None = None
    terrain: Terrain | None = None

    def __str__(self) -> str:
        """Returns its spelling in a record's draws, such as `2 black ewe`."""
        return " ".join(filter(None, [str(self.number), self.wool, self.animal]))


# Translators: with sets, a sheep tile has a colour (white, brown or black) and a terrain (meadow, river or hill).
STARTING_FLOCKS = (
    Flock(N_("a white meadow lamb (1)"), 1, "lamb", "white", "meadow"),
    Flock(N_("a black hill lamb (1)"), 1, "lamb", "black", "hill"),
)
BAG_OF_FLOCKS = (
    *[Flock(N_("a guard dog (0)"), 0, "dog")] * 6,
    Flock(N_("a brown river lamb (1)"), 1, "lamb", "brown", "river"),
    Flock(N_("a river goat (1)"), 1, "goat", terrain="river"),
    Flock(N_("a fox (1)"), 1, "fox"),
    Flock(N_("white river ewes (2)"), 2, "ewe", "white", "river"),
    Flock(N_("brown hill ewes (2)"), 2, "ewe", "brown", "hill"),
    Flock(N_("black meadow ewes (2)"), 2, "ewe", "black", "meadow"),
    Flock(N_("foxes (2)"), 2, "fox"),
    Flock(N_("meadow goats (3)"), 3, "goat", terrain="meadow"),
    *[Flock(N_("three wolves (3)"), 3, "wolf")] * 2,
    Flock(N_("white hill rams (4)"), 4, "ram", "white", "hill"),
    Flock(N_("black river rams (4)"), 4, "ram", "black", "river"),
    Flock(N_("brown meadow rams (5)"), 5, "ram", "brown", "meadow"),
)
"""In the order of the draws. Each kind of sheep comes once in each colour, and once on each terrain."""


class Points(NamedTuple):
    """This holds the parts of one player's score, which is their sum."""

    animals: int
    families: int
    colours: int
    terrains: int
    goats: int
    hunters: int


def points_for(flocks: Sequence[Flock]) -> Points:
    """A tile may be in one set of each kind."""
    animals, wools = Counter(flock.animal for flock in flocks), Counter(flock.wool for flock in flocks)
    terrains = Counter(flock.terrain for flock in flocks if flock.terrain)
    hunters = sum(flock.number for flock in flocks if flock.animal in HUNTERS)
    return Points(
        animals=sum(flock.number for flock in flocks) - hunters,
        families=SET_BONUS * min(animals[animal] for animal in FAMILY),
        colours=SET_BONUS * min(wools[wool] for wool in get_args(Wool)),
        terrains=SET_BONUS * sum(count // TILES_ON_ONE_TERRAIN for count in terrains.values()),
        goats=SET_BONUS * (animals["goat"] // GOAT_TILES),
        hunters=min(0, animals["dog"] - hunters),
    )
